"""How one clock differs from another."""

from datetime import time
from typing import Any

from pbem.clock.rules import Clock

_MINUTES = [time(hour, minute) for hour in range(24) for minute in range(60)]


def changes(old: Clock, new: Clock) -> dict[str, list[Any]]:
    """Each setting that differs, with its old and its new value as JSON."""
    before, after = old.model_dump(mode="json"), new.model_dump(mode="json")
    return {name: [before[name], after[name]] for name in before if before[name] != after[name]}


def harsher_settings(old: Clock, new: Clock) -> list[str]:
    """The changes that could cost some player time, a warning or their seat."""
    return [name for name in changes(old, new) if not _is_milder(name, old, new)]


def _is_milder(name: str, old: Clock, new: Clock) -> bool:
    before, after = getattr(old, name), getattr(new, name)
    match name:
        case "timezone":
            return not (old.night or old.fixed_hour or old.skip_weekends or old.holidays)
        case "fixed_hour":
            return before is None
        case "night":
            return all(new.at_night(hour) for hour in _MINUTES if old.at_night(hour))
        case "holidays" | "reminders":
            return set(after) >= set(before)
        case "policy":
            return new.policy == "hold"
        case "misses_before_replacement":  # 0 is never
            return bool(after == 0 or 0 < before < after)
    return bool(after > before)
