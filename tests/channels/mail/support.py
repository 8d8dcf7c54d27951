"""Small mails for tests."""

from datetime import UTC, datetime

from pbem.channels.mail.reading import read_mail
from pbem.config.mail import MailIdentity
from pbem.messages import Letter, Outgoing
from pbem.orders.language import looks_like_order

NOW = datetime(2026, 3, 10, 18, 5, tzinfo=UTC)
JUDGE = MailIdentity("judge@example.org", authserv_id="mx.example.org")
KEY, OLD_KEY, SEAT = "abcdefghijklmnopqrstuv23", "zyxwvutsrqponmlkjihgfe76", "seatkey23456"

# Unlike the judge's real mail, this is full of orders, so that a leaking quote shows.
REPORT = """Round 3. It is your turn, Ann.

Some things to write

BID 15
PASS
BUILD Essen

Your deadline is Thursday."""
QUOTED = "\n".join(f"> {line}" for line in REPORT.splitlines())
HTML_REPORT = REPORT.replace("\n", "<br>\n")
WROTE = "On Tue, Mar 10, 2026 at 6:05 PM Power Grid Judge <judge@example.org> wrote:"


def mail(body="", content_type="text/plain; charset=utf-8", **headers):
    """`In_Reply_To="x"` sets that header, and None leaves one out."""
    fields = {
        "From": "Ann <ann@example.org>",
        "To": "judge@example.org",
        "Subject": "Re: Tuesday",
        "Date": "Tue, 10 Mar 2026 19:42:07 +0100",
        "Message_ID": "<1@example.org>",
        "Content_Type": content_type,
        **headers,
    }
    lines = [f"{k.replace('_', '-')}: {v}\n" for k, v in fields.items() if v is not None]
    return "".join([*lines, "\n"]).encode() + (body.encode() if isinstance(body, str) else body)


def multipart(subtype, *parts, **headers):
    """Each part is its content type, with any further header lines, and its body."""
    body = "".join(f"--edge\nContent-Type: {head}\n\n{text}\n" for head, text in parts)
    return mail(f"{body}--edge--\n", f"multipart/{subtype}; boundary=edge", **headers)


def read(raw, judge=JUDGE):
    return read_mail(raw, NOW, judge)


def orders(raw):
    incoming = read(raw)
    assert (incoming.kind, incoming.unreadable) == ("orders", None)
    return [line for line in incoming.text if looks_like_order(line)]


def outgoing(recipient="ann@example.org", letter=None, **changes):
    letter = letter or Letter(f"Tuesday [{SEAT}]", "Your turn.", "<p>Your turn.</p>")
    fields = {"recipient_name": "Ann", "token": KEY, "created_at": NOW, **changes}
    return Outgoing(recipient=recipient, letter=letter, **fields)
