"""The sender's own words in a mail's body."""

import re
from dataclasses import dataclass

from pbem.channels.mail.reading import limits
from pbem.channels.mail.reading.html import html_lines
from pbem.channels.mail.reading.limits import Unreadable
from pbem.channels.mail.reading.lines import Line, Mark, plain_lines
from pbem.channels.mail.reading.mime import Part, parse
from pbem.channels.mail.reading.quotes import mark_quotes
from pbem.channels.mail.reading.signatures import mark_signatures
from pbem.channels.mail.reading.smime import signed_content
from pbem.channels.mail.reading.wrapping import mark_examples, mark_remainders, rejoined

PLAIN, HTML = "text/plain", "text/html"
_NOTES_BYTES = 8_000


@dataclass(frozen=True)
class Words:
    own: list[Line]
    unclear: list[str]
    everything: str = ""  # quotes too
    on_top: bool = False  # nothing of the sender's follows a quote

    @property
    def orders(self) -> list[str]:
        return [line.text for line in self.own if line.is_order]


def read_body(mail: Part) -> Words:
    """Raises `Unreadable`."""
    sender_name = mail.display_name("from")
    mail = _unwrapped(mail)
    plain, html = _shown(mail, PLAIN), _shown(mail, HTML)
    words = _words(plain, sender_name)
    if [part.start for part in plain] != [part.start for part in html]:
        words = _top_of_html(words, html, sender_name) or _reconciled(
            words, _words(html, sender_name)
        )
    if words.orders or words.unclear:
        return words
    return Words(words.own, _orders_in_attachments(mail), words.everything)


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


def _top_of_html(plain: Words, html: list[Part], sender_name: str) -> Words | None:
    """The usual reply is a few lines above a whole report, which is slow to render."""
    if not plain.on_top or not plain.orders or plain.unclear or [x.type for x in html] != [HTML]:
        return None
    top = _text(html[0], limits.MAX_TEXT_BYTES).partition("<blockquote")[0]
    words = own_words([*html_lines(top), Line(">", Mark.QUOTED)], sender_name)
    return words if words.orders == plain.orders else None


def _words(parts: list[Part], sender_name: str) -> Words:
    lines: list[Line] = []
    room = limits.MAX_TEXT_BYTES
    for part in parts:
        text = _text(part, room)
        room -= len(text)
        lines += [*_lines(part, text), Line("")]
        if len(lines) > limits.MAX_LINES:
            raise Unreadable("mail-too-long")
    return own_words(lines, sender_name)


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


def _lines(part: Part, text: str) -> list[Line]:
    if part.type == HTML:
        return html_lines(text)
    flowed = part.parameter("format").lower() == "flowed"
    return plain_lines(text, flowed=flowed, delsp=part.parameter("delsp").lower() == "yes")


def own_words(lines: list[Line], sender_name: str = "") -> Words:
    everything = "\n".join(line.text for line in lines)
    mark_quotes(lines)
    mark_signatures(lines, sender_name)
    mark_remainders(lines)
    mark_examples(lines)
    lines = [line for line in rejoined(lines) if line.text]
    own = [line for line in lines if line.mark is Mark.OWN]
    # Someone who wrote orders in the usual place did not also write into a quote or signature.
    doubted = [Mark.DOUBTFUL] + ([] if any(line.is_order for line in own) else [Mark.FOREIGN])
    suspects = [line for line in lines if line.mark in doubted]
    if len(suspects) > limits.MAX_OWN_LINES:  # people type at the top or at the bottom
        del suspects[limits.MAX_OWN_LINES // 2 : -limits.MAX_OWN_LINES // 2]
    unclear = [line for line in suspects if line.is_order]
    if Mark.FOREIGN not in doubted:
        unclear += _typed_at_the_very_end(lines)
    on_top = all(line.mark is Mark.OWN for line in lines[: len(own)])
    return Words(own, [line.typed for line in unclear], everything, on_top)


def _typed_at_the_very_end(lines: list[Line]) -> list[Line]:
    """Orders under the last sentence of an unmarked quote."""
    start = len(lines)
    while (
        start > max(len(lines) - 50, 0)
        and lines[start - 1].mark is Mark.FOREIGN
        and lines[start - 1].is_order
    ):
        start -= 1
    return lines[start:] if start and lines[start - 1].text.endswith((".", "!", "?")) else []


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text).lower()


def _reconciled(plain: Words, html: Words) -> Words:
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
        return Words(html.own, html.unclear or strays, html.everything)
    all_plain, all_html = _letters(plain.everything), _letters(html.everything)
    only_plain = [order for order in plain.orders if _letters(order) not in all_html]
    only_html = {order for order in html.orders if in_plain and _letters(order) not in all_plain}
    own = [line for line in html.own if line.text not in only_html]
    return Words(own, [*html.unclear, *sorted(only_html), *only_plain], html.everything)


def _orders_in_attachments(mail: Part) -> list[str]:
    """A sender whose orders are all in a text file is asked about them."""
    notes = [part for part in mail.walk() if part.type == PLAIN and part.is_attachment]
    small = [part for part in notes if part.size <= _NOTES_BYTES][:3]
    lines = [line for part in small for line in plain_lines(part.text())]
    return [line.text for line in lines if line.mark is Mark.OWN and line.is_order]
