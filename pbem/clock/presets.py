"""Ready-made clocks, and a clock from what a moderator writes."""

from collections.abc import Mapping
from typing import Any

from pbem.clock.durations import parse_duration
from pbem.clock.rules import PHASES, Clock

_SETTINGS: dict[str, dict[str, Any]] = {
    "brisk": {
        **dict.fromkeys(PHASES, "24h"),
        "power": "12h",
        "follow_up": "8h",
        "grace": "1h",
        "night": ("23:00", "08:00"),
        "reminders": ("4h",),
        "extend_allowance": "2d",
        "away_allowance": "4d",
    },
    "standard": {
        **dict.fromkeys(PHASES, "48h"),
        "power": "24h",
        "follow_up": "24h",
        "grace": "4h",
        "night": ("23:00", "08:00"),
        "reminders": ("12h",),
        "extend_allowance": "4d",
        "away_allowance": "14d",
    },
    "leisurely": {
        **dict.fromkeys(PHASES, "3d"),
        "power": "2d",
        "follow_up": "2d",
        "grace": "12h",
        "time_bank": "3d",
        "fixed_hour": "20:00",
        "night": ("23:00", "08:00"),
        "skip_weekends": True,
        "reminders": ("24h", "6h"),
        "extend_allowance": "7d",
        "away_allowance": "28d",
    },
}

PRESETS = {name: Clock.model_validate(settings) for name, settings in _SETTINGS.items()}


def read_clock(setting: str | Mapping[str, Any] | Clock) -> Clock:
    """A preset's name, a length such as `48h`, or a table of settings.

    A table changes the clock that its `base` names, by default the standard one.
    """
    if isinstance(setting, Clock):
        return setting
    if isinstance(setting, Mapping):
        changes = dict(setting)
        return read_clock(changes.pop("base", "standard")).changed(**changes)
    name = str(setting).strip().lower()
    if name in PRESETS:
        return PRESETS[name]
    if not name[:1].isdigit():
        raise ValueError(
            f"{setting!r} is not a clock: use {', '.join(PRESETS)}, or a length such as 48h"
        )
    return Clock.simple(parse_duration(name))
