"""A game that its bots cannot end."""

from datetime import timedelta

from pbem.judge.games import play
from pbem.store.games import ENDED
from pbem.store.operations import Alert


def test_bots_play_a_few_rounds_at_a_time_and_the_game_ends_at_the_limit(club, monkeypatch):
    monkeypatch.setattr(play, "BOT_ROUNDS", 1)
    monkeypatch.setattr(play, "MOST_ROUNDS", 4)
    club.create(players=1, bots=2)
    club.reply("Ann", "resign", tick=False)
    club.clock.moment += timedelta(minutes=1)
    club.worker.step()
    assert club.show()["round"] == 3
    club.tick()
    (game,) = club.rows()
    assert (game.status, game.round, game.due_at) == (ENDED, 5, None)
    assert [alert.code for alert in club.rows(Alert) if alert.open] == ["endless"]
