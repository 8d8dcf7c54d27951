"""A clock's settings in words."""

from collections.abc import Iterator
from typing import Any

from pbem.clock import PHASES, parse_duration
from pbem.reports.briefing import Facts
from pbem.reports.i18n.terms import phase_noun, quoted
from pbem.reports.i18n.words import N_, Words

SETTINGS = {
    "follow_up": N_("Time for a follow-up question"),
    "grace": N_("Grace after a deadline"),
    "time_bank": N_("Time bank"),
    "timezone": N_("Time zone"),
    "fixed_hour": N_("Hour of deadlines"),
    "night": N_("Quiet night"),
    "skip_weekends": N_("Weekends"),
    "holidays": N_("Holidays"),
    "reminders": N_("Reminders before a deadline"),
    "extend_allowance": N_("Allowance for extensions"),
    "away_allowance": N_("Allowance for absences"),
    "policy": N_("At a missed deadline"),
    "misses_before_replacement": N_("Missed deadlines that cost a seat"),
}
POLICIES = {
    "caretaker": N_("the caretaker plays"),
    "pass": N_("the player does nothing"),
    "bot": N_("a bot plays"),
    "hold": N_("the game waits"),
}


def clock_changes(w: Words, changes: Facts) -> Iterator[str]:
    """From `pbem.clock.changes`."""
    for name, values in changes.items():
        if name in PHASES:
            setting = w.gettext("Time for %(phase)s", phase=phase_noun(w, name))
        else:
            setting = w.gettext(SETTINGS[name])
        old, new = (_value(w, name, value) for value in values)
        yield w.gettext("%(setting)s: from %(old)s to %(new)s", setting=setting, old=old, new=new)


def _value(w: Words, name: str, value: Any) -> str:
    if name == "skip_weekends":
        return quoted(w, w.gettext("not counted") if value else w.gettext("counted"))
    if not value or value == "0s":
        return quoted(w, w.gettext("switched off"))
    match name:
        case "policy":
            return quoted(w, w.gettext(POLICIES[value]))
        case "timezone" | "misses_before_replacement":
            return str(value)
        case "fixed_hour":
            return str(value[:5])
        case "night":
            return "–".join(hour[:5] for hour in value)
        case "holidays":
            return w.all_of(value)
    lengths = value if name == "reminders" else [value]
    return w.all_of(w.duration(parse_duration(length)) for length in lengths)
