"""Why a length of time, a date or a request for more time was refused."""

from typing import Any

# code -> its English wording, whose fields are the facts that the error carries
CATALOGUE = {
    "bad_duration": "{text!r} is not a length of time: write it like 90m, 48h, 2d or 1d12h",
    "duration_without_unit": "{text!r} has no unit: write {text}h for hours or {text}d for days",
    "duration_too_long": "{text!r} is longer than the limit of {most}",
    "bad_timezone": "{text!r} is not a time zone: use a name such as Europe/Berlin",
    "bad_date": "{text!r} is not a date: write it like 3 Jan or 3 Jan 2027",
    "absence_backwards": "the absence ends ({last}) before it starts ({first})",
    "absence_over": "the absence ended on {last}, which is past",
    "allowance_spent": "{asked} is more than the {left} that is left of the allowance",
}


class ClockError(ValueError):
    def __init__(self, code: str, **facts: Any) -> None:
        super().__init__(CATALOGUE[code].format(**facts))
        self.code = code
        self.facts = facts
