"""Cut the pictures' font down to Latin, Greek and Cyrillic, and list its widths. Needs fonttools.

    python tools/pictures/font.py FiraSansCondensed-SemiBold.ttf

Kerning and ligatures go, so that a text is exactly as wide as the sum of its letters.
"""

import json
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

DATA = Path(__file__).parents[2] / "pbem/reports/pictures/data"
LETTERS = "20-7E,A0-17F,1A0-1B0,218-21B,384-3CE,400-45F,490-491,1E9E,1EA0-1EF9,2010-2026,2192,2212"


def main(source: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
    cutter.populate(unicodes=subset.parse_unicodes(LETTERS))
    cutter.subset(font)
    font.save(DATA / "FiraSansCondensed-SemiBold.ttf")
    by_width: dict[int, str] = {}
    for code, glyph in sorted(font.getBestCmap().items()):
        width = round(1000 * font["hmtx"][glyph][0] / font["head"].unitsPerEm)
        by_width[width] = by_width.get(width, "") + chr(code)
    widths = json.dumps(by_width, ensure_ascii=False, sort_keys=True)
    (DATA / "widths.json").write_text(widths + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
