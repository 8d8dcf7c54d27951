"""Keeps the judge's own lines from being orders, so that a quote of its mail is harmless.

An order starts its line, or follows a semicolon. A mail program may break a line at any ordinary
space, so no word that could start an order is left after one.
"""

import re
from functools import lru_cache
from itertools import dropwhile

from pbem.orders.language import could_start_order, looks_like_order

NBSP = "\u00a0"

# To the parser this is a quotation mark, and a line that starts with one is never an order.
_SHIELD = "›" + NBSP
# The parser has made up its mind by this many words.
_OPENING = 12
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
    parts = one_line(text).split(";")
    return glued(";".join(_shielded(part) for part in parts))


def _shielded(part: str) -> str:
    if not _opens_like_order(part.split()):
        return part
    start = len(part) - len(part.lstrip())
    return part[:start] + _SHIELD + part[start:]


def _opens_like_order(words: list[str]) -> bool:
    """Whether these words are an order if cut short, or are so few that more might make one."""
    words = list(dropwhile(lambda word: not _LETTER.search(word), words))
    if not words or not could_start_order(words[0]):
        return False
    lengths = {*range(1, min(len(words), _OPENING)), len(words)}
    return len(words) < 3 or any(looks_like_order(" ".join(words[:end])) for end in lengths)


def _risky(word: str) -> bool:
    return could_start_order(word.split(NBSP)[0])
