"""A letter and its envelope as RFC 5322 bytes.

The bytes are put together here: the standard library's generator takes many times as long.
"""

import base64
import binascii
import hashlib
import re
from collections.abc import Sequence
from email.utils import format_datetime
from urllib.parse import quote

from pbem.addresses import normal_address
from pbem.channels.mail.addresses import domain_of, with_tag
from pbem.channels.mail.keys import is_reply_key, seat_key_in
from pbem.config.mail import MailIdentity
from pbem.messages import Letter, Outgoing, Picture, Undeliverable

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,400}>")
_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]+")
_ENCODED_WORD_BYTES = 39  # keeps a line with its header's name within RFC 2047's 76 characters


def own_address(judge: MailIdentity) -> str:
    return normal_address(judge.address) or judge.address


def message_id(token: str, judge: MailIdentity) -> str:
    return f"<{quote(token, safe='')}@{domain_of(own_address(judge))}>"


def recipient_of(outgoing: Outgoing) -> str:
    address = normal_address(outgoing.recipient)
    if address is None:
        raise Undeliverable(f"{outgoing.recipient!r} is not a mail address")
    return address


def compose(outgoing: Outgoing, judge: MailIdentity) -> bytes:
    """The same bytes on every retry. Raises `Undeliverable` if the recipient is no address."""
    address = own_address(judge)
    keyed = judge.plus_addressing and is_reply_key(outgoing.token)
    reply_to = with_tag(address, outgoing.token) if keyed else address
    headers = [
        f"From: {mailbox(judge.name, address)}",
        f"To: {mailbox(outgoing.recipient_name, recipient_of(outgoing))}",
        *([f"Reply-To: {mailbox(judge.name, reply_to)}"] if keyed else []),
        f"Subject: {header_text(outgoing.letter.subject)}",
        f"Date: {format_datetime(outgoing.created_at)}",
        f"Message-ID: {message_id(outgoing.token, judge)}",
        *_threading(outgoing, judge),
        f"Auto-Submitted: {'auto-replied' if outgoing.in_reply_to else 'auto-generated'}",
        "X-Auto-Response-Suppress: OOF, AutoReply, DR, RN, NRN",  # not "All": bounces are wanted
        f"X-Loop: {address}",
        *_unsubscribing(outgoing, reply_to),
        f"Content-Language: {quote(outgoing.language.replace('_', '-'))}",
        "MIME-Version: 1.0",
    ]
    return "\r\n".join([*headers, ""]).encode() + _body(outgoing.letter)


def header_text(text: str) -> str:
    """Any text as a header's value: one logical line, that decodes to nothing but itself."""
    text = _one_line(text)
    if not text.isascii() or "=?" in text or any(len(word) > 70 for word in text.split()):
        return _encoded_words(text)
    lines = [""]
    for word in text.split():
        if lines[-1] and len(lines[-1]) + len(word) > 68:
            lines.append("")
        lines[-1] += f" {word}"
    return "\r\n".join(lines)[1:]


def mailbox(name: str, address: str) -> str:
    name = _one_line(name)[:100]
    if not name:
        return f"<{address}>"
    if not name.isascii() or "=?" in name:
        return f"{_encoded_words(name)}\r\n <{address}>"
    escaped = name.replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}" <{address}>'


def _one_line(text: str) -> str:
    return _CONTROLS.sub(" ", text).strip()


def _encoded_words(text: str) -> str:
    chunks = [b""]
    for character in text:
        encoded = character.encode()
        if len(chunks[-1]) + len(encoded) > _ENCODED_WORD_BYTES:
            chunks.append(b"")
        chunks[-1] += encoded
    return "\r\n ".join(f"=?utf-8?b?{base64.b64encode(chunk).decode()}?=" for chunk in chunks)


def _threading(outgoing: Outgoing, judge: MailIdentity) -> list[str]:
    references = []
    if outgoing.thread_key:
        digest = hashlib.sha256(outgoing.thread_key.encode()).hexdigest()[:20]
        references.append(message_id(f"thread.{digest}", judge))
    if outgoing.in_reply_to and _MESSAGE_ID.fullmatch(outgoing.in_reply_to):
        references.append(outgoing.in_reply_to)
    if not references:
        return []
    return [f"In-Reply-To: {references[-1]}", "References: " + "\r\n ".join(references)]


def _unsubscribing(outgoing: Outgoing, reply_to: str) -> list[str]:
    seat_key = seat_key_in(outgoing.letter.subject)
    subject = f"stop [{seat_key}]" if seat_key else "stop"
    mailto = f"<mailto:{quote(reply_to, safe='@+')}?subject={quote(subject)}>"
    url = quote(outgoing.unsubscribe_url or "", safe=":/?#[]@!$&'()*+;=%")
    if not url.startswith(("https://", "http://")):
        return [f"List-Unsubscribe: {mailto}"]
    headers = [f"List-Unsubscribe: <{url}>,\r\n {mailto}"]
    if url.startswith("https://"):  # RFC 8058 allows nothing else
        headers.append("List-Unsubscribe-Post: List-Unsubscribe=One-Click")
    return headers


def _body(letter: Letter) -> bytes:
    body = text_part("plain", letter.text)
    shown = [picture for picture in letter.pictures if picture.inline and letter.html]
    if letter.html:
        page = text_part("html", letter.html)
        if shown:
            pictures = [_picture_part(picture, "inline") for picture in shown]
            page = _multipart("related", [page, *pictures], '; type="text/html"')
        body = _multipart("alternative", [body, page])
    attached = [_picture_part(each, "attachment") for each in letter.pictures if each not in shown]
    return _multipart("mixed", [body, *attached]) if attached else body


def text_part(subtype: str, text: str) -> bytes:
    lines = text.replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace")
    encoded = binascii.b2a_qp(lines if lines.endswith(b"\n") else lines + b"\n")
    headers = f"Content-Type: text/{subtype}; charset=utf-8\r\n"
    headers += "Content-Transfer-Encoding: quoted-printable\r\n\r\n"
    return headers.encode() + encoded.replace(b"\n", b"\r\n")


def _picture_part(picture: Picture, disposition: str) -> bytes:
    name = re.sub(r"[^A-Za-z0-9._@-]", "_", picture.filename)
    headers = f'Content-Type: image/png; name="{name}"\r\nContent-ID: <{name}>\r\n'
    headers += f'Content-Disposition: {disposition}; filename="{name}"\r\n'
    headers += "Content-Transfer-Encoding: base64\r\n\r\n"
    return headers.encode() + base64.encodebytes(picture.png).replace(b"\n", b"\r\n")


def _multipart(subtype: str, parts: Sequence[bytes], parameters: str = "") -> bytes:
    boundary = f"=_{subtype}"  # neither quoted-printable nor base64 can contain "=_"
    header = f'Content-Type: multipart/{subtype}; boundary="{boundary}"{parameters}\r\n'
    delimiter = f"\r\n--{boundary}".encode()
    return (delimiter + b"\r\n").join([header.encode(), *parts]) + delimiter + b"--\r\n"
