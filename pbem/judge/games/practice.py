"""Practice games: one person, on the built-in mailbox, against bots."""

from datetime import timedelta
from itertools import count

from engine import DEFAULT_EDITION
from pbem.clock import Clock
from pbem.judge.context import Transaction
from pbem.judge.games.creation import SeatHolder, create_game
from pbem.judge.model.game import find_game
from pbem.judge.model.options import read_options
from pbem.judge.model.people import find_person, seats_of
from pbem.store.games import GameRow

ADDRESS = "player@practice.invalid"
PLAYER = SeatHolder("Player", ADDRESS)
BOTS = 3
DEADLINE = timedelta(days=30)


def start_practice(
    desk: Transaction, edition: str = DEFAULT_EDITION, map_name: str | None = None, bots: int = BOTS
) -> GameRow:
    names = ("Practice" if number == 1 else f"Practice {number}" for number in count(1))
    name = next(name for name in names if not find_game(desk, name))
    options = read_options(
        {
            "language": desk.config.judge.language,
            "edition": edition,
            "map": map_name,
            "clock": Clock.simple(DEADLINE),
        }
    )
    return create_game(desk, name, [PLAYER, *SeatHolder.bots(bots)], options)


def ensure_practice(desk: Transaction) -> None:
    """Starts a practice game, unless one is running."""
    person = find_person(desk, ADDRESS)
    if person is None or not seats_of(desk, person.id):
        start_practice(desk)
