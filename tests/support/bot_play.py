"""Bots under test: checked games, and games against random players."""

from random import Random

from engine import Game, any_move, export_record, replay_record
from pbem.orders import amending, deciding
from pbem.orders.bots import write_sheet
from pbem.orders.bots.simulation import play
from pbem.orders.notes import Question
from pbem.orders.resolving import ref_to
from pbem.orders.seat_context import SeatContext
from pbem.orders.sheet import Preferences, Sheet
from tests.support.conservation import check_game


def checked_game(setup, styles, secret):
    """A bot game that has finished, conserved everything and replayed from its record."""
    result = play(setup, dict(zip(setup.seats, styles, strict=False)), secret)
    moves = [each.move for each in result.played]
    assert result.finished
    assert check_game(setup, moves).ranking == result.game.ranking
    replayed = replay_record(export_record(setup, moves)).game
    assert replayed.ranking == result.game.ranking
    assert replayed.checkpoint() == result.game.checkpoint()
    return result


def against_random_players(setup, seat, seed):
    """The others move at random. The bot writes as soon as it is asked, before they have moved."""
    game, choose, sheets = Game(setup), Random(seed).choice, {}
    while pending := game.pending:
        view = game.view(seat)
        desk = SeatContext(view, seat, sheets.setdefault(game.round, Sheet()), Preferences())
        if ask := deciding.question(desk):
            ref = ref_to(view, ask.phase, "1")
            question = Question("1", seat, game.round, ask.phase, ask.kind, ask.facts, ref)
            lines = write_sheet(view, question, "careful", str(seed))
            sheets[game.round] = amending.amend(desk, lines, ref, question).sheet
        if pending.seat == seat:
            game.play(deciding.step(desk.holding(sheets[game.round]), "").move)
        else:
            game.play(any_move(game.view(pending.seat), choose))
    return game


def winners(game):
    return [row["seat"] for row in game.ranking if row["place"] == 1]
