"""When a game's seed and its reports may come out."""

import re

import pytest

from pbem.errors import UserError
from pbem.judge.model.game import LoadedGame, named_game
from pbem.judge.moderation import course, secrets
from pbem.judge.post.briefings import briefing
from pbem.judge.post.game_reports import standing
from pbem.store.operations import LogEntry
from tests.support.board import SECTIONS, THREAD, Board
from tests.support.club import flat
from tests.support.cup import Cup

SHARING = "shared_plants = true"


@pytest.fixture(autouse=True)
def blank_pictures(monkeypatch):
    monkeypatch.setattr("pbem.reports.pictures.position_png", lambda *_, **__: b"\x89PNG")


def play_the_auctions(club):
    club.reply("Ann", "auction 4\nelse pass", tick=False)
    club.reply("Bob", "auction 5\nelse pass")


def public_briefing(club, game="Test", **when):
    with club.judge.reading() as desk:
        return briefing(LoadedGame(desk, named_game(desk, game)), **when)


@pytest.mark.parametrize(("plan", "posts"), [("", 1), (SHARING, 0)])
def test_a_game_that_shares_its_pile_posts_nothing_in_its_thread(make_club, plan, posts):
    club = make_club(forums={"board": SECTIONS["discourse"]})
    board = Board(club)
    table = Cup(club, 7, plan, mail=False).tables()[0]
    club.moderate(course.move_to_thread, "board", THREAD, game=table["game"])
    assert len(board.posts()) == posts


def test_the_seed_is_in_no_briefing_but_the_last_of_a_finished_game(club):
    game = club.create(seed="s3cret")
    play_the_auctions(club)
    running = public_briefing(club)
    club.moderate(course.end_game)
    earlier, last = public_briefing(club, count=1), public_briefing(club)
    assert (running.seed, running.salt) == (earlier.seed, earlier.salt) == (None, None)
    assert (last.seed, last.salt) == ("s3cret", game.salt)


def test_a_finished_table_keeps_its_seed_and_record_while_another_plays_its_pile(club):
    cup = Cup(club, 7, SHARING, mail=False)
    table, _ = cup.tables()
    cup.settle(table)
    assert public_briefing(club, table["game"]).seed is None
    with pytest.raises(UserError, match="shares its pile"):
        club.moderate(secrets.export, game=table["game"])


def test_taking_the_record_is_logged_as_a_look_until_the_game_has_ended(club):
    club.create(seed="s3cret")
    with pytest.raises(UserError, match="still running"):
        club.moderate(secrets.export)
    assert club.moderate(secrets.export, True)["setup"]["seed"] == "s3cret"
    club.moderate(course.end_game)
    assert club.moderate(secrets.export)["setup"]["seed"] == "s3cret"
    assert [entry.action for entry in club.rows(LogEntry)] == ["look", "end"]


def test_only_a_briefing_from_the_start_holds_the_opening(club):
    club.create()
    play_the_auctions(club)
    first = [public_briefing(club, since=since).events[0].code for since in (0, 1)]
    assert first[0] == "round_started" != first[1]


def test_orders_that_arrive_together_are_each_told_only_to_their_writer(club):
    club.create()
    club.create("Other", ["Cat", "Dan"])
    limits = {"Cat": 31, "Ann": 32, "Bob": 33}
    for name, limit in limits.items():
        club.reply(name, f"auction {limit - 28} max {limit}\nelse pass", tick=False)
    club.tick()
    for name, limit in limits.items():
        (mail,) = club.mail(name)[1:]
        assert set(re.findall(r"(?:up to|max) (3[123])\b", flat(mail.text))) == {str(limit)}


def test_the_sheets_of_an_ended_game_can_still_be_looked_at(club):
    club.create()
    club.reply("Ann", "auction 4 max 37")
    club.moderate(course.end_game)
    assert club.moderate(secrets.hidden).sheets == {"A": ["auction 4 max 37"], "B": []}


def test_a_briefing_shows_who_was_awaited_then_once_its_stop_is_over(club):
    club.create()
    with club.judge.reading() as desk:
        stood = standing(LoadedGame(desk, named_game(desk, "Test")))
    club.reply("Ann", "auction 4\nelse pass")
    assert public_briefing(club, stood=stood).awaited == public_briefing(club).awaited == ["B"]
    club.reply("Bob", "auction 5\nelse pass")
    club.reply("Bob", "refuel")
    assert public_briefing(club, count=0, stood=stood).awaited == ["A", "B"]
    assert public_briefing(club).awaited == ["A"]
