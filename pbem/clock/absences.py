"""`away 3 Jan to 9 Jan` as a span of time in the player's own zone."""

from calendar import month_abbr
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from pbem.clock.errors import ClockError
from pbem.clock.zones import find_zone, instant

_DAY = timedelta(days=1)
# Dates without a year that ended this lately are a late message, not a plan for next year.
_LATELY = timedelta(days=30)


class Day(NamedTuple):
    day: int
    month: int
    year: int | None = None

    def __str__(self) -> str:
        month = month_abbr[self.month] if 1 <= self.month <= 12 else self.month
        return f"{self.day} {month} {self.year or ''}".strip()


@dataclass(frozen=True, order=True)
class Absence:
    start: datetime
    end: datetime  # the first moment back

    @property
    def length(self) -> timedelta:
        return self.end - self.start


def absence(first: Day, last: Day, zone: str, now: datetime) -> Absence:
    """From the start of `first` (or now, if that is later) to the end of `last`."""
    place = find_zone(zone)
    today = now.astimezone(place).date()
    start, end = _dates(first, last, today)
    if end < start:
        raise ClockError("absence_backwards", first=str(first), last=str(last))
    if end < today:
        raise ClockError("absence_over", last=str(last))
    return Absence(max(now, instant(start, time(), place)), instant(end + _DAY, time(), place))


def days_away(absences: Iterable[Absence]) -> timedelta:
    """What absences cost of an allowance: overlaps count once, and a 25-hour day is a day."""
    total = timedelta()
    for span in _merged(absences):
        total += _DAY * max(1, -((timedelta(hours=1) - span.length) // _DAY))
    return total


def _merged(absences: Iterable[Absence]) -> list[Absence]:
    merged: list[Absence] = []
    for span in sorted(absences):
        if merged and span.start <= merged[-1].end:
            merged[-1] = Absence(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged


def _dates(first: Day, last: Day, today: date) -> tuple[date, date]:
    wraps = (last.month, last.day) < (first.month, first.day)
    # "9 Jan to 3 Jan" is a slip, not an absence of nearly a year.
    years_apart = int(wraps and last.month != first.month)
    if last.year is not None:
        year = last.year
    elif first.year is not None:
        year = first.year + years_apart
    else:
        earliest = today - _LATELY
        year = earliest.year + ((last.month, last.day) < (earliest.month, earliest.day))
    return _date(first, first.year or year - years_apart), _date(last, year)


def _date(day: Day, year: int) -> date:
    try:
        if 2000 <= year < 3000:
            return date(year, day.month, day.day)
    except (ValueError, OverflowError):
        pass
    raise ClockError("bad_date", text=str(day))
