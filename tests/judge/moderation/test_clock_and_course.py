from datetime import timedelta

import pytest
from sqlmodel import select

from pbem.errors import UserError
from pbem.judge.model.positions import moves_of
from pbem.judge.moderation import clock, course, requests, seats, secrets
from pbem.judge.moderation.acts import Act, Stale, stamp
from pbem.store.operations import Alert, LogEntry
from pbem.store.people import Person

DAY = timedelta(days=1)


def deadline(club):
    return club.rows()[0].deadline


def open_alert(sitting):
    return sitting.desk.session.exec(select(Alert).where(Alert.open)).one()


def test_an_extension_is_logged_told_and_done_once(club):
    game = club.create()
    before, act = deadline(club), Act(why="Holiday", stamp=stamp(game))
    club.moderate(clock.extend, DAY, act=act)
    with pytest.raises(Stale):
        club.moderate(clock.extend, DAY, act=act)
    assert deadline(club) == before + DAY
    assert [(one.action, one.why) for one in club.rows(LogEntry)] == [("deadline", "Holiday")]
    assert "moved the deadline" in club.last("Bob") and "Holiday" in club.last("Bob")


def test_a_paused_game_plays_nothing_and_loses_no_time(club):
    club.create()
    before = deadline(club)
    club.moderate(clock.pause)
    club.wait("5d")
    club.moderate(clock.resume)
    assert abs(deadline(club) - before - 5 * DAY) < timedelta(seconds=1)
    club.moderate(clock.pause)
    for name in ("Ann", "Bob"):
        club.reply(name, club.good_orders(name))
    assert club.rows()[0].move_count == 0
    club.moderate(clock.resume)
    assert club.rows()[0].move_count > 0


def test_a_preview_plays_nothing_and_resolving_early_blames_nobody(club):
    club.create()
    club.reply("Ann", "auction 4 max 9")
    table = club.rows()[0].table
    assert club.moderate(secrets.preview)
    assert (club.rows()[0].move_count, club.rows()[0].table) == (0, table)
    assert "has looked at how this phase" in club.last("Bob")
    club.moderate(clock.resolve_now)
    assert club.rows()[0].move_count > 0
    assert [person.missed for person in club.rows(Person)] == [0, 0]


def test_a_game_held_for_a_miss_goes_on_with_a_new_deadline(club):
    club.create(clock={"policy": "hold"})
    club.wait("3d")
    assert club.show()["held"] == ["missed"]
    club.moderate(clock.extend, DAY)
    assert club.show()["held"] == [] and club.rows(Alert, Alert.open) == []
    assert abs(deadline(club) - club.clock() - DAY) < timedelta(seconds=1)


def test_a_granted_absence_moves_the_running_deadline(club):
    club.create()
    club.reply("Ann", "away 2027-01-12 to 2027-02-20")
    club.moderate(clock.extend, DAY)  # which answers no request for an absence
    club.moderate(requests.grant, open_alert)
    assert f"{deadline(club):%F}" == "2027-02-22"
    assert club.rows(Alert, Alert.open) == []


def test_a_request_for_a_past_deadline_cannot_be_granted(club):
    club.create()
    club.reply("Ann", "extend 9d")
    club.moderate(clock.resolve_now)
    with pytest.raises(Stale):
        club.moderate(requests.grant, lambda sitting: sitting.desk.session.get(Alert, 1))


def test_a_rollback_keeps_the_old_line_and_refuses_answers_to_it(club):
    club.create()
    opening = club.show()
    club.play_until(lambda shown: shown["round"] == 2)
    old_report, played = club.mail("Ann")[-1], club.rows()[0].move_count
    club.moderate(course.roll_back, 1, "auction")
    assert club.show()["players"] == opening["players"]
    with club.judge.reading() as desk:
        assert len(moves_of(desk, club.rows()[0], line=1)) == played
    assert any("These plants have been seen" in " ".join(m.text.split()) for m in club.mail("Bob"))
    club.reply("Ann", "auction 4", to=old_report)
    assert club.awaited() == ["Ann", "Bob"]
    club.play_until(lambda shown: shown["round"] == 2)
    with pytest.raises(UserError, match="no build phase in round 7"):
        club.moderate(course.roll_back, 7, "build")


def test_an_ended_game_takes_no_orders_until_it_is_rolled_back(club):
    club.create()
    club.moderate(course.end_game)
    with pytest.raises(UserError, match="not running"):
        club.moderate(seats.enter_orders, lambda sitting: sitting.seats["A"], "auction 4")
    assert club.wait("9d") == [] and club.rows()[0].move_count == 0
    club.moderate(course.roll_back, 1, "auction")
    assert club.awaited() == ["Ann", "Bob"] and deadline(club) > club.clock()
    assert club.rows(LogEntry)[-1].facts["seed_known"]
