"""SVG to a small PNG."""

import io
from functools import lru_cache
from typing import cast

import resvg_py
from PIL import Image

from pbem.reports.pictures.font import FONT_FAMILY, FONT_FILE

_EXACT, _SPREAD = 96, 96  # colours


@lru_cache(maxsize=64)
def png(picture: str, width: int) -> bytes:
    """The picture is its own key, so all readers of one position share one rendering."""
    full_colour = resvg_py.svg_to_bytes(
        svg_string=picture,
        width=width,
        skip_system_fonts=True,
        font_files=[str(FONT_FILE)],
        font_family=FONT_FAMILY,
    )
    image = Image.open(io.BytesIO(full_colour)).convert("RGB")
    result = io.BytesIO()
    image.quantize(palette=_palette(image), dither=Image.Dither.NONE).save(result, "PNG")
    return result.getvalue()


def _palette(image: Image.Image) -> Image.Image:
    """The commonest colours exactly, since an octree merges pale tints, and some of the rest."""
    sample = image.resize((image.width // 3, image.height // 3), Image.Resampling.NEAREST)
    counts = cast(
        "list[tuple[int, tuple[int, ...]]]", sample.getcolors(sample.width * sample.height)
    )
    exact = [part for _, colour in sorted(counts, reverse=True)[:_EXACT] for part in colour]
    spread = sample.quantize(_SPREAD, Image.Quantize.FASTOCTREE).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette(exact + spread[: 3 * _SPREAD])
    return palette
