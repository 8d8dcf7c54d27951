"""Seeded random players, moderators, delays and outages."""

import os
from datetime import timedelta
from random import Random

import pytest

import engine
from pbem.errors import UserError
from pbem.judge.model.game import LoadedGame, named_game
from pbem.judge.moderation import clock, course
from pbem.judge.moderation.secrets import record_of
from pbem.store.operations import Alert
from pbem.store.post import DONE, MERGED, QUEUED, Message, Notice
from tests.orders.random_sheets import random_message
from tests.support.board import SECTIONS, THREAD, Board
from tests.support.club import NAMES

pytestmark = pytest.mark.long

# For a long run: PBEM_CHAOS="0 50 200", the first seed, the last, and the steps of each.
FIRST, LAST, STEPS = map(int, os.environ.get("PBEM_CHAOS", "0 2 25").split())
COMMANDS = (
    *("status", "help", "history", "games", "page", "check", "cancel", "cancel", "wait", "wait"),
    *("say: hello", "tell Bob hello", "extend 3h", "away 12 Jan to 14 Jan", "away off", "link"),
    *("set power max", "set power off", "set ask never", "set timezone Asia/Tokyo", "confirm"),
    *("resign", "join Test", "join Test", "stop", "start", "game Test", "biuld Essen", "Hello!"),
)
EDITIONS = ("original", "deluxe", "card")


def start(make_club, dice):
    club = make_club(forums={"board": SECTIONS[dice.choice(["discourse", "machina"])]})
    board = Board(club)
    timing = {
        "policy": dice.choice(["caretaker", "pass", "bot", "hold"]),
        "grace": dice.choice(["0s", "2h"]),
        "time_bank": dice.choice(["0s", "10h"]),
        "extend_allowance": "10h",
        "misses_before_replacement": 2,
    }
    club.create(
        players=dice.randint(2, 3),
        bots=dice.randint(0, 1),
        clock=timing,
        edition=dice.choice(EDITIONS),
        hidden_money=dice.random() < 0.5,
        pace=dice.choice(["together", "together", "turn"]),
        settle=dice.choice(["0s", "1h"]),
        thread=("board", THREAD),
    )
    club.reply("Ann", "link")
    (code,) = club.rows(Message)[0].answer["notes"]
    board.post("ann", f"link {code['facts']['code']}")
    return club, board


def some_text(club, name, dice):
    parts = [dice.choice(COMMANDS) for _ in range(dice.choice([0, 0, 1, 1, 2]))]
    with club.judge.reading() as desk:
        sitting = LoadedGame(desk, named_game(desk, "Test"))
        letter = next((x for x, held in sitting.names.items() if held.lower() == name.lower()), "")
        asked = bool(letter and sitting.running and sitting.seats[letter].awaited)
        if letter and sitting.running and not asked and dice.random() < 0.5:
            parts.append(random_message(sitting.table.game.view(letter), letter, dice))
    if asked and dice.random() < 0.8:
        parts.append(club.good_orders(sitting.names[letter]))
    dice.shuffle(parts)
    return "\n".join(parts) or "pass"


def step(club, board, dice):
    kind = dice.random()
    if kind < 0.15:
        club.clock.moment += timedelta(hours=dice.choice([1, 11, 41, 49, 70]))
    elif kind < 0.2:
        board.down = not board.down and dice.random() < 0.5
    elif kind < 0.25:
        actions = [clock.pause, *[clock.resume] * 3, clock.nudge, clock.resolve_now]
        action = dice.choice([*((one,) for one in actions), (course.roll_back, 1, "auction")])
        try:
            club.moderate(*action)
        except UserError:
            return
    else:
        awaited = [name.title() for name in club.awaited()]
        name = dice.choice(awaited if awaited and dice.random() < 0.6 else NAMES[:4])
        text = some_text(club, name, dice)
        how = dice.random()
        if name == "Ann" and how < 0.4:
            edited = dice.choice([None, None, dice.choice(board.written).identity])
            board.post("ann", text, bool(edited) or how < 0.3, tick=False, edit_of=edited)
        elif how > 0.9 or not (mails := club.mail(name)):
            club.write(name, text, tick=False)
        else:
            club.reply(name, text, to=dice.choice([mails[-1]] * 30 + mails[-9:]), tick=False)


def assert_not_stuck(club):
    (game,) = club.rows()
    if game.status != "running":
        return
    if game.holds:
        assert "paused" in game.holds or club.rows(Alert, Alert.open), game.holds
    else:
        assert game.due_at is not None
    with club.judge.reading() as desk:
        table = LoadedGame(desk, game).table
    assert club.awaited() or table.held_by or game.settles_at or "paused" in game.holds


def assert_sound(club, board):
    (game,), notices = club.rows(), club.rows(Notice)
    assert all(message.state == DONE for message in club.rows(Message))
    assert not any(notice.state == QUEUED for notice in notices)
    carried = [x for one in notices if one.state != MERGED for x in one.facts.get("answers", ())]
    for message in club.rows(Message, Message.rule == "obey"):
        if message.answer.get("receipt") and not message.reading["public"]:
            assert message.answer in carried
    public = " ".join(board.posts())
    assert not any(secret in public for secret in ("@example.org", *(one.key for one in notices)))
    with club.judge.reading() as desk:
        sitting = LoadedGame(desk, game)
        replay = engine.replay_record(record_of(sitting))
        assert replay.game.checkpoint() == sitting.table.game.checkpoint()


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_whatever_happens_nothing_breaks_sticks_or_goes_unanswered(make_club, seed):
    dice = Random(seed)
    club, board = start(make_club, dice)
    for _ in range(STEPS):
        step(club, board, dice)
        if dice.random() < 0.7:
            club.tick()
            assert_not_stuck(club)
    board.down = False
    club.tick()
    assert_sound(club, board)
