"""Reads the fields of a form. A bad one raises a `UserError` that names it."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

from flask import g, request

from pbem.channels.forum.threads import thread_id
from pbem.clock import PRESETS, Clock, ClockError, find_zone, parse_duration
from pbem.clock.rules import LIST_SETTINGS
from pbem.errors import UserError
from pbem.files.transcoding import Transcoder
from pbem.judge.model.options import clock_from
from pbem.judge.model.threads import check_forum
from pbem.store.columns import storable
from pbem.web.context import judge

PRESENT = "present"


class Typed:
    """For templates: gives a form that was refused its input back."""

    def begin(self, url: str) -> str:
        g.retyping = self.sent_to(url)
        return ""

    def sent_to(self, url: str) -> bool:
        return request.method == "POST" and request.script_root + request.path == url.split("?")[0]

    def value(self, name: str, default: object = "") -> str:
        return request.form.get(name, "") if g.get("retyping") else str(default)

    def checked(self, name: str, value: str, default: bool = False) -> bool:
        return value in request.form.getlist(name) if g.get("retyping") else default


def text(name: str) -> str:
    return storable(request.form.get(name, "")).strip()


def number(name: str, label: str, most: int = 9999) -> int:
    """Empty is zero."""
    typed = text(name) or "0"
    if not re.fullmatch(r"[0-9]{1,10}", typed) or int(typed) > most:
        raise UserError(f"{label}: write a whole number up to {most}.")
    return int(typed)


def transcoder(where: str = "") -> Transcoder:
    """For a form's uploads."""
    return Transcoder(text("encoding") or None, f"choose its encoding and send it again{where}")


def page() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), 100_000)


def length(name: str, label: str) -> timedelta:
    try:
        return parse_duration(text(name))
    except ClockError as error:
        raise UserError(f"{label}: {error}") from None


def moment(name: str) -> datetime:
    """A date and hour in the time zone of the field `zone`."""
    try:
        zone = find_zone(text("zone"))
        wall = datetime.fromisoformat(text(name))
        first, second = (wall.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
    except ClockError as error:
        raise UserError(f"Time zone: {error}") from None
    except (ValueError, OverflowError):
        wall = None
    if wall is None or wall.tzinfo or ":" not in text(name):
        raise UserError("Write the date and hour like 2027-01-31 18:00.")
    if first != second:
        raise UserError(
            f"The clocks in {zone.key} change then, so that hour comes twice or not at all. "
            "Choose another, or give it in UTC."
        )
    return first


def thread() -> tuple[str, str] | None:
    forum, pasted = text("forum"), text("thread")
    if not forum:
        if pasted:
            raise UserError("Choose the forum that the thread is on.")
        return None
    with judge().reading() as desk:
        check_forum(desk, forum)
    try:
        return forum, thread_id(judge().config.forums[forum], pasted)
    except ValueError as error:
        raise UserError(f"Thread: {error}.") from None


def clock_choices(zone: str, present: Clock | None = None) -> dict[str, dict[str, str]]:
    """The clocks to start from, the default first, each with its settings as they are typed."""
    return {
        name: {key: _as_typed(value) for key, value in base.model_dump(mode="json").items()}
        for name, base in _bases(zone, present).items()
    }


def clock(zone: str, present: Clock | None = None) -> Clock:
    """The chosen clock, with the settings that are not left empty."""
    bases = _bases(zone, present)
    base = bases.get(text("clock") or next(iter(bases)))
    if base is None:
        raise UserError(f"Choose one of the clocks: {', '.join(bases)}.")
    typed = {key: text(f"clock-{key}") for key in Clock.model_fields}
    return clock_from(base, {key: _setting(key, value) for key, value in typed.items() if value})


def _bases(zone: str, present: Clock | None) -> dict[str, Clock]:
    names = sorted(PRESETS, key=lambda name: name != "standard")
    presets = {name: PRESETS[name].changed(timezone=zone) for name in names}
    return {PRESENT: present, **presets} if present else presets


def _as_typed(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_as_typed, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value in (None, "0s") else re.sub(r"^(\d\d:\d\d):00$", r"\1", str(value))


def _setting(key: str, typed: str) -> Any:
    if typed.lower() == "none":
        return [] if key in LIST_SETTINGS else None if key == "fixed_hour" else "0"
    if key in ("night", "fixed_hour"):
        hours = [_hour(one) for one in re.split(r"\s*(?:[-–,;]|to|until)\s*|\s+", typed)]
        if len(hours) != (2 if key == "night" else 1):
            raise UserError("Write the night like 23:00, 08:00, and the fixed hour like 20:00.")
        return hours if key == "night" else hours[0]
    if key == "holidays":
        days = re.split(r"[\s,;]+", typed.strip(",;"))
        if bad := [day for day in days if not re.fullmatch(r"\d{4}-\d\d-\d\d", day)]:
            raise UserError(f"Write a holiday like 2027-12-25, not {bad[0][:20]!r}.")
        return days
    return (
        [one for one in re.split(r"[,;]", typed) if one.strip()] if key in LIST_SETTINGS else typed
    )


def _hour(typed: str) -> str:
    found = re.fullmatch(r"([01]?[0-9]|2[0-3])(?:[:.]([0-5][0-9]))?", typed)
    if not found:
        raise UserError(f"Write an hour like 20:00, not {typed[:20]!r}.")
    return f"{int(found[1]):02}:{found[2] or '00'}"
