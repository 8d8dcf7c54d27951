import email
import email.policy
from urllib.parse import unquote

import pytest

from pbem.channels.mail.compose import compose
from pbem.channels.mail.player_side import fresh_mail
from pbem.config.mail import MailIdentity
from pbem.messages import Letter, Picture, Undeliverable
from tests.channels.mail.support import JUDGE, KEY, SEAT, outgoing, read


def parsed(notice, judge=JUDGE):
    raw = compose(notice, judge)
    assert raw.isascii()
    assert b"\n" not in raw.replace(b"\r\n", b"")
    assert max(map(len, raw.splitlines())) < 200
    message = email.message_from_bytes(raw, policy=email.policy.default)
    assert not [defect for part in message.walk() for defect in part.defects]
    return message


def test_key_is_in_message_id_and_reply_to():
    message = parsed(outgoing())
    assert message["Message-ID"] == f"<{KEY}@example.org>"
    assert message["Reply-To"].addresses[0].addr_spec == f"judge+{KEY}@example.org"
    assert message["Auto-Submitted"] == "auto-generated"
    assert (
        parsed(outgoing(), MailIdentity("judge@example.org", plus_addressing=False))["Reply-To"]
        is None
    )


def test_a_seats_mail_threads():
    first = parsed(outgoing(thread_key="seat 1"))
    answer = parsed(outgoing(thread_key="seat 1", in_reply_to="<1@example.org>"))
    own_key = f"<key.{KEY}@example.org>"
    assert answer["References"].split() == [first["In-Reply-To"], "<1@example.org>", own_key]
    assert (answer["In-Reply-To"], answer["Auto-Submitted"]) == ("<1@example.org>", "auto-replied")
    assert parsed(outgoing(thread_key="seat 2"))["References"] != first["References"]


@pytest.mark.parametrize(
    "text",
    ['Ann "the \\ Bid" <x@example.org>, Bob', "Jörg", "=?utf-8?q?x?=", "a\r\nBcc: x@example.org"],
)
def test_names_and_subjects_stay_text(text):
    subject = f"{text} " * 8 + "x" * 90
    notice = outgoing(letter=Letter(subject, "Hello"), recipient_name=text, in_reply_to=text)
    message = parsed(notice)
    (recipient,) = message["To"].addresses
    assert (recipient.display_name.split(), recipient.addr_spec) == (
        text.split(),
        "ann@example.org",
    )
    assert message["Subject"].split() == subject.split()
    assert (message["Bcc"], message["In-Reply-To"]) == (None, None)


def test_text_html_and_pictures_survive():
    text = ".\nFrom Köln = é \n--=_mixed\n" + "long " * 300 + "\n"
    pictures = (Picture("map.png", b"\x89PNG1", True), Picture("big.png", b"\x89PNG2", False))
    message = parsed(outgoing(letter=Letter("Hi", text, '<img src="cid:map.png">', pictures)))
    parts = list(message.walk())
    subtypes = [part.get_content_subtype() for part in parts]
    assert subtypes == ["mixed", "alternative", "plain", "related", "html", "png", "png"]
    assert parts[2].get_content().replace("\r\n", "\n") == text
    assert (parts[5]["Content-ID"], parts[5].get_content()) == ("<map.png>", b"\x89PNG1")
    assert (parts[6].get_filename(), parts[6].is_attachment()) == ("big.png", True)


def test_one_click_unsubscribing_needs_https():
    message = parsed(outgoing(unsubscribe_url="https://judge.example.org/stop/a"))
    assert message["List-Unsubscribe"].startswith("<https://judge.example.org/stop/a>")
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert parsed(outgoing(unsubscribe_url="http://127.0.0.1/a"))["List-Unsubscribe-Post"] is None


def test_unsubscribing_by_mail_reads_as_stop_with_both_keys():
    address, _, query = parsed(outgoing())["List-Unsubscribe"][8:-1].partition("?subject=")
    incoming = read(fresh_mail("ann@example.org", address, "", unquote(query)))
    assert (incoming.text, incoming.reply_keys, incoming.seat_key) == (("stop",), (KEY,), SEAT)


def test_international_domain_goes_in_ascii():
    assert "o'neil@xn--bcher-kva.example" in parsed(outgoing("O'Neil@bücher.example"))["To"]


def test_address_outside_ascii_is_not_encoded():
    assert "<jörg@example.org>".encode() in compose(outgoing("Jörg@example.org"), JUDGE)


def test_a_retry_sends_the_same_bytes():
    assert compose(outgoing(), JUDGE) == compose(outgoing(), JUDGE)


@pytest.mark.parametrize("address", ["ann", "a@example.org, b@example.org", "a@b\r\nRCPT TO:<c@d>"])
def test_no_address_is_undeliverable(address):
    with pytest.raises(Undeliverable):
        compose(outgoing(address), JUDGE)
