"""Typed text as tokens, without what keyboards and mail programs add to it."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_PLAIN: dict[int, str | int] = {
    **dict.fromkeys(map(ord, "‐‑‒–—―−"), "-"),
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width forms
}
# A letter lost to a wrong charset stays a letter, so that the word is a near miss.
_UNACCENTED = str.maketrans(
    {"ø": "o", "æ": "ae", "ł": "l", "ı": "i", "đ": "d", "\ufffd": "ʔ", "'": "", "’": ""}
)
_TRANSLITERATED = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_BULLETS = re.compile(
    r"(?:[-*+•·◦▪▫‣⁃●○■□–—`_\s]|\(?[0-9]{1,3}(?:\)|\.(?![0-9]))|[a-d](?:\)|\. ))*"
)
_QUOTED = re.compile(
    r"""[>|"'“”„‘’‚«»‹›]"""
    r"""|(?:e\. ?g|z\. ?b|bijv|bv|t\. ?ex)\.|(?:example|beispiel|voorbeeld|exempel):""",
    re.IGNORECASE,
)
_LETTER = r"(?:[^\W\d_]|\ufffd)"
_TOKEN = re.compile(
    rf"""(?P<smiley>:-?[DPp]\b(?=\W*$))
    |[0-9]+(?:\.[0-9]+)+ | (?<=\s)-[0-9]+ | [0-9]+(?:[a-hA-H](?!{_LETTER}|[0-9]))?
    |{_LETTER}+(?:['’]{_LETTER}+)*
    |[?+@<>=%|~^\\\[\]{{}}] | \d""",
    re.VERBOSE,
)


class Token(NamedTuple):
    """`word` is folded. `gap` is the punctuation and space between it and the token before."""

    word: str
    start: int
    end: int
    gap: str


def clean(text: str) -> str:
    """One line with composed accents, single plain spaces and nothing invisible."""
    text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text
    kept = (
        character
        for index, character in enumerate(text)
        if unicodedata.category(character) not in ("Cc", "Cf", "Cs") or _joins_emoji(text, index)
    )
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def _joins_emoji(text: str, index: int) -> bool:
    return text[index] == "\u200d" and text[index + 1 : index + 2] >= "\u2600"


@lru_cache(maxsize=8192)
def fold(word: str) -> str:
    parts = unicodedata.normalize("NFD", word.casefold().translate(_UNACCENTED))
    return "".join(part for part in parts if not unicodedata.combining(part))


def plain(text: str) -> str:
    """Smart dashes and full-width forms as ASCII. Every character keeps its place."""
    return text if text.isascii() else text.translate(_PLAIN).replace("×", "x")


def tokenize(text: str) -> list[Token]:
    text = plain(text)
    tokens = []
    last = 0
    for match in _TOKEN.finditer(text):
        if not match["smiley"]:
            tokens.append(Token(fold(match[0]), *match.span(), text[last : match.start()]))
            last = match.end()
    return tokens


def spellings(phrase: str) -> set[tuple[str, ...]]:
    """The folded words of a phrase, with its accents dropped (Koln) and spelled out (Koeln)."""
    phrase = clean(phrase).casefold()
    return {
        tuple(token.word for token in tokenize(variant))
        for variant in (phrase, phrase.translate(_TRANSLITERATED))
    }


def without_bullets(text: str) -> str:
    match = _BULLETS.match(text)
    return text[match.end() :] if match else text


def is_quoted(text: str) -> bool:
    """A quotation or an example, which is never an order."""
    return _QUOTED.match(plain(without_bullets(text))) is not None


def unquoted(text: str) -> str:
    """What follows an `e.g.` or an opening quotation mark; nothing for a mail's own quoting."""
    text = plain(without_bullets(text))
    match = _QUOTED.match(text)
    return text[match.end() :].strip() if match and match[0] not in ">|" else ""


def has_break(gap: str) -> bool:
    """Whether this punctuation ends a clause. A hyphen inside a word does not."""
    return gap != "-" and any(mark in gap for mark in ",.!:;-(&…")
