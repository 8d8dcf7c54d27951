import base64
import random
from pathlib import Path

import pytest

from pbem.channels.mail.reading import limits, read_mail, reader
from tests.channels.mail.support import JUDGE, KEY, NOW, SEAT, mail, multipart, read

KEYED = {"To": f"judge+{KEY}@example.org", "Subject": f"Re: [{SEAT}]"}
SAMPLES = [path.read_bytes() for path in sorted(Path(__file__).with_name("replies").glob("*.eml"))]
SPLINTERS = [
    *(b"\0", b"\r", b"\n", b"\n\n", b"\xff\xfe", b'"', b"(", b"<", b">", b"=?", b"?=", b"--", b"="),
    *(b"=?utf-16?b?2A?=", b"=?utf-7?q?+2AA-?=", b"=?undefined?q?a?=", b"&#xD800;", b"&#0;"),
    *(b"; charset=\0", b"; boundary=", b"<blockquote>", b"</div>", b"<pre>", b"\nFrom: ", b"@"),
    b"\nAuthentication-Results: mx.example.org; dmarc=pass header.from=",
    b"\nContent-Transfer-Encoding: base64\n",
    b"\nContent-Type: application/pkcs7-mime\n",
    b"\nX-Failed-Recipients: \n",
]


def nested(depth):
    opening = "".join(
        f"--{n}\nContent-Type: multipart/mixed; boundary={n + 1}\n\n" for n in range(depth)
    )
    return mail(f"{opening}--{depth}\n\nbid 20", "multipart/mixed; boundary=0", **KEYED)


def mutated(chance):
    raw = bytearray(chance.choice(SAMPLES))
    for _ in range(chance.randint(1, 8)):
        at, other = chance.randrange(len(raw) + 1), chance.choice(SAMPLES)
        borrowed = other[(start := chance.randrange(len(other))) : start + chance.randrange(200)]
        choices = [b"", chance.randbytes(3), borrowed, *chance.sample(SPLINTERS, 3)]
        raw[at : at + chance.choice([0, 0, 1, 40])] = chance.choice(choices)
    return bytes(raw)


@pytest.mark.parametrize(
    ("build", "code"),
    [
        (lambda: nested(5000), "mail-too-deep"),
        (lambda: mail("<div>" * 5000 + "bid 20", "text/html", **KEYED), "mail-too-deep"),
        (lambda: multipart("mixed", *[("text/plain", "a")] * 201, **KEYED), "mail-too-many-parts"),
        (lambda: mail("bid 20\n" * 1001, **KEYED), "mail-too-long"),
        (lambda: mail("> a\n" * 20_001, **KEYED), "mail-too-long"),
        (lambda: mail("<br>" * 20_001, "text/html", **KEYED), "mail-too-long"),
        (lambda: mail("a" * 2_000_001, **KEYED), "mail-too-long"),
        (lambda: mail("bid 20", **KEYED, X_Pad="a\nX-Pad: " * 50_000), "mail-too-long"),
        (lambda: mail("bid 20", "multipart/mixed; boundary=absent", **KEYED), "mail-broken"),
        (lambda: mail(b"a" * limits.MAX_MESSAGE_BYTES, **KEYED), "mail-too-large"),
    ],
)
def test_mail_past_a_limit_can_still_be_answered(build, code):
    incoming = read(build())
    assert (incoming.unreadable, incoming.text) == (code, ())
    assert (incoming.sender, incoming.reply_keys) == ("ann@example.org", (KEY,))
    assert incoming.seat_key == SEAT
    assert len(incoming.raw) <= limits.MAX_RAW_BYTES


def test_mail_just_within_the_limits_is_read():
    assert read(nested(limits.MAX_DEPTH - 1)).text == ("bid 20",)
    assert len(read(mail("bid 20\n" * limits.MAX_OWN_LINES)).text) == limits.MAX_OWN_LINES


def test_photos_are_ordinary_and_not_stored():
    content = base64.encodebytes(bytes(4_000_000)).decode()
    photo = ("image/jpeg\nContent-Transfer-Encoding: base64", content)
    incoming = read(multipart("mixed", photo, ("text/plain", "bid 20"), photo, photo))
    assert incoming.text == ("bid 20",)
    assert len(incoming.raw) < 1000
    assert read(incoming.raw).identity == incoming.identity


def check_damaged(raw, caplog):
    incoming = read_mail(raw, NOW, JUDGE)
    assert not [record for record in caplog.records if record.name == reader.__name__], raw
    assert incoming.unreadable in (None, *limits.CATALOGUE)
    words = (incoming.sender, incoming.sender_name, incoming.subject, incoming.reference or "")
    stored = "".join([*words, *incoming.text, *incoming.unclear, *incoming.bounced]).encode()
    assert not set(stored) & set(b"\0\r\n"), raw  # PostgreSQL refuses a NUL


def test_damaged_mail_never_raises_and_can_be_stored(caplog):
    chance = random.Random(5)
    for _ in range(600):
        check_damaged(mutated(chance), caplog)


@pytest.mark.parametrize("raw", [b"", b"\n", b":", b"\0" * 50, *SPLINTERS])
def test_scraps_never_raise(raw, caplog):
    check_damaged(raw, caplog)
    check_damaged(mail(raw, Subject=raw.decode("latin-1")), caplog)
