"""A game in figures, for scripts and lists."""

from pbem.config import MAIL
from pbem.judge.model import timer
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.people import addresses_of
from pbem.store.columns import Json
from pbem.store.games import ENDED, Seat


def summary(sitting: LoadedGame) -> Json:
    """What the public may see, and the players' addresses."""
    game, deadline = sitting.game, timer.true_deadline(sitting)
    view = sitting.table.game.view() if game.table else None
    return {
        "name": game.name,
        "status": game.status,
        "edition": sitting.options.edition,
        "map": view.map if view else sitting.options.map,
        "regions": list(view.regions) if view else [],
        "round": game.round,
        "phase": "over" if game.status == ENDED else game.phase or "setup",
        **(view.checkpoint() if view else {}),
        "seats": {
            letter: {"name": seat.name, "address": mail_address(sitting, seat), "bot": seat.bot}
            for letter, seat in sitting.seats.items()
        },
        "waiting_for": [seat.letter for seat in sitting.awaited],
        "deadline": deadline.isoformat() if deadline else None,
        "held": game.holds,
        "ranking": view.ranking if view else None,
    }


def mail_address(sitting: LoadedGame, seat: Seat) -> str | None:
    known = addresses_of(sitting.desk, seat.person_id) if seat.person_id else []
    return next((address.value for address in known if address.channel == MAIL), None)
