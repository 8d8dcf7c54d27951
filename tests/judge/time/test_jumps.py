"""Ticks that stay away, and clocks that are wrong."""

from datetime import datetime, timedelta

import pytest

from pbem.judge.upkeep.health import health
from pbem.store.games import Seat
from pbem.store.operations import Alert, ChannelState
from pbem.store.post import Message
from pbem.store.tournaments import HeatTable
from pbem.worker import Worker
from tests.support.cup import Cup

ORDERS = "auction 4\nelse pass"
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


def after(club, length, times=1):
    for _ in range(times):
        club.clock.moment += length
        club.tick()


def left(club, game="Test", unit=HOUR):
    return round((datetime.fromisoformat(club.show(game)["deadline"]) - club.clock()) / unit)


def misses(club):
    return sum(seat.misses for seat in club.rows(Seat))


def open_alerts(club):
    return [alert.code for alert in club.rows(Alert) if alert.open]


def test_a_gap_far_longer_than_the_usual_one_is_an_outage(club):
    club.create()
    after(club, 5 * MINUTE, times=2)
    club.reply("Ann", "auction 999", tick=False)
    after(club, 3 * DAY)
    assert (misses(club), left(club), open_alerts(club)) == (0, 48, ["long-gap"])


def test_a_daily_tick_applies_deadlines(club):
    club.create(deadline="70h")
    after(club, DAY, times=3)
    assert (misses(club), open_alerts(club)) == (2, [])


def test_a_timely_sheet_that_is_refused_late_can_be_mended_but_not_for_ever(club):
    club.create()
    club.reply("Bob", "auction 5\nelse pass")
    for minutes in (60, 2):
        club.clock.moment += (left(club, unit=MINUTE) - 2) * MINUTE
        club.reply("Ann", "auction 999", tick=False)
        club.wait("10m")
        assert (misses(club), left(club, unit=MINUTE)) == (0, minutes)
    club.wait("10m")
    assert misses(club) == 1


@pytest.mark.parametrize("jump", [365 * DAY, -365 * DAY, -3 * DAY])
@pytest.mark.parametrize("how", ["tick", "step"])
def test_one_pass_by_a_wrong_clock_does_no_lasting_harm(club, jump, how):
    club.create()
    club.wait("10h")
    club.reply("Ann", ORDERS)
    for length in (MINUTE, jump, MINUTE - jump):
        club.clock.moment += length
        getattr(club.worker, how)()
    assert (misses(club), left(club)) == (0, 38 if jump.days > 0 else 48)
    assert "clock-set-back" in open_alerts(club)
    assert club.rows(Message)[0].raw
    club.reply("Bob", "auction 5\nelse pass")
    assert (club.show()["phase"], left(club)) == ("fuel", 48)


def test_what_was_asked_and_sent_by_a_clock_ahead_is_brought_back(make_club):
    server = {"host": "127.0.0.1"}
    club = make_club(imap=server, smtp={**server, "hourly_cap": 2})
    club.tick()
    club.clock.moment += 30 * DAY
    club.create()
    club.clock.moment -= 30 * DAY
    with club.judge.reading() as desk:
        assert health(desk)["problems"] == ["clock-set-back"]
    club.tick()
    assert left(club) == 48
    club.reply("Ann", ORDERS, tick=False)
    after(club, 61 * MINUTE)
    assert len(club.mail("Ann")) == 2


def test_a_drafts_deadline_comes_back_too(club):
    Cup(club, 3, "draft = true")
    after(club, 365 * DAY)
    after(club, -365 * DAY)
    (table,) = club.rows(HeatTable)
    assert (table.picked, round((table.pick_by - club.clock()) / HOUR)) == ([], 48)


@pytest.mark.parametrize("passes", [0, 1])
def test_mail_is_answered_after_a_first_start_by_a_clock_ahead(club, passes):
    with club.judge.desk() as desk:
        desk.session.delete(desk.session.merge(club.rows(ChannelState)[0]))
    club.clock.moment += 2 * HOUR
    club.worker = Worker(club.judge, club.channels)
    after(club, MINUTE, times=passes)
    club.clock.moment -= 2 * HOUR
    club.write("Ann", "help")
    assert len(club.mail("Ann")) == 1
