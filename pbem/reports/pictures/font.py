"""The pictures' one font, and how wide a text is in it."""

import json
import unicodedata
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"
FONT_FILE = DATA / "FiraSansCondensed-SemiBold.ttf"
FONT_FAMILY = "Fira Sans Condensed"
FONT_WEIGHT = 600
CAP_HEIGHT = 0.69
_UNKNOWN_WIDTH = 1000  # a browser takes other scripts from another font, at most an em wide


@cache
def _widths() -> dict[str, int]:
    by_width = json.loads((DATA / "widths.json").read_text(encoding="utf-8"))
    return {letter: int(width) for width, letters in by_width.items() for letter in letters}


def printable(text: str) -> str:
    """One line, without the control characters that XML forbids."""
    letters = unicodedata.normalize("NFC", " ".join(text.split()))
    return "".join(c for c in letters if unicodedata.category(c) not in ("Cc", "Cs", "Cn"))


def width(text: str, size: float) -> float:
    widths = _widths()
    return sum(widths.get(letter, _UNKNOWN_WIDTH) for letter in text) * size / 1000


def shortened(text: str, size: float, room: float) -> str:
    if width(text, size) <= room:
        return text
    used = width("…", size)
    for count, letter in enumerate(text):
        used += width(letter, size)
        if used > room:
            return text[:count].rstrip() + "…"
    return text
