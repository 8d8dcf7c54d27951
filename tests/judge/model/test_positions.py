"""A stored snapshot saves the replay, and never gives another position than the moves."""

import pytest
from sqlmodel import delete, update

import engine
from pbem.judge.model import positions
from pbem.judge.model.game import named_game
from pbem.judge.moderation.course import roll_back
from pbem.store.games import Snapshot


@pytest.fixture
def played(club):
    club.create()
    club.play_until(lambda shown: shown["round"] == 3)
    return club


def restart(club):
    """Checks the position that a new process finds, and says how many moves it replayed."""
    positions._positions.clear()
    made, play = [], engine.Game.play
    with club.judge.reading() as desk:
        game = named_game(desk, "Test")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(engine.Game, "play", lambda *both: made.append(both) or play(*both))
            found = positions.position(desk, game)
        true = engine.Game(positions.setup_of(desk, game), positions.moves_of(desk, game))
    assert found.copy().state == true.copy().state
    return len(made)


def test_a_game_goes_on_without_a_replay(played):
    assert restart(played) == 0
    assert len(played.rows(Snapshot)) == 1


@pytest.mark.parametrize(
    "change",
    [delete(Snapshot), update(Snapshot).values(position={"form": 0})],
    ids=["missing", "of another form"],
)
def test_without_a_snapshot_it_is_replayed_until_its_next_move(played, change):
    with played.judge.desk() as desk:
        desk.session.exec(change)
    assert restart(played) > 10
    played.play_until(lambda shown: shown["round"] == 4)
    assert restart(played) == 0


@pytest.mark.parametrize(("round_", "phase"), [(1, "auction"), (2, "build")])
def test_a_rollback_does_not_resume_the_later_position(played, round_, phase):
    played.moderate(roll_back, round_, phase)
    assert restart(played) == 0
    assert (played.show()["round"], played.show()["phase"]) == (round_, phase)
