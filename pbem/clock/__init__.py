"""Deadlines. Nothing here reads the time: it is always passed in."""

from pbem.clock.absences import Absence, Day, absence, days_away
from pbem.clock.durations import Duration, format_duration, parse_duration
from pbem.clock.errors import ClockError
from pbem.clock.presets import PRESETS, read_clock
from pbem.clock.rules import PHASES, Clock, Policy
from pbem.clock.zones import find_zone

__all__ = [
    "PHASES",
    "PRESETS",
    "Absence",
    "Clock",
    "ClockError",
    "Day",
    "Duration",
    "Policy",
    "absence",
    "days_away",
    "find_zone",
    "format_duration",
    "parse_duration",
    "read_clock",
]
