"""Each fuel's token, which has a shape of its own, and its name."""

from dataclasses import dataclass

from pbem.reports.pictures import svg
from pbem.reports.pictures.svg import Gettext


@dataclass(frozen=True)
class Look:
    colour: str
    tint: str
    outline: str  # 20 units high, round the origin
    detail: str  # drawn on it in the tint


_LOOKS = {
    "coal": Look("#7a4a24", "#ecd9c4", "M-10 3-6-6 2-9 9-3 10 5 3 9-6 8z", "M-5-4 1-6.5-1-1-7 2z"),
    "oil": Look(
        "#22272e",
        "#d8dbe0",
        "M0-10.5C3-5 7.5-1 7.5 3A7.5 7.3 0 0 1-7.5 3C-7.5-1-3-5 0-10.5z",
        "M-5 2.5A5 5 0 0 0 0 8V6A3.4 3.4 0 0 1-3 2.5z",
    ),
    "gas": Look(
        "#1673c4",
        "#cfe4f7",
        "M1-11C1-5 8-3 8 3A8 7 0 0 1-8 3C-8 0-6.5-2.5-5-4.5L-3.5-1.5C-4-6-2-9 1-11z",
        "M0 1C1 3 3 4 3 6A3 2.5 0 0 1-3 6C-3 4-1 3 0 1z",
    ),
    "garbage": Look(
        "#a87900",
        "#f8eab0",
        "M-3-10h6v2h6v3H-9v-3h6zM-7.5-3.5h15L6 10H-6z",
        "M-3.5-1h1.7v8h-1.7zM1.8-1h1.7v8H1.8z",
    ),
    "uranium": Look(
        "#c62f36",
        "#f8d3d2",
        "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0z",
        "M0 0-4-6.9A8 8 0 0 0-8 0zM0 0H8A8 8 0 0 0 4-6.9zM0 0-4 6.9A8 8 0 0 0 4 6.9z",
    ),
}
ECO = Look(
    "#2b8048",
    "#d2ebcf",
    "M9-9C10 3 4 10-5 7L-8 10-9.5 8.5-7 5.5C-10-4-2-9 9-9z",
    "M-5 4 4-4-4 5z",
)


def look(fuel: str) -> Look:
    return _LOOKS.get(fuel, ECO)


def token(fuel: str, x: float, y: float, size: float = 20) -> str:
    shape = look(fuel)
    body = svg.tag("path", d=shape.outline, fill=shape.colour)
    if size >= 14:
        body += svg.tag("path", d=shape.detail, fill=shape.tint)
    return svg.placed(body, x, y, size / 20)


def name(fuel: str, _: Gettext) -> str:
    names = {
        "coal": _("coal"),
        "oil": _("oil"),
        "gas": _("gas"),
        "garbage": _("garbage"),
        "uranium": _("uranium"),
    }
    return names[fuel]
