"""Commands other than orders."""

import pytest

from pbem.store.games import Seat
from tests.support.club import flat


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("help", "refuel"),
        ("help fuel", "refuel"),
        ("status", "Plants for sale"),
        ("history", "The game so far"),
        ("map", "/game/"),
        ("page", "/player/"),
        ("games", "No game has a free seat"),
    ],
)
def test_a_query_gets_one_answer_and_changes_nothing(club, command, shown):
    club.create()
    club.reply("Ann", command)
    assert len(club.mail("Ann")) == 2
    assert shown in club.last("Ann")
    assert club.awaited() == ["Ann", "Bob"]


def test_status_shows_the_standing_sheet(club):
    club.create()
    club.reply("Ann", "auction 4 max 11")
    club.reply("Ann", "status")
    assert "up to 11" in club.last("Ann")


def test_a_reply_to_help_still_answers_the_open_question(club):
    club.create()
    club.reply("Ann", "help")
    club.reply("Ann", "auction 4")
    assert club.awaited() == ["Bob"]


def test_say_reaches_the_table_and_tell_one_player(club):
    club.create(players=3)
    club.reply("Ann", "say: good luck <b>all</b>\ntell Cat leave me the east")
    assert "good luck <b>all</b>" in club.last("Bob")
    assert "<b>all" not in club.mail("Bob")[-1].html
    assert "leave me the east" in club.last("Cat")
    assert not any("east" in flat(mail.text) for mail in club.mail("Bob")[1:])


@pytest.mark.parametrize(("chat", "mails"), [("public", 2), ("none", 1)])
def test_a_game_can_forbid_talk(club, chat, mails):
    club.create(chat=chat)
    club.reply("Ann", "say: hello\ntell Bob hello")
    assert len(club.mail("Bob")) == mails
    assert "passed nothing on" in club.last("Ann")


def test_times_are_shown_in_the_readers_zone(club):
    club.create()
    club.reply("Ann", "set timezone Asia/Tokyo\nstatus")
    assert "18:00" in club.last("Ann")
    assert "09:00" in club.last("Bob")


def test_a_bot_minds_a_resigned_seat_and_the_sheet_goes_unplayed(club):
    club.create(players=3)
    club.reply("Ann", "resign")
    assert club.show()["seats"]["A"] == {"name": "Bot A", "address": None, "bot": "careful"}
    assert "You have left" in club.last("Ann")
    assert "A bot has taken over" in club.last("Bob")
    assert club.awaited() == ["Bob", "Cat"]


@pytest.mark.parametrize(("joiner", "used"), [("Ann", 86_400), ("Dan", 0)])
def test_only_a_newcomer_to_a_seat_gets_a_fresh_allowance(club, joiner, used):
    club.create(players=3)
    club.reply("Ann", "extend 1d")
    club.reply("Ann", "resign")
    club.write(joiner, f"join Test as {joiner}")
    club.reply(joiner, "confirm")
    seat = club.rows(Seat)[0]
    assert (seat.name, seat.extended) == (joiner, used)


def test_a_seat_given_up_before_the_start_is_free_again(club):
    club.create(players=0, places=2)
    for name in ("Ann", "Bob", "Cat"):
        club.write(name, f"join Test as {name}")
        club.reply(name, "confirm")
        if name == "Ann":
            club.reply("Ann", "resign")
    assert club.awaited() == ["Bob", "Cat"]


def test_a_bare_city_places_the_trust_while_that_is_asked(club):
    club.create(edition="deluxe")
    name = club.awaited()[0]
    city = club.good_orders(name).removeprefix("place ").split(",")[0]
    club.reply(name, city)
    assert f"“place {city}”" in club.last(name)
    assert club.awaited() != [name]
