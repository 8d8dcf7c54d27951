"""Text as its sender saw it: no invisible characters, and one form of each visible one."""

import re
import unicodedata

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffc]"
)
_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_PIECES = re.compile(r".{1,200}[\u0300-\u036f]{0,8}", re.DOTALL)
_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")


def visible(text: str) -> str:
    """With plain line ends, and without what the sender could not see."""
    return _BREAKS.sub("\n", _INVISIBLE.sub("", text))


def tidy(text: str) -> str:
    """With plain spaces and composed accents, so that patterns need know only those."""
    text = text.replace("\xa0", " ")  # often the only other character
    if text.isascii():
        return text
    if len(text) <= 200:
        return unicodedata.normalize("NFC", _SPACES.sub(" ", text))
    # In pieces, because ordering a long run of accents takes quadratic time.
    pieces = _PIECES.findall(_SPACES.sub(" ", text))
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)
