"""Line breaks that phones leave out: before their signature, and around a quote's heading."""

import re

from pbem.orders.language.grammar.order import is_talk

_REACH = 500
_SEPARATOR = re.compile(r"(?<!-)-{5,12} ?[^\W\d_]+(?: [^\W\d_]+| d['’]origine){1,2} ?-{5,12}")
_APP = r"(?:Outlook|Mail|Yahoo|Proton|Gmail|AOL|GMX|WEB\.DE|BlueMail|Samsung)"
_PHONE = r"(?:\w+ )?(?:iPhone|iPad|Android|Galaxy|Samsung|Huawei|Xperia|Pixel|\w*[Pp]hone)"
# Narrower than a signature on its own line, since these words may end a sentence.
_GLUED_SIGNATURE = re.compile(
    r"(?:(?:Get |Hämta |Download |Télécharger )?Outlook (?:for|für|voor|för|pour) (?:iOS|Android)"
    r"|(?:Sent from|Gesendet von|Verzonden vanaf|Verzonden vanuit|Verstuurd vanaf|Skickat från"
    rf"|Sent with|Envoyé de) (?:{_APP}|(?:my|meinem|mijn|min|mon) {_PHONE})"
    rf"|Von meinem(?:/meiner)? {_PHONE})"
    r"(?>(?:[ -](?:i?[A-Z][\w.]*+|f[oöü]r|voor|on|gesendet|smartphone|device|secure email))*)"
    r"\.?(?: ?<https?://[^<>]*+>)?$"
)
_WROTE = r"(?:wrote|geschrieben|geschreven|skrev|écrit|escribió|escreveu|scritto)"
_END = re.compile(rf"@[\w.-]{{1,100}}>\)?(?:(?: \w{{1,10}}){{0,2}} {_WROTE})?\s?:")
_DATE = r"\S{0,12} ?(?:\S{1,9} )?\d"
_START = re.compile(rf"(?<=\S)(?:\s{{3}}|\s{{0,2}}(?=(?:On|Am|Op|Den|Le|El|Em|Il) {_DATE}))")
_CLOCK = re.compile(r"\d[:.]\d\d\b")


def without_glued_signature(text: str) -> str:
    found = _GLUED_SIGNATURE.search(text, max(len(text) - 200, 0))
    if found is None or (own := text[: found.start()]).strip() == "":
        return text
    if own.endswith(" ") and is_talk(own[:_REACH]):
        return text
    return own.rstrip()


def unglued(row: str) -> tuple[list[str], str]:
    """The sender's words and the heading as rows, and the start of the quote if it follows."""
    if separator := _SEPARATOR.search(row, 0, _REACH):
        own = filter(str.strip, [row[: separator.start()]])
        return [*own, separator[0]], row[separator.end() :].strip()
    end = _END.search(row, 0, _REACH)
    clocks = list(_CLOCK.finditer(row, 0, end.start())) if end else []
    if end is None or not clocks:
        return [row], ""
    starts = [found.start() for found in _START.finditer(row, 0, clocks[-1].end())]
    if starts:
        return [row[: starts[-1]], row[starts[-1] : end.end()]], row[end.end() :].strip()
    rest = row[end.end() :].strip()
    return ([row[: end.end()]], rest) if rest and not is_talk(row[:_REACH]) else ([row], "")
