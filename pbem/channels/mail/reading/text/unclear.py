"""Which lines the sender is asked about, of those that are not plainly theirs."""

import re
from itertools import groupby, takewhile

from pbem.channels.mail.reading.limits import MAX_OWN_LINES
from pbem.channels.mail.reading.text.citations import FOR_EXAMPLE
from pbem.channels.mail.reading.text.lines import BodyLine, Mark
from pbem.channels.mail.reading.text.quotes import without_older_mail
from pbem.orders.language import could_start_order

_EXAMPLE = re.compile(rf"[>| ]{{0,8}}(?:{FOR_EXAMPLE}) ")
_QUOTE_MARKS = re.compile(r"[>|＞\s]*")
_FIRST_WORD = re.compile(r"[^\w›“„”‘]*+(\w\S*)")
_AT_THE_END = 50


def unclear_lines(lines: list[BodyLine], *, keyed: bool) -> list[str]:
    """`lines` are marked. `keyed`: by their subject, they answer one of the judge's letters.

    The judge strikes out those that are its own.
    """
    unquoted = [line for line in lines if line.text and line.mark is not Mark.QUOTED]
    ordered = any(line.mark is Mark.OWN and line.is_order for line in unquoted)
    if ordered and all(line.mark is Mark.OWN for line in unquoted):
        return []
    filled = [line for line in lines if line.text]
    if ordered:
        suspects = [line for line in unquoted if line.mark is Mark.DOUBTFUL]
        suspects += _opening_a_signature(filled) + _at_the_very_end(filled)
    else:
        near = without_older_mail(unquoted)
        suspects = [line for line in near if line.mark is not Mark.OWN] + _at_the_very_end(filled)
        suspects += _typed_into_marked_quotes(filled, keyed or _quotes_the_judge(filled))
    chosen = {id(line) for line in suspects}
    suspects = [line for line in filled if id(line) in chosen] if chosen else []
    if len(suspects) > MAX_OWN_LINES:  # people type at the top or at the bottom
        del suspects[MAX_OWN_LINES // 2 : -MAX_OWN_LINES // 2]
    return [line.typed for line in map(_unmarked, suspects) if line.is_order]


def _quotes_the_judge(lines: list[BodyLine]) -> bool:
    return any(_EXAMPLE.match(line.text) for line in lines)


def _unmarked(line: BodyLine) -> BodyLine:
    marks = _QUOTE_MARKS.match(line.typed) if line.mark is Mark.QUOTED else None
    return BodyLine(line.typed[marks.end() :]) if marks else line


def _may_be_typed(line: BodyLine) -> bool:
    """A quick test that spares the parser nearly all of the judge's lines."""
    first = _FIRST_WORD.match(line.text)
    return first is not None and could_start_order(first[1][:40])


def _typed_into_marked_quotes(lines: list[BodyLine], letter: bool) -> list[BodyLine]:
    """A phone may keep the cursor inside the quote, and an editor may indent with one."""
    quoted = [line for line in lines if line.mark is Mark.QUOTED and line.text.strip("> ")]
    if letter:
        return [line for line in quoted if _may_be_typed(line)]
    found: list[BodyLine] = []
    for is_quote, run in groupby(lines[:MAX_OWN_LINES], key=lambda line: line.mark is Mark.QUOTED):
        if is_quote:
            found += takewhile(lambda line: line.exact and line.is_order, run)
    return found


def _opening_a_signature(lines: list[BodyLine]) -> list[BodyLine]:
    """A signature starts with a name, so these were typed a line too low."""
    signature = [line for line in lines if line.mark is Mark.SIGNATURE][:_AT_THE_END]
    return list(takewhile(lambda line: line.is_order, signature))


def _at_the_very_end(lines: list[BodyLine]) -> list[BodyLine]:
    """Orders under the last sentence of an unmarked quote or a footer."""
    last = list(takewhile(_is_passed_over, reversed(lines[-_AT_THE_END:])))
    above = lines[-len(last) - 1].text if len(last) < len(lines) else ""
    return last if above.endswith((".", "!", "?")) else []


def _is_passed_over(line: BodyLine) -> bool:
    return line.mark in (Mark.FOREIGN, Mark.SIGNATURE) and line.is_order
