"""Games on the fake Discourse with its default limits, and a judge that is not staff."""

import re

import pytest
from click.testing import CliRunner

from benchmarks import forum_tournament
from pbem.cli import pbem
from pbem.errors import UserError
from pbem.judge.games.creation import create_game
from pbem.judge.model.options import read_options
from pbem.store.games import GameRow, Seat
from pbem.store.operations import Alert
from pbem.store.post import Message
from tests.channels.forum.fakes.discourse import FakeDiscourse
from tests.support.cup import Cup
from tests.support.discourse_club import connect, link_everybody, new_thread
from tests.support.trickling import Trickling


@pytest.fixture
def forum():
    return FakeDiscourse(clock=None, checked=False)


@pytest.fixture
def club(make_club, forum):
    return connect(make_club(forums={"board": forum.section}), forum)


def start(club, forum):
    club.create("Friday", thread=new_thread(club))
    link_everybody(club, forum)
    [game] = club.rows(GameRow)
    return game.thread, club.awaited("Friday")[0].lower()


def test_padded_orders_count_in_a_thread_that_the_judge_opened(club, forum):
    thread, _ = start(club, forum)
    assert forum.topics[int(thread)]["title"].startswith("Power Grid: Friday (")
    told = forum.by_judge()[-1].replace("\\", "")
    padding = re.search(r"after the order: (\(.*?\))", told)[1]
    forum.post(thread, "ann", "@judge auction 4 max 10")
    forum.post(thread, "bob", f"auction 3 {padding}")
    club.wait("5m")
    forum.post(thread, "ann", "status (20 characters)")
    club.wait("5m")
    assert [message.outcome for message in club.rows(Message)] == ["obeyed"] * 3
    assert club.show("Friday")["phase"] != "auction"


def test_a_game_that_waits_for_players_opens_its_thread_to_find_them(club, forum):
    with club.judge.desk() as desk:
        create_game(desk, "Friday", [], read_options({"places": 2}), thread=new_thread(club))
    club.tick()
    assert "join Friday" in forum.by_judge()[-1]
    assert "at least 20 characters" in forum.by_judge()[-1]
    forum.post("1", "ann", "join Friday (20 characters)")
    club.wait("5m")
    assert [seat.name for seat in club.rows(Seat)] == ["ann"]


def test_an_edit_just_before_the_deadline_counts_in_a_quiet_thread(club, forum):
    thread, _ = start(club, forum)
    club.reply("Bob", "auction 3")
    number = forum.post(thread, "ann", "Let me think about it.")
    club.wait("5m")
    club.wait("47h")
    club.clock.moment = club.rows(GameRow)[0].due_at
    while club.rows(GameRow)[0].due_at < club.rows(GameRow)[0].deadline:
        club.wait("1m")
    club.clock.moment = club.rows(GameRow)[0].due_at
    club.clock.sleep(-300)
    club.tick()
    forum.edit(number, "ann", "auction 4 max 10")
    club.wait("6m")
    assert [seat.misses for seat in club.rows(Seat)] == [0, 0]
    assert club.show("Friday")["phase"] != "auction"


def test_the_doctor_tries_each_forum(tmp_path):
    with Trickling("hangs") as server:
        (tmp_path / "config.toml").write_text(
            f'[judge]\naddress = "judge@example.org"\n[forums.club]\nkind = "discourse"\n'
            f'url = "{server.url}"\nuser = "judge"\napi_key = "k"\ntimeout = 0.1\n'
        )
        result = CliRunner().invoke(pbem, ["--config", str(tmp_path / "config.toml"), "doctor"])
    assert (result.exit_code, "[forums.club] cannot reach" in result.stderr) == (1, True)


@pytest.mark.long
def test_a_tournament_runs_to_its_end_and_every_report_is_a_new_post(tmp_path):
    found = forum_tournament.play(tmp_path, entrants=8)
    assert (found["tournament over"], found["tables"], found["missed deadlines"]) == (True, 2, 8)
    assert found["reports that are a post of their own"] == found["reports"] > 12
    assert list(found["players' posts"]) == ["obeyed"]


def test_threads_for_tables_need_a_forum_that_can_open_them(club):
    with pytest.raises(UserError, match="`table_threads`"):
        Cup(club, 2, "table_threads = true")


def test_the_moderator_hears_of_a_report_that_cannot_be_posted(club, forum):
    thread = forum.thread()
    for _ in range(3):
        forum.post(thread, "judge", "An earlier report. " * 1680)
    club.create("Friday", thread=("board", thread))
    club.wait("3h")
    club.wait("1h")
    [alert] = club.rows(Alert, Alert.open)
    assert (alert.code, "consecutive replies" in alert.facts["cause"]) == ("post-waiting", True)
    forum.post(thread, "mod", "Anybody here?")
    club.wait("1h")
    assert (len(forum.by_judge()), club.rows(Alert, Alert.open)) == (4, [])
