"""Line breaks that a mail program put in: they can cut an order short, or make one of prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from pbem.channels.mail.reading.text.lines import BodyLine, Mark
from pbem.orders.language import read_message

# Programs wrap between these columns.
_NARROWEST, _WIDEST = 68, 82
_NARROWEST_QUOTE, _WIDEST_QUOTE = 60, 132  # where somebody has changed the setting
_SENTENCE_END = re.compile(r"""[.!?:…)]["'”’)]?$""")
_LIST_GOES_ON = re.compile(r"(?:,|\b(?:or|and|oder|und|of|en|eller|och|ou|et))$", re.IGNORECASE)
_REST = re.compile(r"(?:or|and|oder|und|of|en|eller|och|max) |\d|[a-z]+(?: max \d+|,.*\d.*)$")
_EXAMPLES_FOLLOW = re.compile(
    r"(?:examples?|e\.g\.|beispiele?|z\. ?b\.|bijvoorbeeld|exempel|exemples?)\s?:$", re.IGNORECASE
)
_AUCTION_LAST = re.compile(r";\s*\w+ #?\d+$")


def _overflows(line: BodyLine, following: BodyLine, width: int) -> bool:
    word = following.typed.partition(" ")[0]  # a no-break space does not end it
    return not line.exact and len(line.text) + 1 + len(word) > width


def _is_full(line: BodyLine, following: BodyLine, narrowest: int = _NARROWEST) -> bool:
    """Whether the next word may not have fitted."""
    is_long = 40 <= len(line.text) <= _WIDEST and " " in line.text  # not a link or a hash
    return is_long and _overflows(line, following, narrowest)


def _is_open(line: BodyLine) -> bool:
    return not _SENTENCE_END.search(line.text[-3:])


def _ends_it(line: BodyLine) -> bool:
    return line.mark in (Mark.FOREIGN, Mark.SIGNATURE) and not _is_open(line)


def _goes_on(line: BodyLine | None) -> bool:
    return line is not None and line.text.lstrip(">| ")[:1].islower()


def _is_prose(line: BodyLine) -> bool:
    """Table talk is an order too, but any word may follow in it."""
    return not line.is_order or (line.text.count(" ") >= 9 and line.text.count(",") < 3)


def mark_remainders(lines: list[BodyLine]) -> None:
    """Mark what may be the rest of the line above, in a quote or in the sender's own prose."""
    quote = _Quote(lines)
    for index in range(1, len(lines)):
        above, line = lines[index - 1], lines[index]
        if line.mark is not Mark.OWN or not line.text or not above.text:
            continue
        below = lines[index + 1] if index + 1 < len(lines) and lines[index + 1].text else None
        if above.mark is Mark.QUOTED:
            line.mark = _under_a_quote(above, line, below, quote)
        elif above.mark is not Mark.OWN and _is_full(above, line) and not _ends_it(above):
            line.mark = above.mark
        elif (
            (above.mark in (Mark.FOREIGN, Mark.DOUBTFUL) and quote.rewrapped)
            or (line.is_order and _continues_prose(above, line, below))
            or (index > 1 and _within_a_quote(lines[index - 2], above, below))
        ):
            line.mark = Mark.DOUBTFUL


@dataclass
class _Quote:
    """What a mail's marked lines tell of the width at which they were wrapped."""

    lines: list[BodyLine]

    @cached_property
    def widest(self) -> int:
        """The longest line of the quote, and so a width at which nothing was wrapped."""
        quoted = [line.text for line in self.lines if line.text.startswith((">", "|"))]
        return max((len(text) for text in quoted if " " in text[-30:]), default=0)

    @cached_property
    def rewrapped(self) -> bool:
        """Whether ends of its sentences stand on lines without a mark."""
        ends = [
            line
            for above, line in pairwise(self.lines)
            if above.text.startswith(">") and line.text[:1].isalnum() and _is_open(above)
            if len(above.text) <= _WIDEST_QUOTE and _overflows(above, line, self.widest)
        ]
        return sum(not line.is_order for line in ends[:20]) >= 2


def _under_a_quote(above: BodyLine, line: BodyLine, below: BodyLine | None, quote: _Quote) -> Mark:
    if above.exact or not above.text.startswith((">", "|")):
        return Mark.OWN
    quote_resumes = below is not None and below.mark is Mark.QUOTED
    mid_sentence = quote_resumes and _is_open(above) and _goes_on(below)
    if mid_sentence and _is_full(above, line):
        return Mark.FOREIGN
    if quote.rewrapped and _overflows(above, line, quote.widest - 2):
        return Mark.DOUBTFUL
    if "://" not in above.text.rpartition(" ")[2]:
        if _is_open(above):
            width = max(quote.widest, _NARROWEST_QUOTE)
            if len(above.text) <= _WIDEST_QUOTE and _overflows(above, line, width):
                return Mark.DOUBTFUL
        elif quote_resumes and _is_full(above, line, max(quote.widest, _NARROWEST)):
            return Mark.DOUBTFUL
    return Mark.DOUBTFUL if mid_sentence and above.text.count(" ") >= 6 else Mark.OWN


def _within_a_quote(quoted: BodyLine, remainder: BodyLine, below: BodyLine | None) -> bool:
    """A quote that was wrapped twice leaves two short lines in the middle of a sentence."""
    if quoted.mark is not Mark.QUOTED or remainder.mark is Mark.OWN or not _is_open(remainder):
        return False
    return below is not None and below.mark is Mark.QUOTED and _goes_on(below)


def _continues_prose(above: BodyLine, line: BodyLine, below: BodyLine | None) -> bool:
    # A phone starts each typed line with a capital, but does not put whole words in capitals.
    if not _is_open(above) or not _is_prose(above) or line.text[:2].istitle():
        return False
    if not line.text[0].isalpha():
        return False
    if _is_full(above, line):
        return True
    prose_resumes = below is not None and _goes_on(below) and not below.is_order
    bare_word = line.text.isalpha() and line.text.islower()
    return prose_resumes and bare_word and not above.is_order and above.text.count(" ") >= 4


def mark_examples(lines: list[BodyLine]) -> None:
    for line in examples(lines, Mark.OWN):
        line.mark = Mark.DOUBTFUL


def examples(lines: list[BodyLine], mark: Mark) -> Iterator[BodyLine]:
    """Orders straight under "for example:" may be pasted from the judge's mail."""
    introduced, seen = False, False
    for line in lines:
        if line.mark is mark and introduced and line.is_order:
            seen = True
            yield line
        elif line.text or seen:
            introduces = line.mark is mark and line.text.endswith(":")
            introduced, seen = introduces and bool(_EXAMPLES_FOLLOW.search(line.text[-20:])), False


def rejoined(lines: list[BodyLine]) -> list[BodyLine]:
    """With each long order or sentence that was wrapped on one line again."""
    groups: list[list[BodyLine]] = []
    for line in lines:
        if groups and line.mark is Mark.OWN and _continues_order(groups[-1], line):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [
        BodyLine(" ".join(line.typed for line in group)) if len(group) > 1 else group[0]
        for group in groups
    ]


def _continues_order(order: list[BodyLine], line: BodyLine) -> bool:
    last = order[-1]
    if not line.text or last.mark is not Mark.OWN:
        return False
    if not order[0].is_order:  # plain words, unless a closing follows them
        return _is_open(last) and _is_full(last, line, 70) and not (line.is_order or line.exact)
    if line.is_order:
        return _is_full(last, line) and _is_completed_by(last, line)
    if not _is_open(last):
        return False
    if _LIST_GOES_ON.search(last.text[-8:]):
        return _is_full(last, line, 58)
    return _is_full(last, line, 70) and (_is_prose(order[0]) or bool(_REST.match(line.text)))


def _is_completed_by(last: BodyLine, line: BodyLine) -> bool:
    """The rest may be an order by itself, as `buy 4 coal` is after `if I win 13:`."""
    opening_bid = _AUCTION_LAST.search(last.text) and line.text.startswith("bid ")
    broken_off = opening_bid or last.text.endswith(":") or read_message([last.text]).errors
    return bool(broken_off) and not read_message([f"{last.text} {line.text}"]).errors
