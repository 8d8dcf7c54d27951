"""A body as lines, each with what the mail's own format says about it."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from pbem.channels.mail.reading import limits
from pbem.channels.mail.reading.limits import Unreadable
from pbem.channels.mail.reading.text.characters import tidy, visible
from pbem.channels.mail.reading.text.missing_breaks import unglued, without_glued_signature
from pbem.orders.language import could_start_order, looks_like_order, read_message

_QUOTE_MARK = re.compile(r"\s{0,12}(?:[>|＞]|[A-Za-z]{1,12}>\s)")
_SHORTEST_WRAP = 40


class Mark(Enum):
    OWN = auto()
    QUOTED = auto()  # beyond doubt not the sender's
    FOREIGN = auto()  # an unmarked quote, which the sender may have typed into
    SIGNATURE = auto()  # or a footer; the sender may have typed into this too
    DOUBTFUL = auto()


@dataclass
class BodyLine:
    typed: str
    mark: Mark = Mark.OWN
    exact: bool = False  # it ends where the sender ended it, and no program wrapped it
    opens_signature: bool = False  # of a kind that people also type their message into

    def __post_init__(self) -> None:
        self.text = tidy(self.typed)

    @cached_property
    def is_order(self) -> bool:
        first_word = self.text.partition(" ")[0][:40]
        return bool(first_word) and could_start_order(first_word) and looks_like_order(self.text)


def line_of(text: str, mark: Mark = Mark.OWN, *, exact: bool) -> BodyLine:
    if _QUOTE_MARK.match(text):  # even in HTML, a quote marked like this was once wrapped
        return BodyLine(text.strip(), Mark.QUOTED)
    return BodyLine(without_glued_signature(text.strip()), mark, exact)


def plain_lines(text: str, *, flowed: bool = False, delsp: bool = False) -> list[BodyLine]:
    text = visible(text)
    if text.count("\n") > limits.MAX_LINES:
        raise Unreadable("mail-too-long")
    rows = _without_armour(text.split("\n")) if "-----BEGIN PGP" in text else text.split("\n")
    if flowed:
        rows = _unflowed(rows, delsp)
    lines: list[BodyLine] = []
    for row in rows:
        if ("@" in row or "-----" in row) and not _QUOTE_MARK.match(row):
            pieces, quoted = unglued(row)
            lines += [line_of(piece, exact=flowed) for piece in pieces]
            lines += [BodyLine(quoted, Mark.FOREIGN)] if quoted else []
        else:
            lines.append(line_of(row, exact=flowed))
    return lines


def _unflowed(rows: list[str], delsp: bool) -> list[str]:
    """RFC 3676, for the sender's own lines."""
    joined: list[list[str]] = []
    for row in rows:
        row = row.removeprefix(" ")
        within_limit = len(joined) <= 4 * limits.MAX_OWN_LINES
        if joined and within_limit and _flows_into(joined[-1][-1], row, delsp):
            joined[-1][-1] = joined[-1][-1][:-1] if delsp else joined[-1][-1]
            joined[-1].append(row)
        else:
            joined.append([row])
    return ["".join(pieces) for pieces in joined]


def _flows_into(row: str, following: str, delsp: bool) -> bool:
    if not row.endswith(" ") or "-- " in (row, following) or not following.strip():
        return False
    if _QUOTE_MARK.match(row) or _QUOTE_MARK.match(following) or not row.strip():
        return False
    # A phone's keyboard leaves a space after a word, and not every program trims it.
    if len(row) >= _SHORTEST_WRAP:
        return True
    if BodyLine(following.strip()).is_order:
        return False
    return delsp or not following[0].isupper() or not _is_whole_order(row.strip())


def _is_whole_order(text: str) -> bool:
    return not text.endswith(",") and BodyLine(text).is_order and bool(read_message([text]).lines)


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
