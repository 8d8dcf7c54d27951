"""Keeps the judge's own lines from being orders, so that a quote of its mail is harmless.

An order starts its line, or follows a semicolon. A mail program may break a line at any ordinary
space, so no word that could start an order is left after one.
"""

import re
from functools import lru_cache

from pbem.orders.language import could_start_order, looks_like_order

NBSP = "\u00a0"

# To the parser this is a quotation mark, and a line that starts with one is never an order.
SHIELD = "›" + NBSP
# The parser has made up its mind by this many words.
_OPENING = 12
_MOST_GLUED = 4
_LETTER = re.compile(r"[^\W\d_]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(text: str) -> str:
    """Without line breaks, control characters and changes of writing direction."""
    return re.sub(r"[^\S\u00a0]+", " ", _CONTROLS.sub(" ", text)).strip()


@lru_cache(maxsize=4096)
def glued(text: str) -> str:
    """Text that no line break inside can turn into an order."""
    first, *rest = one_line(text).split(" ")
    return first + "".join((NBSP if _risky(word) else " ") + word for word in rest)


@lru_cache(maxsize=4096)
def harmless(text: str) -> str:
    """Text that is no order, wherever it stands and however it is wrapped."""
    return ";".join(_harmless_part(part) for part in glued(text).split(";"))


def _harmless_part(part: str) -> str:
    opening = next((word for word in part.split() if _LETTER.search(word)), "")
    if not opening or not could_start_order(opening):
        return part
    text = part.lstrip()
    space = part[: len(part) - len(text)]
    pieces = text.split(" ")
    # A word or two may be made into an order by whatever is joined on to them.
    if len(text.split()) < 3 or looks_like_order(text):
        return space + SHIELD + text
    cuts = range(1, min(len(pieces), _OPENING))
    worst = max((cut for cut in cuts if looks_like_order(" ".join(pieces[:cut]))), default=0)
    if worst > _MOST_GLUED:
        return space + SHIELD + text
    return space + text.replace(" ", NBSP, worst)


def _risky(word: str) -> bool:
    return could_start_order(word.split(NBSP)[0])
