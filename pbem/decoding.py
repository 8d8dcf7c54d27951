"""Bytes to text, for mail and for the files that users bring."""

import logging
from typing import NamedTuple

from bs4.dammit import UnicodeDammit

# It warns of replaced characters whenever the text is empty.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf")


def decode(data: bytes, declared: str | None = None) -> Decoded:
    """Follows a byte order mark, or else takes the first encoding that fits. Never fails."""
    # Labels are often wrong, so UTF-8 leads. But ISO-2022, UTF-7 and UTF-16 can pass for ASCII.
    likely = [declared, "utf-8"] if data.isascii() else ["utf-8", declared]
    # Latin-1 fits any bytes, so the library never asks chardet, nor a declaration in the text.
    read = UnicodeDammit(data, user_encodings=[*filter(None, likely), "windows-1252", "latin-1"])
    return Decoded(read.unicode_markup or "", read.original_encoding or "utf-8")
