"""The player's side: open one of the judge's mails, and answer it as a mail program would."""

import base64
import uuid
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import format_datetime, parsedate_to_datetime

from pbem.addresses import normal_address
from pbem.channels.mail.addresses import domain_of
from pbem.channels.mail.compose import as_bytes, header_text, mailbox, mime_text
from pbem.channels.mail.reading.mime import Part, parse
from pbem.messages import Picture


@dataclass(frozen=True)
class LocalMail:
    id: str
    recipient: str
    recipient_name: str
    subject: str
    date: datetime
    text: str
    html: str | None
    pictures: tuple[Picture, ...]
    message_id: str
    reply_to: str
    raw: bytes

    def html_with_pictures(self) -> str | None:
        """The HTML for a browser, which knows no `cid:`."""
        html = self.html
        for picture in self.pictures:
            url = f"data:image/png;base64,{base64.b64encode(picture.png).decode()}"
            html = html and html.replace(f"cid:{picture.filename}", url)
        return html


def open_mail(raw: bytes, id: str = "") -> LocalMail:
    mail = parse(raw)
    texts = {part.type: part.text() for part in mail.walk() if part.type.startswith("text/")}
    return LocalMail(
        id=id,
        recipient=mail.addresses("to")[0],
        recipient_name=mail.display_name("to"),
        subject=mail.subject,
        date=parsedate_to_datetime(mail.header("date")),
        text=texts.get("text/plain", ""),
        html=texts.get("text/html"),
        pictures=tuple(_picture(part) for part in mail.walk() if part.type == "image/png"),
        message_id=mail.header("message-id"),
        reply_to=(mail.addresses("reply-to") or mail.addresses("from"))[0],
        raw=raw,
    )


def reply_to(raw: bytes, text: str, sender: str | None = None) -> bytes:
    """`text` above a quote of the mail, from its recipient unless `sender` says otherwise."""
    mail, original = open_mail(raw), parse(raw)
    author = f"{original.display_name('from')} <{original.addresses('from')[0]}>"
    quote = "\n".join(f"> {line}".rstrip() for line in mail.text.splitlines())
    body = f"{text.rstrip()}\n\nOn {mail.date:%a, %d %b %Y at %H:%M}, {author} wrote:\n{quote}"
    subject = mail.subject if mail.subject.startswith("Re: ") else f"Re: {mail.subject}"
    references = "\r\n ".join([*original.header("references").split(), mail.message_id])
    threading = f"In-Reply-To: {mail.message_id}\r\nReferences: {references}\r\n"
    name = "" if sender else mail.recipient_name
    fresh = fresh_mail(sender or mail.recipient, mail.reply_to, body, subject, name)
    return threading.encode() + fresh


def fresh_mail(sender: str, to: str, text: str, subject: str = "", name: str = "") -> bytes:
    author, recipient = normal_address(sender), normal_address(to)
    if author is None or recipient is None:
        raise ValueError(f"{(to if author else sender)!r} is not a mail address")
    headers = [
        f"From: {mailbox(name, author)}",
        f"To: {recipient}",
        f"Subject: {header_text(subject)}",
        f"Date: {format_datetime(datetime.now(UTC))}",
        f"Message-ID: <{uuid.uuid4()}@{domain_of(author)}>",
    ]
    return as_bytes(headers, mime_text("plain", text))


def _picture(part: Part) -> Picture:
    return Picture(part.filename, part.content(), inline=not part.is_attachment)
