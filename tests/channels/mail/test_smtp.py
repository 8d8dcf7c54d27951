import logging
import traceback
from datetime import UTC, datetime

import pytest

from pbem.channels.mail.smtp_refusals import refusal
from pbem.messages import ChannelDown, MaybeDown, TryLater, Undeliverable
from tests.channels.mail.support import KEY, SEAT, outgoing
from tests.support.mail_servers import MailServers


def fetched(channel, since):
    return [each for batch in channel.fetch({}, since, ()) for each in batch.messages]


def test_a_mail_goes_out_and_its_reply_comes_back(servers, connect):
    channel, start = connect(), datetime.now(UTC)
    reference = channel.send(outgoing())
    (letter,) = servers.mail_for("ann@example.org")
    servers.reply(letter, "bid 20")
    (reply,) = fetched(channel, start)
    assert letter.message_id == reference
    assert (reply.text, reply.reply_keys, reply.seat_key) == (("bid 20",), (KEY,), SEAT)


def test_one_connection_serves_many_mails_and_is_made_again(servers, connect):
    channel = connect(smtp={"security": "starttls", "port": servers.smtp_starttls_port})
    for address in ("ann@example.org", "jörg@example.org"):
        channel.send(outgoing(address))
    assert servers.logins == 1
    servers.stop_smtp()
    servers.start_smtp()
    channel.send(outgoing("bob@example.org"))
    assert [to for to, _ in servers.sent] == [
        "ann@example.org",
        "jörg@example.org",
        "bob@example.org",
    ]
    servers.stop_smtp()
    with pytest.raises(ChannelDown):
        channel.send(outgoing())


def test_sending_goes_on_after_each_kind_of_refusal(servers, connect):
    channel = connect()
    for stage, answer, error in [
        ("AUTH", "535 5.7.8 Username and Password not accepted", ChannelDown),
        ("MAIL", "553 5.7.1 Not your address", ChannelDown),
        ("RCPT", "550 5.1.1 No such user", Undeliverable),
        ("RCPT", "450 4.2.0 Greylisted", TryLater),
        ("DATA", "550 5.4.5 Daily user sending limit exceeded", ChannelDown),
        ("DATA", f"451 4.3.0 Could not queue <{KEY}@example.org>", TryLater),
    ]:
        servers.refuse, before = {stage: answer}, len(servers.sent)
        with pytest.raises(error, match=answer[:9]) as raised:
            channel.send(outgoing())
        assert KEY not in str(raised.value)
        servers.refuse = {}
        channel.send(outgoing())
        assert len(servers.sent) == before + 1


def test_nothing_is_sent_to_a_server_that_is_not_trusted(servers, connect):
    for port in ({}, {"security": "starttls", "port": servers.smtp_starttls_port}):
        with pytest.raises(ChannelDown, match="not trusted"):
            connect(smtp={"ca_file": None, **port}).send(outgoing())
    assert (servers.logins, servers.sent) == (0, [])


def test_an_odd_password_works_and_reaches_no_log_or_error(tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    password, start = 'Köln "secret" \\ %s', datetime.now(UTC)
    with MailServers(tmp_path, password=password) as servers:
        channel = servers.channel()
        channel.send(outgoing("judge@example.org"))
        assert len(fetched(channel, start)) == 1
        channel.close()
        servers.refuse = {"AUTH": f"535 {password} is wrong"}
        with pytest.raises(ChannelDown) as raised:
            channel.send(outgoing())
    told = caplog.text + "".join(traceback.format_exception(raised.value))
    assert "*** is wrong" in told
    assert not [secret for secret in ('"secret"', "AGp1ZGdl", KEY) if secret in told]


@pytest.mark.parametrize(
    ("stage", "answer", "error"),
    [
        ("RCPT", "550 5.4.5 Daily user sending quota exceeded.", ChannelDown),
        ("RCPT", "450 4.2.1 Peak SMTP relay limit exceeded for customer.", ChannelDown),
        ("RCPT", "421 4.7.0 Try again later, closing connection.", ChannelDown),
        ("RCPT", "550 5.7.1 Sending quota exceeded", ChannelDown),
        ("RCPT", "554 5.7.1 <ann@example.org>: Relay access denied", ChannelDown),
        ("RCPT", "553 5.7.1 <j@example.org>: Sender address rejected: not owned", ChannelDown),
        ("RCPT", "550 Domain has exceeded the max emails per hour", ChannelDown),
        ("RCPT", "530 5.7.0 Authentication Required", ChannelDown),
        (
            "DATA",
            "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException",
            ChannelDown,
        ),
        ("DATA", "554 5.2.252 SendAsDenied", ChannelDown),
        ("DATA", "550 5.1.8 Access denied, bad outbound sender", ChannelDown),
        ("DATA", "454 Throttling failure: Maximum sending rate exceeded.", ChannelDown),
        ("MAIL", "550 5.1.1 No such sender", ChannelDown),
        ("RCPT", "450 4.2.1 The user is receiving mail at a rate that prevents delivery", TryLater),
        ("RCPT", "552 5.2.2 The account that you tried to reach is over quota", TryLater),
        ("DATA", "552 5.3.4 Message size limit exceeded", TryLater),
        ("DATA", "554 5.7.1 Message rejected as spam", TryLater),
        (
            "RCPT",
            "550 5.1.1 <quota@example.org>: User unknown in relay recipient table",
            Undeliverable,
        ),
        ("RCPT", "550 <author@example.org> is unknown", Undeliverable),
        ("RCPT", "553 5.1.3 The recipient address is not valid", Undeliverable),
        ("DATA", "550 5.1.1 No such user", Undeliverable),
    ],
)
def test_refusals_are_sorted_by_whose_fault_they_are(stage, answer, error):
    expected = MaybeDown if error is ChannelDown and stage != "MAIL" else error
    assert type(refusal(stage, int(answer[:3]), answer[4:])) is expected
