"""A cut-off and a draft's deadline are as fair as a game's deadline."""

from datetime import timedelta

import pytest

from pbem.judge.tournaments import progress
from pbem.messages import ChannelDown
from pbem.store.tournaments import Heat, HeatTable
from pbem.worker import Worker
from tests.support.club import refuse
from tests.support.cup import Cup

PLAN = 'heats = 1\nclock = "30d"\ncut_off = "100h"'
DOWN = ChannelDown("no connection")


def hours_to(club, moment):
    return round((moment - club.clock()) / timedelta(hours=1))


def cut_off_in(club):
    return hours_to(club, club.rows(Heat)[0].cut_off)


def test_no_game_is_cut_off_while_the_mailbox_is_down_and_the_time_is_given_back(club, monkeypatch):
    cup = Cup(club, 2, PLAN)
    club.wait("10h")
    refuse(monkeypatch, club, "fetch", DOWN)
    club.wait("200h")
    monkeypatch.undo()
    club.tick()
    assert (cup.show()["status"], cut_off_in(club)) == ("running", 90)
    club.wait("91h")
    assert cup.tables()[0]["ruling"] == "adjudicated"


def test_two_outages_at_once_move_a_cut_off_once(club, monkeypatch):
    Cup(club, 2, PLAN)
    club.reply("P01", "status", tick=False)
    refuse(monkeypatch, club, "send", DOWN)
    club.tick()
    refuse(monkeypatch, club, "fetch", DOWN)
    club.wait("20h")
    monkeypatch.undo()
    club.tick()
    assert cut_off_in(club) == 100


def test_what_an_outage_took_before_the_heat_began_is_not_added_to_it(club, monkeypatch):
    club.tick()
    refuse(monkeypatch, club, "fetch", DOWN)
    club.wait("50h")
    Cup(club, 2, PLAN)
    club.wait("5h")
    monkeypatch.undo()
    club.tick()
    assert cut_off_in(club) == 100


def test_orders_that_came_before_the_cut_off_are_played_first(club):
    cup = Cup(club, 2, PLAN)
    first, second = cup.tables()[0]["names"]
    club.reply(first, "auction 4; refuel; build nothing; power max", tick=False)
    club.reply(second, "auction 3; refuel; build cheapest 1; power max", tick=False)
    club.clock.moment += timedelta(hours=101)
    progress.tend(club.judge)  # as a worker does that has yet to read the mailbox
    club.tick()
    assert [seat["cities"] for seat in cup.tables()[0]["result"]] == [0, 1]


@pytest.mark.parametrize("down", ["mailbox", "worker"])
def test_a_draft_gets_back_the_time_of_an_outage(club, monkeypatch, down):
    Cup(club, 3, "draft = true")
    club.wait("10h")
    if down == "mailbox":
        refuse(monkeypatch, club, "fetch", DOWN)
        club.wait("60h")
        monkeypatch.undo()
    else:
        club.worker.step()
        club.clock.moment += timedelta(hours=60)
    Worker(club.judge, club.channels).step()
    (table,) = club.rows(HeatTable)
    assert (table.picked, hours_to(club, table.pick_by)) == ([], 38)
