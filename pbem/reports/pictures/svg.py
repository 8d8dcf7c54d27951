"""SVG as text. Words and attribute values enter only through these functions, which escape them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from html import escape

from pbem.reports.pictures import font
from pbem.reports.pictures.geometry import Box, Point

Gettext = Callable[[str], str]
Value = str | float | None

INK = "#1f2933"
SOFT_INK = "#566270"
RULE = "#cfcabd"
PAPER = "#faf8f2"
PANEL = "#eeeadf"
WHITE = "#ffffff"

_FONTS = f"'{font.FONT_FAMILY}','Roboto Condensed','Arial Narrow',sans-serif"


@dataclass(frozen=True)
class Piece:
    """A drawing whose top left corner is at the origin."""

    width: float
    height: float
    body: str

    def at(self, x: float, y: float, scale: float = 1) -> str:
        return placed(self.body, x, y, scale)


def number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")


def tag(name: str, /, *children: str, **attributes: Value) -> str:
    """An element. `stroke_width` stands for `stroke-width`, and `class_` for `class`."""
    written = "".join(
        f" {key.rstrip('_').replace('_', '-')}="
        f'"{escape(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def placed(body: str, x: float, y: float, scale: float = 1) -> str:
    scaling = "" if scale == 1 else f" scale({scale:.4g})"
    return tag("g", body, transform=f"translate({number(x)} {number(y)}){scaling}")


def title(words: str) -> str:
    return tag("title", escape(font.printable(words)))


def rect(box: Box, radius: float | None = None, **attributes: Value) -> str:
    return tag(
        "rect", x=box.left, y=box.top, width=box.width, height=box.height, rx=radius, **attributes
    )


def band(box: Box, height: float, radius: float, fill: str) -> str:
    """The top of a rounded box."""
    r, down, across = radius, height - radius, box.width - 2 * radius
    corners = f"v{-down:g}q0 {-r:g} {r:g} {-r:g}h{across:g}q{r:g} 0 {r:g} {r:g}v{down:g}z"
    return tag("path", d=f"M{box.left:g} {box.top + height:g}{corners}", fill=fill)


def text(
    words: str,
    x: float,
    y: float,
    size: float,
    fill: str = INK,
    anchor: str = "middle",
    room: float | None = None,
) -> str:
    """A line of text centred on y. Given its room, it shrinks a little and then is cut to fit."""
    words = font.printable(words)
    length = None
    if room is not None and words:
        size = round(max(size * 0.75, min(size, room / font.width(words, 1) - 0.05)), 1)
        words = font.shortened(words, size, room)
        # Holds a browser's fallback font to the same width.
        length = font.width(words, size)
    return tag(
        "text",
        escape(words),
        x=x,
        y=y + size * font.CAP_HEIGHT / 2,
        font_size=size,
        fill=fill,
        text_anchor=None if anchor == "middle" else anchor,
        textLength=length,
        lengthAdjust="spacingAndGlyphs" if length else None,
    )


def captioned(words: str, note: str, x: float, y: float, size: float, room: float) -> str:
    """Words, then a quieter note for which they make room."""
    note_width = min(font.width(note, size * 0.85) + 1, room / 2)
    words = font.printable(words)
    used = min(font.width(words, size * 1.01), room - note_width - (7 if note else 0))
    after = text(note, x + used + 7, y, size * 0.85, SOFT_INK, "start", note_width) if note else ""
    return text(words, x, y, size, INK, "start", used) + after


def heading(words: str, x: float, y: float, room: float, anchor: str = "start") -> str:
    return text(words, x, y, 14, SOFT_INK, anchor, room)


def line_path(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{number(x)} {number(y)}" for x, y in points)


def stacked(pieces: Sequence[Piece]) -> Piece:
    """One under another, each scaled to the width of the first."""
    width, y, parts = pieces[0].width, 0.0, []
    for piece in pieces:
        scale = width / piece.width
        parts.append(piece.at(0, y, scale))
        y += piece.height * scale
    return Piece(width, y, "".join(parts))


def side_by_side(left: Piece, right: Piece) -> Piece:
    height = max(left.height, right.height)
    return Piece(left.width + right.width, height, left.body + right.at(left.width, 0))


def document(
    piece: Piece, kind: str, label: str, *, role: str = "group", paper: bool = True
) -> str:
    """A whole picture. Its role is `group` where it has parts that a reader may want to visit."""
    return tag(
        "svg",
        rect(Box(0, 0, piece.width, piece.height), fill=PAPER) if paper else "",
        piece.body,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(piece.width)} {number(piece.height)}",
        class_=f"picture picture-{kind}",
        role=role,
        aria_label=font.printable(label),
        font_family=_FONTS,
        font_weight=font.FONT_WEIGHT,
        text_anchor="middle",
        text_rendering="geometricPrecision",
    )
