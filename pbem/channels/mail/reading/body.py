"""The sender's own words in a mail's body."""

import re
from dataclasses import dataclass, replace
from itertools import dropwhile
from typing import NamedTuple

from pbem.channels.mail.keys import seat_key_in
from pbem.channels.mail.reading import limits
from pbem.channels.mail.reading.limits import Unreadable
from pbem.channels.mail.reading.mime import Part, parse
from pbem.channels.mail.reading.smime import signed_content
from pbem.channels.mail.reading.text.citations import mark_citations
from pbem.channels.mail.reading.text.html import html_lines
from pbem.channels.mail.reading.text.layout import layout_of
from pbem.channels.mail.reading.text.lines import BodyLine, Mark, plain_lines
from pbem.channels.mail.reading.text.quotes import mark_quotes
from pbem.channels.mail.reading.text.signatures import mark_signatures
from pbem.channels.mail.reading.text.unclear import unclear_lines
from pbem.channels.mail.reading.text.wrapping import mark_examples, mark_remainders, rejoined
from pbem.messages import OWN

PLAIN, HTML = "text/plain", "text/html"
_NOTES_BYTES = 8_000
_QUOTE_STARTS = ("<blockquote", "divRplyFwdMsg", "border-top:solid #", 'name="quote"')
# Exchange makes such files of the text that follows a photo.
_REST_OF_BODY = re.compile(r"ATT\d{5}\.(?:txt|html?)")


@dataclass(frozen=True)
class BodyWords:
    own: list[BodyLine]
    unclear: list[str]
    everything: str = ""  # quotes too
    on_top: bool = False  # nothing of the sender's follows a quote
    layout: tuple[str, ...] = ()  # as in `Incoming`
    has_quote: bool = False

    @property
    def orders(self) -> list[str]:
        return [line.text for line in self.own if line.is_order]


class _Author(NamedTuple):
    name: str
    keyed: bool  # they answer one of the judge's letters


def read_body(mail: Part) -> BodyWords:
    """Raises `Unreadable`."""
    author = _Author(mail.display_name("from"), keyed=seat_key_in(mail.subject) is not None)
    mail = _unwrapped(mail)
    plain, html = _shown(mail, PLAIN), _shown(mail, HTML)
    words = _words(plain, author)
    if [part.start for part in plain] != [part.start for part in html]:
        words = _top_of_html(words, html, author) or _reconciled(words, _words(html, author))
    rest = [part for part in mail.walk() if _is_rest_of_body(part) and part not in plain + html]
    if rest:
        words = replace(words, unclear=[*words.unclear, *_words(rest, author).orders])
    if words.orders or words.unclear:
        return words
    return replace(words, unclear=_orders_in_attachments(mail))


def _is_rest_of_body(part: Part) -> bool:
    return part.type in (PLAIN, HTML) and bool(_REST_OF_BODY.fullmatch(part.filename))


def _unwrapped(mail: Part) -> Part:
    if mail.type in ("application/pkcs7-mime", "application/x-pkcs7-mime"):
        mail = parse(signed_content(mail.content()))
    if mail.type == "multipart/encrypted" or "pkcs7-mime" in mail.type:
        raise Unreadable("mail-encrypted")
    if mail.type.startswith("multipart/") and not mail.children:
        raise Unreadable("mail-broken")
    return mail


def _shown(part: Part, preferred: str, first: bool = True) -> list[Part]:
    """The parts that a mail program shows as the body. A photo in the text splits it in two."""
    if not part.children:
        attached = part.is_attachment or (bool(part.filename) and not first)
        return [part] if part.type in (PLAIN, HTML) and not attached else []
    if part.type == "multipart/alternative":
        versions = [shown for child in part.children if (shown := _shown(child, preferred))]
        fitting = [shown for shown in versions if any(each.type == preferred for each in shown)]
        return (fitting or versions or [[]])[0]
    if part.type == "multipart/digest":
        return []
    found: list[Part] = []
    for child in part.children[:1] if part.type == "multipart/signed" else part.children:
        found += _shown(child, preferred, first and not found)
    return found


def _top_of_html(plain: BodyWords, html: list[Part], author: _Author) -> BodyWords | None:
    """The usual reply is a few lines above a whole report, which is slow to render."""
    if not plain.on_top or not plain.own or [x.type for x in html] != [HTML]:
        return None
    top = _text(html[0], limits.MAX_TEXT_BYTES)
    if starts := [at for marker in _QUOTE_STARTS if (at := top.find(marker)) >= 0]:
        top = top[: max(top.rfind("<", 0, min(starts) + 1), 0)]
    words = own_words([*html_lines(top), BodyLine(">", Mark.QUOTED)], author.name)
    same = words.orders == plain.orders and _own_letters(words) == _own_letters(plain)
    if not same or words.unclear:
        return None
    # The plain text has the quote, which the sender may have typed into.
    quote = dropwhile(lambda line: line[0] == OWN, plain.layout)
    layout = (*(OWN + line.typed for line in words.own), *quote) if plain.layout else ()
    return replace(words, unclear=plain.unclear, layout=layout, has_quote=plain.has_quote)


def _own_letters(words: BodyWords) -> str:
    return _letters(" ".join(line.text for line in words.own))


def _words(parts: list[Part], author: _Author) -> BodyWords:
    lines: list[BodyLine] = []
    room = limits.MAX_TEXT_BYTES
    for part in parts:
        text = _text(part, room)
        room -= len(text)
        lines += [*_lines(part, text), BodyLine("")]
        if len(lines) > limits.MAX_LINES:
            raise Unreadable("mail-too-long")
    return own_words(lines, author.name, keyed=author.keyed)


def _text(part: Part, room: int) -> str:
    # Some programs put a pasted photo into the HTML itself.
    if part.size > 3 * room and part.type != HTML:
        raise Unreadable("mail-too-long")
    text = part.text()
    if part.type == HTML:
        text = re.sub(r";base64,[\w+/=\n]{200,}", ",", text, flags=re.ASCII)
    if len(text) > room:
        raise Unreadable("mail-too-long")
    return text


def _lines(part: Part, text: str) -> list[BodyLine]:
    if part.type == HTML:
        return html_lines(text)
    flowed = part.parameter("format").lower() == "flowed"
    return plain_lines(text, flowed=flowed, delsp=part.parameter("delsp").lower() == "yes")


def own_words(lines: list[BodyLine], sender_name: str = "", *, keyed: bool = False) -> BodyWords:
    everything = "\n".join(line.text for line in lines)
    mark_quotes(lines)
    mark_signatures(lines, sender_name)
    mark_remainders(lines)
    mark_examples(lines)
    mark_citations(lines)
    lines = rejoined(lines)
    unclear = unclear_lines(lines, keyed=keyed)
    filled = [line for line in lines if line.text]
    own = [line for line in filled if line.mark is Mark.OWN]
    on_top = all(line.mark is Mark.OWN for line in filled[: len(own)])
    marks = {line.mark for line in filled}
    has_quote = bool(marks & {Mark.QUOTED, Mark.FOREIGN})
    # The usual reply, above a marked quote, spares the judge looking for its letter.
    usual = own and on_top and not unclear and not marks & {Mark.FOREIGN, Mark.DOUBTFUL}
    apart = marks <= {Mark.OWN} or (usual and has_quote)
    return BodyWords(own, unclear, everything, on_top, () if apart else layout_of(lines), has_quote)


def _letters(text: str) -> str:
    """Only ASCII's: one version may have lost the others, or have a link's target written out."""
    return re.sub(r"<(?:https?|mailto|tel):[^<>\s]{1,2000}>|[^A-Za-z0-9]", "", text).lower()


def _reconciled(plain: BodyWords, html: BodyWords) -> BodyWords:
    """The HTML is what the sender saw, and is not wrapped. What only one version has is unclear."""
    if not html.everything.strip():
        return plain
    in_plain, in_html = [_letters(x) for x in plain.orders], [_letters(x) for x in html.orders]
    if in_plain == in_html:
        return html
    same_words = "".join(in_plain) == "".join(in_html)
    if same_words and len(in_plain) > len(in_html) and max(map(len, plain.orders)) < 55:
        return plain  # the HTML lacks its line breaks
    if not in_html:
        prose = _letters(" ".join(line.text for line in html.own))
        strays = [order for order in plain.orders if _letters(order) not in prose]
        return replace(html, unclear=html.unclear or strays)
    only_html = _missing_from_plain(html, plain)
    own = [line for line in html.own if line.text not in only_html]
    unclear = [*html.unclear, *sorted(only_html), *_missing_from_html(plain, html)]
    doubted = {OWN + line.typed for line in html.own if line.text in only_html}
    layout = tuple(line for line in html.layout if line not in doubted)
    return replace(html, own=own, unclear=unclear, layout=layout)


def _missing_from_plain(html: BodyWords, plain: BodyWords) -> set[str]:
    """The HTML's orders that the plain text lacks, or has only in a quote."""
    rows = plain.everything.split("\n")
    everything = _letters(plain.everything)
    unquoted = _letters("\n".join(row for row in rows if not row.startswith(">")))
    absent = [order for order in html.orders if _letters(order) not in unquoted]
    return {order for order in absent if plain.orders or _letters(order) in everything}


def _missing_from_html(plain: BodyWords, html: BodyWords) -> list[str]:
    """The plain text's orders that the HTML lacks, or has as a whole line of a quote."""
    everything = _letters(html.everything)
    taken = {_letters(text) for text in (*html.orders, *html.unclear)}
    passed_over = {_letters(row) for row in html.everything.split("\n")} - taken
    pairs = ((order, _letters(order)) for order in plain.orders)
    return [
        order for order, letters in pairs if letters not in everything or letters in passed_over
    ]


def _orders_in_attachments(mail: Part) -> list[str]:
    """A sender whose orders are all in a text file is asked about them."""
    notes = [part for part in mail.walk() if part.type == PLAIN and part.is_attachment]
    small = [part for part in notes if part.size <= _NOTES_BYTES][:3]
    lines = [line for part in small for line in plain_lines(part.text())]
    return [line.text for line in lines if line.mark is Mark.OWN and line.is_order]
