"""A failure is that recipient's until mail to others fails too."""

from datetime import datetime, timedelta

import pytest

from pbem.channels.mail import smtp
from pbem.courier import threads
from pbem.judge.upkeep.health import health
from pbem.messages import ChannelDown, TryLater
from pbem.store.games import Seat
from pbem.store.operations import Alert
from pbem.store.people import Address
from pbem.store.post import QUEUED, Notice
from pbem.worker import Worker
from tests.support.club import address, flat, refuse

ORDERS = "auction 4\nelse pass"
QUOTA = "550 5.4.5 Daily user sending limit exceeded"
REFUSALS = {
    ("RCPT", "eve@example.org"): "550 Mailbox quota exceeded",
    ("DATA", "fay@example.org"): "552 5.2.2 Quota exceeded",
    ("RCPT", "gus@example.org"): "550 5.7.1 This account is suspended",
    ("DATA", "hal@example.org"): "554 Message rejected: Email address is not verified.",
    ("RCPT", "ida@example.org"): "421 4.7.0 Try again later",
}


def problems(club):
    with club.judge.reading() as desk:
        return health(desk)["problems"]


def open_alerts(club):
    return [alert.code for alert in club.rows(Alert) if alert.open]


def hours_left(club):
    return round(
        (datetime.fromisoformat(club.show()["deadline"]) - club.clock()) / timedelta(hours=1)
    )


def test_refused_recipients_stop_neither_mail_nor_deadlines_of_other_games(smtp_club, servers):
    club, servers.refuse_for = smtp_club, REFUSALS
    club.create("Unlucky", ["Eve", "Fay", "Gus", "Hal", "Ida"])
    club.create()
    assert [len(club.mail(name)) for name in ("Ann", "Bob")] == [1, 1]
    assert (club.wait("49h"), problems(club)) == ([], [])
    assert (club.show()["round"], club.show("Unlucky")["round"]) == (2, 1)
    assert not any(one.bounced_at for one in club.rows(Address))


def test_strangers_whose_mail_is_refused_do_not_stop_a_quiet_judges_deadlines(smtp_club, servers):
    club, servers.refuse_for = smtp_club, REFUSALS
    club.create()
    for name in ("Eve", "Fay", "Gus"):
        club.write(name, "help", tick=False)
    assert "Cannot send mail" in club.tick()[0]
    assert club.wait("49h") == []
    assert (club.show()["round"], problems(club)) == (2, [])


def test_when_all_are_refused_nobody_times_out_or_counts_as_bounced(smtp_club, servers):
    club = smtp_club
    club.create()
    club.wait("10h")
    club.create("Other", ["Cat", "Dan"])
    servers.refuse = {"DATA": QUOTA}
    club.reply("Cat", ORDERS, tick=False)
    club.reply("Dan", ORDERS)
    for _ in range(6):
        club.wait("1d")
    assert (problems(club), open_alerts(club)) == (["cannot-send"], ["mail-refused"])
    servers.refuse = {}
    assert (club.tick(), problems(club), open_alerts(club)) == ([], [], [])
    assert (hours_left(club), {seat.misses for seat in club.rows(Seat)}) == (38, {0})
    assert not club.rows(Notice, Notice.state == QUEUED)


def test_what_a_channel_calls_an_outage_is_one_recipients_if_the_next_is_served(club, monkeypatch):
    refuse(monkeypatch, club, "send", ChannelDown("broken"), only="Cat")
    club.create("Unlucky", ["Cat", "Dan"])
    club.create()
    club.wait("49h")
    assert club.show()["round"] == 2


def test_the_log_gives_a_refusals_reason_once_and_without_the_address(club, monkeypatch, caplog):
    refuse(monkeypatch, club, "send", TryLater("550 bob@example.org is over quota"), only="Bob")
    club.create()
    club.wait("1h")
    assert caplog.text.count("must wait: 550 the recipient is over quota") == 1


def test_a_long_deferral_is_told_to_the_moderator_and_the_table_once(make_club, monkeypatch):
    club = make_club(judge={"moderator": "mod@example.org"})
    refuse(monkeypatch, club, "send", TryLater("452 4.2.2 over quota"), only="Bob")
    club.create()
    club.wait("1h")
    assert (club.mail("Mod"), len(club.mail("Ann"))) == ([], 1)
    club.wait("2h")
    club.wait("2h")
    assert (len(club.mail("Mod")), len(club.mail("Ann"))) == (1, 2)
    assert "Mail to Bob has been refused for hours" in club.last("Mod")
    assert "My mail to Bob has not got through for hours, so the game waits" in club.last("Ann")
    monkeypatch.undo()
    club.tick()
    assert (open_alerts(club), hours_left(club)) == ([], 48)


def test_nobody_times_out_on_a_refusal_that_could_not_be_sent(club, monkeypatch):
    club.create()
    refuse(monkeypatch, club, "send", TryLater("450 greylisted"), only="Ann")
    club.reply("Ann", "auction 999")
    club.wait("60h")
    monkeypatch.undo()
    club.tick()
    assert (club.show()["round"], hours_left(club)) == (1, 48)


@pytest.mark.long
def test_mail_to_others_leaves_while_one_recipient_is_slow(smtp_club, servers, monkeypatch):
    club = smtp_club
    monkeypatch.setattr(threads, "PATIENCE", 0.2)
    servers.delays = {("RCPT", address("Eve")): 600, ("DATA", address("Fay")): 600}
    send, others = club.mailbox.send, []

    def releasing(outgoing):
        if outgoing.recipient == address("Gus"):
            others.extend(one.notice.recipient for one in club.worker.couriers[0].outbound.slow)
            servers.delays[("DATA", address("Fay"))] = 1.5  # longer than the timeout
        return send(outgoing)

    club.mailbox.send = releasing
    club.create("Slow", ["Eve", "Fay", "Gus"])
    assert address("Fay") in others
    assert [len(club.mail(name)) for name in ("Eve", "Fay", "Gus")] == [0, 1, 1]
    assert [one.recipient for one in club.rows(Notice, Notice.state == QUEUED)] == [address("Eve")]
    assert problems(club) == []


@pytest.mark.long
def test_no_other_worker_repeats_a_mail_whose_answer_is_awaited(smtp_club, servers, monkeypatch):
    club = smtp_club
    club.create()
    monkeypatch.setattr(threads, "PATIENCE", 0.5)
    servers.delays = {("DATA", address("Ann")): 600}
    club.reply("Ann", "help", tick=False)
    club.clock.moment += timedelta(minutes=1)
    for _ in range(3):
        club.worker.step()
        Worker(club.judge, club.channels).tick()
        club.clock.moment += timedelta(seconds=20)
    servers.delays = {}
    club.tick()
    assert (len(club.mail("Ann")), club.rows(Notice, Notice.state == QUEUED)) == (2, [])
    assert "help" in flat(club.mail("Ann")[-1].text)


@pytest.mark.long
def test_a_mail_that_is_never_answered_is_not_repeated_for_half_an_hour(
    smtp_club, servers, monkeypatch
):
    club = smtp_club
    monkeypatch.setattr(smtp, "END_OF_MAIL_WAIT", 0.5)
    servers.delays = {("DATA", address("Ann")): 600}
    club.create()
    for minutes, copies in ((29, 1), (2, 2)):
        club.clock.moment += timedelta(minutes=minutes)
        club.worker.step()
        assert len(club.mail("Ann")) == copies
