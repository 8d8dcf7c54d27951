"""Line breaks that Yahoo and Samsung leave out of their plain text, around a quote's heading."""

import re

from pbem.orders.language.grammar.order import is_talk

_REACH = 500
_SEPARATOR = re.compile(r"(?<!-)-{5,12} ?[^\W\d_]+(?: [^\W\d_]+| d['’]origine){1,2} ?-{5,12}")
_DEVICE = re.compile(r"(?<=\S)(?=(?:Sent from my|Von meinem|Verzonden vanaf|Skickat från) )")
_WROTE = r"(?:wrote|geschrieben|geschreven|skrev|écrit|escribió|escreveu|scritto)"
_END = re.compile(rf"@[\w.-]{{1,100}}>\)?(?:(?: \w{{1,10}}){{0,2}} {_WROTE})?\s?:")
_DATE = r"\S{0,12} ?(?:\S{1,9} )?\d"
_START = re.compile(rf"(?<=\S)(?:\s{{3}}|\s{{0,2}}(?=(?:On|Am|Op|Den|Le|El|Em|Il) {_DATE}))")
_CLOCK = re.compile(r"\d[:.]\d\d\b")


def unglued(row: str) -> tuple[list[str], str]:
    """The sender's words and the heading as rows, and the start of the quote if it follows."""
    if separator := _SEPARATOR.search(row, 0, _REACH):
        own = _DEVICE.split(row[: separator.start()], maxsplit=1)
        return [*filter(str.strip, own), separator[0]], row[separator.end() :].strip()
    end = _END.search(row, 0, _REACH)
    clocks = list(_CLOCK.finditer(row, 0, end.start())) if end else []
    if end is None or not clocks:
        return [row], ""
    starts = [found.start() for found in _START.finditer(row, 0, clocks[-1].end())]
    if starts:
        return [row[: starts[-1]], row[starts[-1] : end.end()]], row[end.end() :].strip()
    rest = row[end.end() :].strip()
    return ([row[: end.end()]], rest) if rest and not is_talk(row[:_REACH]) else ([row], "")
