"""Lengths of time as people write them: `48h`, `1d12h`, `2 days`."""

import re
from datetime import timedelta
from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainSerializer

from pbem.clock.errors import ClockError

LONGEST = timedelta(days=366)

_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
_UNIT = r"d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?"
_PART = re.compile(rf"([0-9]{{1,12}}(?:\.[0-9]{{1,2}})?) ?({_UNIT}) ?")


@lru_cache(maxsize=64)  # a game's options are read for every order
def parse_duration(text: str) -> timedelta:
    typed = text.strip()[:60]
    rest = " ".join(typed.lower().split())
    if rest == "0":
        return timedelta()
    if re.fullmatch("[0-9]+", rest):
        raise ClockError("duration_without_unit", text=typed)
    parts = _PART.findall(rest)
    units = {unit[0] for _, unit in parts}
    if not parts or _PART.sub("", rest) or len(units) < len(parts):
        raise ClockError("bad_duration", text=typed)
    seconds = round(sum(float(count) * _SECONDS[unit[0]] for count, unit in parts))
    if seconds > LONGEST.total_seconds():
        raise ClockError("duration_too_long", text=typed, most=format_duration(LONGEST))
    return timedelta(seconds=seconds)


def format_duration(length: timedelta) -> str:
    """The shortest text that `parse_duration` reads back, to the second."""
    rest = max(0, int(length.total_seconds()))
    text = ""
    for unit, size in _SECONDS.items():
        count, rest = divmod(rest, size)
        if count:
            text += f"{count}{unit}"
    return text or "0s"


def _read(value: object) -> timedelta:
    # A bare number is refused, since pydantic would take `auction = 48` for seconds.
    return value if isinstance(value, timedelta) else parse_duration(str(value))


Duration = Annotated[
    timedelta,
    Field(ge=timedelta(), le=LONGEST),
    BeforeValidator(_read),
    PlainSerializer(format_duration, return_type=str, when_used="json"),
]
