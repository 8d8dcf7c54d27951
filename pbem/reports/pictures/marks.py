"""A seat's mark. Shape and letter tell seats apart as well as colour does."""

from collections.abc import Mapping
from dataclasses import dataclass

from pbem.reports.pictures import svg
from pbem.reports.pictures.svg import INK, WHITE, Piece


@dataclass(frozen=True)
class Style:
    colour: str
    ink: str
    outline: str  # about 23 units across, round the origin
    dashes: str | None = None  # of its line in a chart
    letter_y: float = 0
    line: str | None = None  # a darker colour for that line, where its own is too pale


# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
_SEATS = {
    "A": Style("#c74e00", WHITE, "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0z"),
    "B": Style("#0072b2", WHITE, "M-10-10h20v20h-20z", "9 4"),
    "C": Style("#f0e442", INK, "M0-12.5 12 0 0 12.5-12 0z", "3 3", line="#a89a00"),
    "D": Style("#008762", WHITE, "M0-12 11-3V11h-22V-3z", "12 4 2 4", 1.5),
    "E": Style("#e394bf", INK, "M-11.5-10.5h23L6 6 0 12-6 6z", "6 6", -1.5, "#c2649a"),
    "F": Style("#7cc7f2", INK, "M-12 0-6-10.5H6L12 0 6 10.5H-6z", "18 4", line="#3f9fdb"),
}
_TRUST = Style("#30363d", WHITE, "M-6-11H6v5h5V6H6v5H-6V6h-5V-6h5z", "1 3")


def style(seat: str) -> Style:
    return _SEATS.get(seat, _TRUST)


def mark(seat: str, x: float, y: float, scale: float = 1) -> str:
    look = style(seat)
    shape = svg.tag("path", d=look.outline, fill=look.colour, stroke=INK, stroke_linejoin="round")
    letter = svg.text(seat if seat in _SEATS else "T", 0, look.letter_y, 15, look.ink)
    return svg.placed(shape + letter, x, y, scale)


def legend(names: Mapping[str, str], width: float, notes: Mapping[str, str] | None = None) -> Piece:
    """Each seat's mark and name, with a short note such as its count of cities."""
    columns = 2 if width < 500 or len(names) in (2, 4) else 3
    pitch, parts = (width - 16) / columns, []
    for i, (seat, name) in enumerate(names.items()):
        x, y = 14 + i % columns * pitch, 16 + i // columns * 30
        note = (notes or {}).get(seat, "")
        parts.append(mark(seat, x + 12, y))
        parts.append(svg.captioned(name, note, x + 30, y, 17, pitch - 40))
    return Piece(width, -(-len(names) // columns) * 30 + 6, "".join(parts))
