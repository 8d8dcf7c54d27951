"""The mail helpers that were replaced, called as a program written against f140386 would."""

import email
import email.policy

from pbem.channels.mail.compose import text_part
from pbem.channels.mail.local import LocalChannel
from pbem.channels.mail.reading import charsets
from tests.channels.mail.support import JUDGE, outgoing


def test_text_part_completes_a_mail():
    raw = b"MIME-Version: 1.0\r\n" + text_part(subtype="html", text="<p>Köln\r\n= 1")
    message = email.message_from_bytes(raw, policy=email.policy.default)
    assert message.get_all("MIME-Version") == ["1.0"]
    assert message.get_content_type() == "text/html"
    assert message.get_content() == "<p>Köln\r\n= 1\r\n"


def test_charsets_still_give_text():
    assert charsets.decode("Köln".encode()) == "Köln"
    assert charsets.decode(data="Köln".encode("cp850"), charset="cp850") == "Köln"
    assert charsets.decode_header("=?utf-8?q?K=C3=B6ln?=") == "Köln"
    assert charsets.from_base64(b"YmlkIDIwCg") == b"bid 20\n"
    assert charsets.from_quoted_printable(b"K=F6ln") == b"K\xf6ln"
    assert charsets.tidy(charsets.visible("bid\xa0\u200b20\r\n")) == "bid 20\n"


def test_mail_for_lists_an_addresses_mail_oldest_first(tmp_path):
    channel = LocalChannel(tmp_path, JUDGE)
    for token in ("first", "second"):
        channel.send(outgoing(token=token))
    found = channel.mail_for(address="Ann@example.org")
    assert [mail.message_id for mail in found] == ["<first@example.org>", "<second@example.org>"]
    assert channel.mail_for("bob@example.org") == []
