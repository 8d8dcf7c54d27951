"""Games that a release played still replay to the same results. Never rewrite their files."""

import pytest

import engine
from tests.released import records

GAMES = records.stored()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["record"]["name"])
def test_a_golden_record_replays_and_verifies(game):
    record = game["record"]
    replay = engine.replay_record(record)
    again = engine.export_record(replay.game.setup, replay.moves)
    assert replay.game.phase == "over"
    assert (again["rounds"], again["ranking"]) == (record["rounds"], record["ranking"])
    assert engine.verify_record(record) == game["seed_hash"]


def test_every_kind_of_game_has_a_golden_record():
    assert records.kinds_without_a_record(GAMES) == [], records.__doc__
