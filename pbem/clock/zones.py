"""Time zones, and wall-clock times as instants."""

from datetime import UTC, date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from pbem.clock.errors import ClockError


@cache
def _names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}


def find_zone(name: str) -> ZoneInfo:
    """The zone of that name in any letter case; its `key` is the proper spelling."""
    proper = "UTC" if name == "UTC" else _names().get("_".join(name.lower().split()))
    if proper is None:
        raise ClockError("bad_timezone", text=name[:60])
    return ZoneInfo(proper)


def instant(day: date, hour: time, zone: ZoneInfo) -> datetime:
    """When the wall clock shows that time, in UTC.

    An hour that summer time skips counts as the next one, and one that occurs twice as the first.
    """
    return datetime.combine(day, hour, zone).astimezone(UTC)
