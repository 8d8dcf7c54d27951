"""A body as lines, each with what the mail's own format says about it."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from pbem.channels.mail.reading import limits
from pbem.channels.mail.reading.charsets import tidy, visible
from pbem.channels.mail.reading.limits import Unreadable
from pbem.orders.language import could_start_order, looks_like_order

_QUOTE_MARK = re.compile(r"\s{0,12}(?:[>|＞]|[A-Za-z]{1,12}>\s)")
_GLUED_HEADING = re.compile(r"(?<=\S)\s{2,}(?=(?:On|Am|Op|Den|Le|El|Il) .*@.*:\s*$)")
_SHORTEST_WRAP = 40


class Mark(Enum):
    OWN = auto()
    QUOTED = auto()  # beyond doubt not the sender's
    FOREIGN = auto()  # an unmarked quote or a signature, which the sender may have typed into
    DOUBTFUL = auto()


@dataclass
class Line:
    typed: str
    mark: Mark = Mark.OWN
    exact: bool = False  # it ends where the sender ended it, and no program wrapped it

    def __post_init__(self) -> None:
        self.text = tidy(self.typed)

    @cached_property
    def is_order(self) -> bool:
        first_word = self.text.partition(" ")[0][:40]
        return bool(first_word) and could_start_order(first_word) and looks_like_order(self.text)


def line_of(text: str, mark: Mark = Mark.OWN, *, exact: bool) -> Line:
    return Line(text.strip(), Mark.QUOTED if _QUOTE_MARK.match(text) else mark, exact)


def plain_lines(text: str, *, flowed: bool = False, delsp: bool = False) -> list[Line]:
    text = visible(text)
    if text.count("\n") > limits.MAX_LINES:
        raise Unreadable("mail-too-long")
    rows = _without_armour(text.split("\n")) if "-----BEGIN PGP" in text else text.split("\n")
    rows = [piece for row in rows for piece in _unglued(row)]
    if flowed:
        rows = _unflowed(rows, delsp)
    return [line_of(row, exact=flowed and not _QUOTE_MARK.match(row)) for row in rows]


def _unglued(row: str) -> list[str]:
    """Yahoo's plain text runs the sender's last line into the quote's heading."""
    glued = "@" in row and len(row) < 500 and not _QUOTE_MARK.match(row)
    return _GLUED_HEADING.split(row, maxsplit=1) if glued else [row]


def _unflowed(rows: list[str], delsp: bool) -> list[str]:
    """RFC 3676, for the sender's own lines."""
    joined: list[list[str]] = []
    for row in rows:
        row = row.removeprefix(" ")
        within_limit = len(joined) <= 4 * limits.MAX_OWN_LINES
        if joined and within_limit and _flows_into(joined[-1][-1], row):
            joined[-1][-1] = joined[-1][-1][:-1] if delsp else joined[-1][-1]
            joined[-1].append(row)
        else:
            joined.append([row])
    return ["".join(pieces) for pieces in joined]


def _flows_into(row: str, following: str) -> bool:
    if not row.endswith(" ") or "-- " in (row, following) or not following.strip():
        return False
    if _QUOTE_MARK.match(row) or _QUOTE_MARK.match(following) or not row.strip():
        return False
    # A phone's keyboard leaves a space after a word, and not every program trims it.
    return len(row) >= _SHORTEST_WRAP or not Line(following.strip()).is_order


def _without_armour(rows: list[str]) -> list[str]:
    """Inline PGP (RFC 4880, section 7)."""
    kept, state = [], "outside"
    for row in rows:
        if row.startswith("-----BEGIN PGP MESSAGE"):
            raise Unreadable("mail-encrypted")
        if row.startswith("-----BEGIN PGP SIGNED MESSAGE"):
            state = "headers"
        elif row.startswith("-----BEGIN PGP"):
            state = "armour"
        elif row.startswith("-----END PGP"):
            state = "outside"
        elif state == "headers":
            state = "headers" if row.strip() else "signed"
        elif state != "armour":
            kept.append(row.removeprefix("- ") if state == "signed" else row)
    return kept
