"""What providers do to the judge's mail. The samples are model-written after published ones."""

import email
import re

import pytest

from pbem.channels.mail.compose import compose
from pbem.config.mail import MailIdentity
from tests.channels.mail.support import KEY, OLD_KEY, SEAT, mail, multipart, outgoing, read

NO_PLUS = MailIdentity("judge@example.org", plus_addressing=False)
THEIRS = "<0100-abc@email.amazonses.example>"
DAEMON = {"From": "MAILER-DAEMON@example.org", "Subject": "Delivery Status Notification (Failure)"}


def as_relayed(judge, *dropped, **changes):
    """The judge's mail after a provider has replaced its Message-ID."""
    sent = email.message_from_bytes(compose(outgoing(thread_key="seat", **changes), judge))
    sent.replace_header("Message-ID", THEIRS)
    for name in dropped:
        del sent[name]
    return sent


def report(status, diagnostic="", returned=f"Message-ID: <{KEY}@example.org>", action="failed"):
    fields = f"Final-Recipient: rfc822; ann@example.org\nAction: {action}\nStatus: {status}"
    return multipart(
        "report; report-type=delivery-status",
        ("text/plain", "Sorry."),
        ("message/delivery-status", f"{fields}\nDiagnostic-Code: smtp; {diagnostic}"),
        ("message/rfc822", returned),
        **DAEMON,
    )


@pytest.mark.parametrize("in_reply_to", [THEIRS, None])
@pytest.mark.parametrize("answers", ["<anns@example.org>", None])
def test_a_reply_brings_back_the_key_of_a_replaced_message_id(in_reply_to, answers):
    references = f"{as_relayed(NO_PLUS, in_reply_to=answers)['References']} {THEIRS}"
    reply = mail("pass", References=references, In_Reply_To=in_reply_to)
    assert read(reply, NO_PLUS).reply_keys == (KEY,)


@pytest.mark.parametrize(
    ("references", "parent"),
    [
        (f"<key.{OLD_KEY}@example.org> {THEIRS} <anns@example.org>", "<anns@example.org>"),
        (f"<key.{OLD_KEY}@example.org> {THEIRS}", "<anns@example.org>"),
        (f"<key.{OLD_KEY}@elsewhere.example> {THEIRS}", THEIRS),
    ],
)
def test_only_the_mail_replied_to_lends_its_key(references, parent):
    assert read(mail("pass", References=references, In_Reply_To=parent)).reply_keys == ()


@pytest.mark.parametrize("kept", ["References", "Reply-To", "List-Unsubscribe"])
def test_a_bounce_shows_the_key_in_any_returned_header(kept):
    dropped = {"References", "Reply-To", "List-Unsubscribe"} - {kept}
    returned = as_relayed(MailIdentity("judge@example.org"), *dropped).as_string()
    incoming = read(report("5.1.1", returned=returned))
    assert (incoming.reply_keys, incoming.bounced) == ((KEY,), ("ann@example.org",))


def test_a_bounce_shows_the_key_in_the_original_message_id():
    returned = f"Message-ID: {THEIRS}\nX-Microsoft-Original-Message-ID:\n <{KEY}@example.org>"
    assert read(report("5.1.1", returned=returned)).reply_keys == (KEY,)


def test_gmails_limit_notice_names_the_mail_and_blames_no_recipient():
    words = "You have reached a limit for\nsending mail. Your message was not sent."
    incoming = read(mail(words, In_Reply_To=f"<{KEY}@example.org>", **DAEMON))
    assert (incoming.kind, incoming.reply_keys, incoming.bounced) == ("bounce", (KEY,), ())
    assert incoming.unsent == "reached a limit for sending"


@pytest.mark.parametrize(
    ("status", "diagnostic", "blames_the_sender"),
    [
        ("5.7.705", "550 5.7.705 Access denied, tenant has exceeded threshold", True),
        ("5.7.708", "550 5.7.708 Access denied, traffic not accepted from this IP", True),
        ("5.1.8", "550 5.1.8 Access denied, bad outbound sender", True),
        ("5.0.0", "550 5.4.5 Daily user sending limit exceeded", True),
        ("5.0.0", "Domain example.org has exceeded the max emails per hour (100/100)", True),
        ("5.7.703", "550 5.7.703 messages to ann@example.org are blocked", False),
        ("5.2.2", "552 5.2.2 Quota exceeded", False),
        ("5.1.1", "550 unknown user at 192.5.4.5 (version 5.4.5.1)", False),
    ],
)
def test_whom_a_bounce_blames(status, diagnostic, blames_the_sender):
    incoming = read(report(status, diagnostic))
    assert bool(incoming.unsent) is blames_the_sender
    assert incoming.bounced == (() if blames_the_sender else ("ann@example.org",))


def test_a_delayed_mail_is_still_on_its_way():
    assert read(report("4.4.5", "sending limit exceeded", action="delayed")).unsent is None


def test_table_talk_in_a_returned_mail_blames_nobody():
    returned = f"Message-ID: <{KEY}@example.org>\n\nBob says: 5.7.705"
    prose = mail(f"It failed.\n\n{returned}", X_Failed_Recipients="ann@example.org", **DAEMON)
    for raw in (prose, report("5.1.1", returned=returned)):
        assert (read(raw).unsent, read(raw).bounced) == (None, ("ann@example.org",))


@pytest.mark.parametrize(
    "mark", [{"List_Id": "<a.example.org>"}, {"List_Unsubscribe": "<x>"}, {"Precedence": "list"}]
)
def test_list_mail_is_read_only_with_a_key_and_from_a_person(mark):
    for key in ({"In_Reply_To": f"<{KEY}@example.org>"}, {"Subject": f"Re: Tuesday [{SEAT}]"}):
        incoming = read(mail("pass", **mark, **key))
        assert (incoming.text, incoming.listed) == (("pass",), True)
        assert read(mail("pass", Auto_Submitted="auto-replied", **mark, **key)).text == ()
    assert read(mail("pass", **mark)).kind == "auto-reply"


RECEIVED = "Received: from mail.example.org by mx\n"
PROVIDERS = {
    "*.icloud.com": f"""{RECEIVED}\
Authentication-Results: bimi.icloud.com; bimi=skipped reason="insufficient dmarc"
X-ARC-Info: policy=fail; arc=none
Authentication-Results: arc.icloud.com; arc=none
Authentication-Results: dmarc.icloud.com; dmarc=pass header.from=example.org
Authentication-Results: dkim-verifier.icloud.com;
\tdkim=pass (2048-bit key) header.d=example.org header.i=@example.org header.b=AbCd
Received-SPF: pass
{RECEIVED}""",
    "*.messagingengine.com": f"""{RECEIVED}\
Authentication-Results: phl-mx-04.messagingengine.com;
    x-csa=none; x-ptr=pass smtp.helo=mail.example.org policy.ptr=mail.example.org
Authentication-Results: phl-mx-04.messagingengine.com; bimi=skipped (Not at enforcement)
Authentication-Results: phl-mx-04.messagingengine.com;
    dkim=pass (2048-bit rsa key sha256) header.d=example.org x-bits=2048;
    dmarc=pass policy.published-domain-policy=none (p=none,d=none) header.from=example.org;
    iprev=pass smtp.remote-ip=2001:db8::32f (mail.example.org)
{RECEIVED}""",
    "*.yahoo.com": f"""{RECEIVED}\
Authentication-Results: atlas206.free.mail.ne1.yahoo.com;
 dkim=pass header.i=@example.org arc_overridden_status=NOT_OVERRIDDEN;
 dmarc=pass(p=REJECT) header.from=example.org;
""",
}


def believed(headers, authserv_id):
    judge = MailIdentity("judge@example.org", authserv_id=authserv_id)
    return read(headers.encode() + mail("pass"), judge).authenticated


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_providers_verdict_counts_and_a_senders_copy_of_it_does_not(provider):
    passed = PROVIDERS[provider]
    assert believed(passed, provider)
    assert not believed(passed, "*.example.org")
    assert not believed(passed.replace(provider[1:], f".not{provider[2:]}"), provider)
    assert not believed(passed.replace("dmarc=pass", "dmarc=fail") + passed, provider)
    silent = passed.replace("dmarc=pass", "x-other=none")
    assert not believed(silent + passed.removeprefix(RECEIVED), provider)


def test_several_headers_count_only_above_a_received_header():
    assert not believed(re.sub("Received: .*\n", "", PROVIDERS["*.icloud.com"]), "*.icloud.com")


def test_microsofts_nameless_verdict_never_counts():
    header = "Authentication-Results: spf=pass smtp.mailfrom=example.org; dmarc=pass"
    for name in ("spf", "*.outlook.com"):
        assert not believed(f"{header} header.from=example.org\n", name)
