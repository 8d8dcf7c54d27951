"""What a moderator does reaches the players, truthfully and in good order."""

from datetime import timedelta

import pytest

from pbem.clock import PRESETS
from pbem.errors import UserError
from pbem.judge import accounts, erasure
from pbem.judge.games.creation import SeatHolder
from pbem.judge.moderation import clock, course, seats
from pbem.judge.moderation.acts import Act, Forbidden
from pbem.store.games import Seat
from pbem.store.operations import Alert, LogEntry
from pbem.store.people import Person
from tests.support.club import flat
from tests.support.panel import add_account


def seat(letter):
    return lambda sitting: sitting.seats[letter]


def heard(club, name):
    return " ".join(flat(mail.text) for mail in club.mail(name))


def test_a_moderator_who_plays_can_make_the_clock_only_milder(club):
    ann = add_account(club, "ann", address="ann@example.org")
    old = PRESETS["leisurely"].changed(holidays=["2027-12-25"])
    club.create(moderator_id=ann.id, deadline=old)
    harsher = {
        **{"skip_weekends": False, "night": (1, 8), "holidays": (), "fixed_hour": 12},
        **{"extend_allowance": "1d", "away_allowance": "1d", "reminders": ("6h",)},
        **{"policy": "pass", "misses_before_replacement": 1, "timezone": "Asia/Tokyo"},
    }
    for setting, value in harsher.items():
        with pytest.raises(Forbidden, match=setting):
            club.moderate(clock.change_clock, old.changed(**{setting: value}), act=Act(ann))
    milder = {"night": (22, 9), "fuel": "4d", "policy": "hold", "misses_before_replacement": 0}
    club.moderate(clock.change_clock, old.changed(**milder), act=Act(ann))
    for change in (
        "Time for buying fuel: from 3 days to 4 days",
        "Quiet night: from 23:00–08:00 to 22:00–09:00",
        "At a missed deadline: from “the caretaker plays” to “the game waits”",
    ):
        assert change in club.last("Bob")


def test_a_rollback_is_explained_first_keeps_a_pause_and_takes_back_the_misses_it_undoes(club):
    club.create(clock={"misses_before_replacement": 2})
    for _ in range(2):
        start = club.show()["round"]
        club.reply("Ann", club.good_orders("Ann"))
        club.wait("49h")
        club.play_until(lambda shown, start=start: shown["round"] > start)
    assert [(one.misses, one.offered) for one in club.rows(Seat)] == [(0, False), (2, True)]
    club.moderate(clock.pause)
    for _ in range(2):
        club.moderate(course.roll_back, 2, "auction")
        assert [(one.misses, one.offered) for one in club.rows(Seat)] == [(0, False), (1, False)]
    assert [one.missed for one in club.rows(Person)] == [0, 1]
    assert club.rows(Alert, Alert.open) == []
    assert club.show()["held"] == ["paused"] and club.awaited() == ["Ann", "Bob"]
    explanation, report = (flat(mail.text) for mail in club.mail("Ann")[-2:])
    assert "turned the game back" in explanation and "The game is paused" in report


def test_a_request_names_its_last_day_and_is_answered_when_it_is_overtaken(make_club):
    club = make_club(judge={"moderator": "mod@example.net"})
    club.create()
    club.reply("Ann", "away 3 Feb to 25 Feb")
    assert "from 3 Feb 2027 to 25 Feb 2027" in club.last("mod@example.net")

    def answers():
        return heard(club, "Bob").count("request for more time is closed")

    overtaking = [
        lambda: club.moderate(clock.extend, timedelta(hours=1)),
        lambda: club.play_until(lambda shown: shown["round"] == 2),
        lambda: club.moderate(course.roll_back, 1, "auction"),
        lambda: club.moderate(course.end_game),
    ]
    for count, overtake in enumerate(overtaking, 1):
        club.reply("Bob", "extend 9d")
        overtake()
        assert answers() == count
    assert "request for more time is closed" in heard(club, "Ann")


def test_resuming_puts_no_deadline_into_the_night(club):
    club.create(clock={"night": (23, 8)})
    club.moderate(clock.pause)
    club.wait("17h")
    club.moderate(clock.resume)
    assert f"{club.rows()[0].deadline:%d %H:%M}" == "14 08:00"


def test_the_reason_for_a_nudge_or_a_replacement_reaches_those_it_concerns(club):
    club.create()
    club.reply("Ann", "auction 4")
    club.moderate(clock.nudge, act=Act(why="We leave on Friday"))
    assert ["on Friday" in heard(club, name) for name in ("Ann", "Bob")] == [False, True]
    cat = SeatHolder("Cat", "cat@example.org")
    club.moderate(seats.replace_player, seat("B"), cat, act=Act(why="Bob has moved"))
    assert all("Bob has moved" in heard(club, name) for name in ("Ann", "Bob", "Cat"))


def test_one_who_had_time_left_missed_no_deadline_and_loses_only_that_phase(club):
    club.create()
    club.reply("Ann", "auction 4 max 9")
    club.moderate(clock.resolve_now)
    assert "by the deadline" not in club.last("Bob")
    assert "did not wait for your orders, so the caretaker played" in club.last("Bob")
    assert club.awaited() == ["Ann", "Bob"]


def test_an_erasure_is_no_resignation(make_club):
    club = make_club(judge={"moderator": "mod@example.net"})
    club.create()
    with club.judge.desk() as desk:
        erasure.forget(desk, "ann@example.org", "test")
    club.tick()
    assert "has been erased" in club.last("mod@example.net")
    assert "resign" not in [entry.action for entry in club.rows(LogEntry)]


def test_one_who_knows_a_seat_is_given_no_other(club):
    club.create(players=3)
    club.moderate(seats.hand_to_bot, seat("A"))
    ann = SeatHolder("Ann", "ann@example.org")
    with pytest.raises(UserError, match="has held another seat"):
        club.moderate(seats.replace_player, seat("B"), ann)
    with pytest.raises(UserError, match="holds a mail address"):
        club.moderate(seats.replace_player, seat("B"), SeatHolder("e@example.org", "e@example.org"))
    club.moderate(seats.replace_player, seat("A"), ann)
    assert club.awaited() == ["Ann", "Bob", "Cat"]


def test_those_named_for_a_sign_up_game_hear_of_it_and_can_decline(club):
    club.create(places=4)
    club.moderate(seats.replace_player, seat("B"), SeatHolder("Cat", "cat@example.org"))
    for name in ("Ann", "Cat"):
        assert "You have a seat in Test" in heard(club, name)
    club.reply("Ann", "resign", to=club.mail("Ann")[0])
    assert [one.name for one in club.rows(Seat)] == ["Cat"]


def test_the_alerts_of_a_disabled_moderator_go_to_the_administrators(club):
    add_account(club, "boss", administrator=True)
    club.create(moderator_id=add_account(club, "mod").id)
    club.reply("Ann", "extend 9d")
    with club.judge.desk() as desk:
        accounts.disable(desk, "boss", accounts.named_account(desk, "mod"))
    club.reply("Bob", "extend 9d")
    assert [len(club.mail(f"{name}@example.net")) for name in ("mod", "boss")] == [1, 1]
    assert "from Bob" in club.last("boss@example.net")


def test_a_rollback_takes_back_the_miss_of_one_who_has_left_and_comes_back(club):
    club.create()
    club.reply("Ann", "auction 4")
    club.wait("49h")
    club.moderate(seats.hand_to_bot, seat("B"))
    club.moderate(course.roll_back, 1, "auction")
    club.moderate(seats.replace_player, seat("B"), SeatHolder("Bob", "bob@example.org"))
    assert [one.misses for one in club.rows(Seat)] == [0, 0]
