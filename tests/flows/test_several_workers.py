"""Several workers on one PostgreSQL."""

import multiprocessing
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest

from pbem.judge.context import Judge
from pbem.judge.dispatch import judge_messages
from pbem.store.games import GameRow, Moves, Seat
from pbem.store.operations import Alert
from pbem.store.post import SENT, Message, Notice
from pbem.worker import Worker
from tests.support.club import address

pytestmark = pytest.mark.long

WORKERS, GAMES, DEADLINES = 4, 8, 3
# When each of a game's two players writes, in seconds from its deadline.
TIMINGS = [(None, None), (-1, None), (-2, -1), (-1, 1), (1, 2), (None, 1), (1, -1), (None, None)]
ORDERS = "auction any max 9\nelse pass\nrefuel\nelse pass\nbuild nothing\npower max"


def work(config, moment, barrier):
    judge = Judge(config, lambda: datetime.fromtimestamp(moment.value, UTC))
    worker = Worker(judge)
    try:
        for _ in range(DEADLINES):
            barrier.wait()
            while worker.step():
                pass
            worker.tick()
            barrier.wait()
    except BaseException:
        barrier.abort()
        raise


def play(club, make_a_pass):
    """Orders land just before and after deadlines, and the workers find them all at once."""
    for number in range(GAMES):
        club.create(f"Game {number}", [f"a{number}", f"b{number}"], deadline="1m")
    for turn in range(DEADLINES):
        games = club.rows(GameRow)
        for number, game in enumerate(games):
            for seat, seconds in zip("ab", TIMINGS[(number + 3 * turn) % GAMES], strict=True):
                if seconds:
                    club.clock.moment = game.deadline + timedelta(seconds=seconds)
                    club.reply(f"{seat}{number}", ORDERS, tick=False)
        club.clock.moment = max(game.deadline for game in games) + timedelta(seconds=3)
        make_a_pass()
    return {
        "moves": sorted((row.game_id, row.first, row.moves) for row in club.rows(Moves)),
        "stops": [(game.stop, game.round, game.phase, game.holds) for game in club.rows(GameRow)],
        "misses": [seat.misses for seat in club.rows(Seat)],
        "outcomes": sorted((one.sender, one.outcome) for one in club.rows(Message)),
        "alerts": sorted(alert.code for alert in club.rows(Alert)),
    }


def test_four_workers_with_orders_racing_deadlines_play_as_one_does(make_club, postgres):
    alone, club = make_club(), make_club(database=postgres.database())
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["pbem.worker", "pbem.judge.post.letters"])
    moment = processes.RawValue("d", club.clock().timestamp())
    barrier = processes.Barrier(WORKERS + 1, timeout=120)

    def all_at_once():
        moment.value = club.clock().timestamp()
        barrier.wait()
        barrier.wait()

    with ExitStack() as stack:
        for _ in range(WORKERS):
            process = processes.Process(target=work, args=(club.config, moment, barrier))
            process.start()
            stack.callback(process.join)
            stack.callback(process.kill)
        expected = play(alone, alone.tick)
        assert play(club, all_at_once) == expected
    assert len(expected["moves"]) >= GAMES * DEADLINES
    assert {outcome for _, outcome in expected["outcomes"]} == {"obeyed", "refused"}
    sent = club.rows(Notice, Notice.state == SENT)
    assert sum(len(club.mail(one)) for one in club.mailbox.addresses()) == len(sent)


def test_a_worker_passes_over_a_game_whose_message_another_holds(make_club, postgres):
    club = make_club(database=postgres.database())
    club.create("One")
    club.create("Two", ["Cat", "Dan"])
    for name in ("Ann", "Bob", "Cat"):
        club.reply(name, "auction 4\nelse pass", tick=False)
    club.worker.couriers[0].fetch()
    with club.judge.desk() as desk:
        desk.session.get(Message, 1, with_for_update=True)
        judge_messages(club.judge, 10)
    assert [one.sender for one in club.rows(Message) if one.outcome] == [address("Cat")]


def test_a_worker_goes_on_after_the_server_has_dropped_its_connections(make_club, postgres):
    club = make_club(database=postgres.database())
    club.create()
    postgres.drop_connections(club.config.judge.database)
    club.reply("Ann", "auction 4\nelse pass")
    assert club.awaited() == ["Bob"]
