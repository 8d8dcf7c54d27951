"""A game behind a provider that rewrites its mail, sends it back, or passes it through a list."""

from datetime import datetime, timedelta

import pytest

from pbem.judge.upkeep.health import health
from pbem.store.games import Seat
from pbem.store.operations import Alert
from pbem.store.people import Address
from pbem.store.post import QUEUED, SENT, Message, Notice
from tests.channels.mail.support import mail

DAEMON = {"From": "mailer-daemon@example.org", "Subject": "Delivery Status Notification (Failure)"}
GMAIL = "You have reached a limit for sending mail. Your message was not sent.", {}
MICROSOFT = "550 5.7.705 Access denied", {"X_Failed_Recipients": "bob@example.org"}


def deliver(club, text, **headers):
    number = len(club.rows(Message))
    fields = {"To": club.config.judge.address, "Message_ID": f"<{number}@example.org>", **headers}
    club.mailbox.deliver(mail(text, **fields))


def send_back(club, words, headers):
    deliver(club, words, In_Reply_To=club.mail("Bob")[-1].message_id, **DAEMON, **headers)


def problems(club):
    with club.judge.reading() as desk:
        return health(desk)["problems"]


@pytest.mark.parametrize("notice", [GMAIL, MICROSOFT], ids=["gmail", "microsoft"])
def test_mail_that_the_provider_sends_back_goes_again_and_costs_no_time(club, notice):
    club.create()
    for copies in (1, 2):
        send_back(club, *notice)
        club.tick()
        club.wait("5m")
        assert (len(club.mail("Bob")), problems(club)) == (copies, ["cannot-send"])
        club.wait("50h")
    assert len({one.message_id for one in club.mail("Bob")}) == 1
    assert (len(club.mail("Bob")), problems(club)) == (3, [])
    left = datetime.fromisoformat(club.show()["deadline"]) - club.clock()
    assert round(left / timedelta(hours=1)) == 48
    assert [seat.misses for seat in club.rows(Seat)] == [0, 0]
    assert [one.bounced_at for one in club.rows(Address)] == [None, None]
    assert [alert.code for alert in club.rows(Alert)] == ["mail-returned"]


def test_one_players_returned_mail_stops_no_other_game(club):
    club.create()
    send_back(club, *GMAIL)
    club.create("Other", players=["Cat", "Dan"], deadline="10m")
    club.wait("15m")
    assert [seat.misses for seat in club.rows(Seat)] == [0, 0, 1, 1]


def test_a_notice_that_overtakes_the_record_of_sending_is_not_lost(club):
    club.create()
    [sent] = club.rows(Notice, Notice.recipient == "bob@example.org")
    with club.judge.desk() as desk:
        desk.session.get(Notice, sent.id).state = QUEUED
    send_back(club, *GMAIL)
    club.tick()
    assert [message.outcome for message in club.rows(Message)] == ["unsent"]
    assert club.rows(Notice, Notice.id == sent.id, Notice.state == SENT) == []


def test_an_order_counts_at_once_where_message_id_is_replaced_and_plus_is_off(make_club):
    club = make_club(judge={"plus_addressing": False})
    club.create()
    key_id = club.mail("Ann")[-1].message_id.replace("<", "<key.")
    deliver(club, "auction 4", In_Reply_To="<1@relay>", References=f"{key_id} <1@relay>")
    club.tick()
    assert club.awaited() == ["Bob"]


def test_behind_an_alias_only_a_players_own_keyed_mail_counts(club):
    club.create()
    listed = {"List_Id": "<alias.example.org>", "In_Reply_To": club.mail("Ann")[-1].message_id}
    deliver(club, "auction 3", From="bob@example.org", **listed)
    club.tick()
    deliver(club, "auction 3", Auto_Submitted="auto-replied", **listed)
    club.tick()
    assert (club.awaited(), len(club.rows(Notice))) == (["Ann", "Bob"], 2)
    deliver(club, "auction 4", **listed)
    club.tick()
    assert club.awaited() == ["Bob"]
