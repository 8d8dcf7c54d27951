"""Nobody loses time, or an order, to a fault that is not theirs."""

from datetime import datetime, timedelta

import pytest

from pbem.errors import UserError
from pbem.judge.upkeep import faults
from pbem.messages import ChannelDown, TryLater, Undeliverable
from pbem.orders.table import Table
from pbem.store.operations import Alert
from pbem.store.post import QUEUED, Message, Notice
from pbem.worker import Worker
from tests.support.club import refuse

ORDERS = "auction 4\nelse pass"


def hours_left(club, game="Test"):
    left = datetime.fromisoformat(club.show(game)["deadline"]) - club.clock()
    return round(left / timedelta(hours=1))


def test_nobody_times_out_while_the_mailbox_is_down_and_the_time_is_given_back(club, monkeypatch):
    club.create()
    club.wait("10h")
    refuse(monkeypatch, club, "fetch", ChannelDown("no connection"))
    assert club.wait("100h") == ["Cannot read mail: no connection"]
    monkeypatch.undo()
    assert club.wait("1h") == []
    assert (club.show()["round"], hours_left(club)) == (1, 38)


def test_two_outages_at_once_count_once(club, monkeypatch):
    club.create()
    club.reply("Ann", ORDERS, tick=False)
    refuse(monkeypatch, club, "send", ChannelDown("quota"))
    club.tick()
    refuse(monkeypatch, club, "fetch", ChannelDown("no connection"))
    club.wait("20h")
    monkeypatch.undo()
    club.tick()
    assert hours_left(club) == 48


def test_the_gap_between_two_ticks_is_no_outage(club):
    club.create()
    club.wait("30h")
    assert hours_left(club) == 18


def test_a_constant_worker_that_was_down_gives_the_time_back(club):
    club.create()
    club.worker.step()
    club.clock.moment += timedelta(hours=60)
    Worker(club.judge, club.channels).step()
    assert (club.show()["round"], hours_left(club)) == (1, 48)


def test_a_quota_refusal_is_no_bounce_and_stops_the_clocks(club, monkeypatch):
    club.create()
    refuse(monkeypatch, club, "send", ChannelDown("550 daily quota"))
    club.reply("Ann", ORDERS)
    club.wait("3d")
    monkeypatch.undo()
    club.tick()
    assert (club.awaited(), hours_left(club), club.rows(Alert)) == (["Bob"], 48, [])
    assert "You want plant 4" in club.last("Ann")


def test_nobody_times_out_on_a_question_that_could_not_be_sent(club, monkeypatch):
    refuse(monkeypatch, club, "send", TryLater("450 greylisted"), only="Bob")
    club.create()
    (waiting,) = club.rows(Notice, Notice.state == QUEUED)
    club.wait("60h")
    monkeypatch.undo()
    club.tick()
    assert (club.show()["round"], hours_left(club)) == (1, 48)
    assert waiting.key in club.mail("Bob")[0].message_id


def test_a_bounce_holds_the_clock_and_tells_the_moderator(make_club, monkeypatch):
    club = make_club(judge={"moderator": "mod@example.org"})
    refuse(monkeypatch, club, "send", Undeliverable("550 no such user"), only="Bob")
    club.create()
    club.wait("10d")
    assert club.show()["round"] == 1
    assert "Mail to Bob has bounced" in club.last("Mod")


@pytest.mark.parametrize("real", [True, False])
def test_a_returned_mail_is_believed_only_with_its_key(club, real):
    club.create()
    returned = club.mail("Bob")[0].message_id if real else f"<{'a' * 24}@practice.invalid>"
    club.mailbox.deliver(
        f"""From: MAILER-DAEMON@example.org
To: {club.config.judge.address}
Subject: Undelivered Mail Returned to Sender
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b
Content-Type: message/delivery-status

Reporting-MTA: dns; example.org

Final-Recipient: rfc822; bob@example.org
Action: failed
Status: 5.1.1

--b
Content-Type: text/rfc822-headers

Message-ID: {returned}

--b--
""".encode()
    )
    club.tick()
    assert club.show()["held"] == (["bounce:B"] if real else [])
    club.wait("20h")
    club.reply("Bob", ORDERS)
    assert (club.show()["held"], hours_left(club)) == ([], 48 if real else 28)


def test_under_a_cap_questions_go_first_and_the_rest_an_hour_later(make_club):
    server = {"host": "127.0.0.1"}
    club = make_club(imap=server, smtp={**server, "hourly_cap": 2})
    club.create("One")
    club.reply("Ann", "status")
    club.create("Two", players=["Cat", "Dan"])
    assert (len(club.mail("Ann")), club.mail("Cat")) == (1, [])
    club.wait("61m")
    assert [len(club.mail(name)) for name in ("Ann", "Cat", "Dan")] == [1, 1, 1]
    assert hours_left(club, "Two") == 48
    club.wait("61m")
    assert len(club.mail("Ann")) == 2


def test_a_message_that_raises_is_set_aside_and_can_be_retried(club, monkeypatch, caplog):
    club.expects_faults = True
    club.create("One")
    club.create("Two", players=["Cat", "Dan"])
    real = Table.submit

    def submit(table, seat, lines, *rest, **more):
        if lines[0].text == "auction 6 max 31":
            raise KeyError(lines[0].text)
        return real(table, seat, lines, *rest, **more)

    monkeypatch.setattr(Table, "submit", submit)
    club.reply("Ann", "auction 6 max 31", tick=False)
    club.reply("Cat", ORDERS)
    assert club.awaited("Two") == ["Dan"]
    assert "KeyError" in caplog.text
    assert "max 31" not in caplog.text
    club.moderate(lambda sitting, act: faults.retry_game(sitting, act.who), game="One")
    club.wait("5d")
    monkeypatch.undo()
    with club.judge.desk() as desk:
        (message,) = faults.set_aside_messages(desk)
        faults.retry_message(desk, message.id, "a test")
    club.tick()
    assert (club.awaited("One"), hours_left(club, "One")) == (["Bob"], 48)
    assert {message.outcome for message in club.rows(Message)} == {"obeyed"}


def test_a_game_that_raises_is_set_aside_and_the_others_go_on(club):
    club.expects_faults = True
    broken = club.create("One")
    club.create("Two")
    with club.judge.desk() as desk:
        desk.session.merge(club.rows()[0]).table = {"version": 999}
    club.wait("49h")
    assert club.show("Two")["round"] == 2
    assert [(one.code, one.game_id) for one in club.rows(Alert)] == [("game-fault", broken.id)]


def test_the_text_of_mail_expires_but_its_keys_still_work(make_club):
    club = make_club(judge={"keep_mail_days": 1})
    club.create()
    club.reply("Ann", ORDERS)
    club.wait("26h")
    assert [(one.raw, one.reading) for one in club.rows(Message)] == [(b"", {})]
    assert {one.body for one in club.rows(Notice)} == {""}
    club.reply("Bob", "auction 5\nelse pass", to=club.mail("Bob")[0])
    assert club.show()["phase"] == "fuel"


def test_a_set_aside_sheet_cannot_be_retried_over_its_writers_newer_one(club, monkeypatch):
    club.expects_faults = True
    club.create(players=3)
    with monkeypatch.context() as patch:
        patch.setattr(Table, "submit", lambda *_: 1 / 0)
        club.reply("Ann", "auction 6 max 31")
        club.reply("Bob", "auction 5 max 12")
    club.reply("Ann", ORDERS)
    with club.judge.desk() as desk:
        anns, bobs = faults.set_aside_messages(desk)
        with pytest.raises(UserError, match="newer orders"):
            faults.retry_message(desk, anns.id, "a test")
        faults.retry_message(desk, anns.id, "a test", discard=True)
        faults.retry_message(desk, bobs.id, "a test")
    club.tick()
    assert [one.outcome for one in club.rows(Message)] == ["discarded", "obeyed", "obeyed"]
