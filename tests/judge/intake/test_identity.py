"""Whose a message is, and when it counts."""

import re

import pytest

from pbem.channels.mail.player_side import fresh_mail
from pbem.store.people import Person
from pbem.store.post import Message
from tests.support.club import address, flat

ORDERS = "auction 4\nelse pass"


def code_in(club, name):
    return re.search(r"(?:confirm|link) (\w{10})\b", club.last(name))[1]


def test_from_alone_is_obeyed_only_after_a_confirmation(club):
    club.create()
    club.write("Ann", ORDERS)
    assert "Ann" in club.awaited()
    assert "does not count until you confirm" in club.last("Ann")
    club.reply("Ann", "confirm")
    assert club.awaited() == ["Bob"]
    assert "You want plant 4" in club.last("Ann")


def test_the_subjects_key_alone_is_confirmed_first_and_the_code_needs_no_key(club):
    club.create()
    subject = f"Re: {club.mail('Ann')[0].subject}"
    club.write("Ann", ORDERS, subject)
    assert "Ann" in club.awaited()
    club.write("Ann", f"confirm {code_in(club, 'Ann').lower()}", subject)
    assert club.awaited() == ["Bob"]


@pytest.mark.parametrize("answer", ["Yes!", "ja", "OK"])
def test_a_plain_yes_confirms_in_a_reply_to_the_request(club, answer):
    club.create()
    club.write("Ann", ORDERS)
    club.reply("Ann", answer)
    assert club.awaited() == ["Bob"]


def test_a_code_works_once_and_only_from_its_own_address(club):
    club.create()
    club.write("Ann", ORDERS)
    code = code_in(club, "Ann")
    club.reply("Bob", f"confirm {code}")
    assert "Ann" in club.awaited()
    club.reply("Ann", f"confirm {code}")
    club.reply("Ann", "cancel")
    club.reply("Ann", f"confirm {code}")
    assert "nothing to confirm" in club.last("Ann")
    assert "Ann" in club.awaited()


def test_a_pass_that_is_confirmed_late_is_not_applied_to_a_newer_question(club):
    club.create()
    club.reply("Ann", ORDERS)
    club.reply("Bob", "auction 5\nelse pass")
    fuel_report = club.mail("Ann")[-1]
    club.write("Ann", "pass")
    request = club.mail("Ann")[-1]
    club.reply("Ann", "refuel", to=fuel_report)
    club.reply("Bob", "refuel")
    assert club.show()["phase"] == "build"
    club.reply("Ann", "confirm", to=request)
    assert "could not accept" in club.last("Ann")
    assert "Ann" in club.awaited()


def test_a_key_from_another_address_counts_only_when_the_player_vouches_for_it(club):
    club.create()
    club.reply("Ann", ORDERS, sender="ann@work.example")
    assert "Ann" in club.awaited()
    assert club.mail("ann@work.example") == []
    assert "ann@work.example" in club.last("Ann")
    club.reply("Ann", "confirm")
    assert club.awaited() == ["Bob"]
    club.reply("Ann", "cancel", sender="ann@work.example")
    assert "Ann" in club.awaited()


def test_a_rival_with_a_players_key_gets_nothing_and_changes_nothing(club):
    club.create()
    club.reply("Ann", "auction 4 max 9")
    club.reply("Ann", "status\ncancel", sender=address("Bob"))
    club.reply("Ann", "status", sender=address("Bob"))
    assert club.awaited() == ["Bob"]
    assert len(club.mail("Bob")) == 1


def test_a_strangers_own_key_does_not_let_them_speak_for_a_player(club):
    club.create()
    club.write("Eve", "help")
    for text in (ORDERS, "stop", "resign"):
        club.reply("Eve", text, sender=address("Ann"))
    assert club.awaited() == ["Ann", "Bob"]
    assert not any(person.stopped for person in club.rows(Person))
    assert len(club.mail("Eve")) == 1


@pytest.mark.parametrize(("server", "obeyed"), [("mx.example.net", True), ("evil.test", False)])
def test_a_dmarc_pass_from_the_named_server_stands_in_for_a_key(make_club, server, obeyed):
    club = make_club(judge={"authserv_id": "mx.example.net"})
    club.create()
    verdict = f"Authentication-Results: {server}; dmarc=pass header.from=example.org\r\n"
    mail = fresh_mail(address("Ann"), club.config.judge.address, ORDERS, "orders")
    club.mailbox.deliver(verdict.encode() + mail)
    club.tick()
    assert ("Ann" not in club.awaited()) == obeyed


def test_with_two_games_a_mail_without_a_key_has_to_name_one(club):
    club.create("One")
    club.create("Two")
    club.write("Ann", ORDERS)
    assert "cannot tell which of your games" in club.last("Ann")
    club.write("Ann", f"game two\n{ORDERS}")
    club.reply("Ann", "confirm")
    assert (club.awaited("One"), club.awaited("Two")) == (["Ann", "Bob"], ["Bob"])


def test_an_address_is_added_once_it_has_agreed(club):
    club.create()
    club.reply("Ann", "add address Ann@Home.example")
    club.reply("ann@home.example", "confirm")
    club.reply("Ann", ORDERS, sender="ann@home.example")
    assert club.awaited() == ["Bob"]
    assert "You want plant 4" in club.last("ann@home.example")


def test_keys_die_when_a_seat_changes_hands(club):
    club.create()
    old = club.mail("Ann")[0]
    club.reply("Ann", "resign")
    club.write("Cat", "join Test as Cat")
    club.reply("Cat", "confirm")
    assert club.show()["seats"]["A"]["address"] == address("Cat")
    before = club.rows()[0].table
    club.reply("Ann", "cancel\nbuy 1 coal", to=old)
    assert "changed hands" in club.last("Ann")
    club.write("Ann", "buy 1 coal", f"Re: {old.subject}")
    assert club.rows()[0].table == before


@pytest.mark.parametrize(
    "text",
    ["Dinner on Friday?", "Hello,\nyour parcel is on its way.\nThanks\n\nHelp\nStop", "Pass"],
)
def test_the_mailbox_owners_own_mail_is_neither_answered_nor_kept(club, text):
    club.create()
    club.write("Eve", text, "Hello")
    assert club.mail("Eve") == []
    (message,) = club.rows(Message)
    assert (message.raw, message.reading, message.sender) == (b"", {}, "")


def test_an_auto_reply_with_a_valid_key_is_not_answered(club):
    club.create()
    to = club.mail("Ann")[0].reply_to
    club.mailbox.deliver(
        b"Auto-Submitted: auto-replied\r\n" + fresh_mail(address("Ann"), to, ORDERS, "Away")
    )
    club.tick()
    assert (len(club.mail("Ann")), club.awaited()) == (1, ["Ann", "Bob"])


def test_answers_to_mail_without_a_key_are_capped_by_the_day(make_club):
    club = make_club(limits={"keyless_answers_a_day": 3, "keyless_answers_a_sender": 2})
    club.create()
    for name in ("Eve", "Eve", "Eve", "Fay", "Fay"):
        club.write(name, "help")
    assert (len(club.mail("Eve")), len(club.mail("Fay"))) == (2, 1)
    club.reply("Ann", ORDERS)
    assert "You want plant 4" in club.last("Ann")
    club.wait("25h")
    club.write("Eve", "help")
    assert len(club.mail("Eve")) == 3


def test_past_the_hourly_limit_a_player_is_told_once(make_club):
    club = make_club(limits={"messages_an_hour": 3})
    club.create()
    for _ in range(6):
        club.reply("Ann", "status")
    texts = [flat(mail.text) for mail in club.mail("Ann")]
    assert ["limit of 3 messages" in text for text in texts] == [False] * 4 + [True]
    club.wait("61m")
    club.reply("Ann", ORDERS)
    assert club.awaited() == ["Bob"]


def test_nobody_is_seated_by_anothers_mail_until_they_agree(club):
    club.create(players=1, places=2)
    club.write("Eve", "games")
    assert "“Test”" in club.last("Eve")
    club.write("Fay", "join Test")
    assert club.show()["status"] == "sign-up"
    club.reply("Fay", "confirm")
    assert club.show()["seats"]["B"]["address"] == address("Fay")
    assert "Ann" in club.awaited()


def test_stop_ends_all_mail_until_start(club):
    club.create()
    club.reply("Ann", "stop")
    count = len(club.mail("Ann"))
    club.reply("Bob", "say: are you there?")
    club.write("Ann", "status")
    club.wait("49h")
    assert len(club.mail("Ann")) == count
    club.reply("Ann", "start")
    assert "Round 2" in " ".join(mail.text for mail in club.mail("Ann")[count:])


def test_no_key_and_no_order_reaches_the_log(club, caplog):
    caplog.set_level("DEBUG", "pbem")
    club.create()
    club.reply("Ann", "auction 4 max 37")
    club.write("Bob", "auction 5 max 38")
    assert "by the rule obey" in caplog.text
    assert not re.search(r"[a-z2-7]{24}|max 3|@", caplog.text)


@pytest.mark.parametrize("text", ["Stop", "stop\nbiuld Essen"])
def test_a_rival_who_holds_a_players_key_cannot_stop_her_mail(club, text):
    club.create()
    club.reply("Ann", text, sender=address("Bob"))
    assert not any(person.stopped for person in club.rows(Person))
    assert (len(club.mail("Ann")), len(club.mail("Bob"))) == (2, 1)
