"""One line of play from its start, as the public saw it: its phases, events and figures."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import engine
from pbem.judge.context import Transaction
from pbem.judge.model.positions import moves_of, setup_of
from pbem.store.games import GameRow

CITIES, CAPACITY, INCOME = "cities", "capacity", "income"


class PhaseStart(NamedTuple):
    moves: int
    round: int
    phase: str


@dataclass
class Chronicle:
    """`events` and `figures` stop at the position that was asked for; `starts` do not."""

    length: int
    starts: list[PhaseStart]
    events: list[engine.Event]
    # By kind, round and seat.
    figures: dict[str, dict[int, dict[str, int]]] = field(default_factory=lambda: defaultdict(dict))


def chronicle(desk: Transaction, game: GameRow, line: int, count: int) -> Chronicle | None:
    """None if the game has had no such position."""
    moves = moves_of(desk, game, line) if 1 <= line <= game.line else None
    if moves is None or count > len(moves):
        return None
    played = engine.Game(setup_of(desk, game))
    opening = [event.seen_by(None) for event in played.opening]
    told = Chronicle(len(moves), [PhaseStart(0, played.round, played.phase)], opening)
    for made, move in enumerate(moves, 1):
        before, events = told.starts[-1], played.play(move)
        if (played.round, played.phase) != (before.round, before.phase):
            told.starts.append(PhaseStart(made, played.round, played.phase))
        if made <= count:
            told.events += [event.seen_by(None) for event in events]
            if played.round != before.round or played.phase == "over":
                _close_round(told, before.round, played.view())
    return told


def _close_round(told: Chronicle, number: int, view: engine.View) -> None:
    players = view.players.values()
    if view.rules.has_board:
        told.figures[CITIES][number] = {one.seat: len(one.cities) for one in players}
    told.figures[CAPACITY][number] = {
        one.seat: sum(plant.output for plant in one.plants) for one in players
    }
    earned = {
        event.facts["seat"]: event.facts["income"] or 0
        for event in told.events
        if event.round == number and event.code == "powered"
    }
    # The last round pays nothing.
    if any(earned.values()) or view.phase != "over":
        told.figures[INCOME][number] = {seat: earned.get(seat, 0) for seat in view.seats}
