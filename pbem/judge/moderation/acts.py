"""Who acts, why, and on which state of the game."""

from dataclasses import dataclass
from typing import Any

from sqlmodel import select

from pbem.addresses import one_line
from pbem.errors import UserError
from pbem.judge import notices
from pbem.judge.alerts import record
from pbem.judge.people import find_person
from pbem.judge.sitting import Sitting
from pbem.store.games import Game
from pbem.store.people import Account
from pbem.store.post import Notice

OPERATOR = "the operator"
MAX_WHY = 500


class Stale(UserError):
    """The game is no longer as it was when the moderator looked."""


class Forbidden(UserError):
    pass


@dataclass(frozen=True)
class Act:
    account: Account | None = None  # None: the operator, at the command line
    why: str = ""
    stamp: str | None = None  # from `stamp`, when the form was drawn

    @property
    def who(self) -> str:
        return self.account.name if self.account else OPERATOR


def stamp(game: Game) -> str:
    return f"{game.stop}.{game.acted}"


def moderates(account: Account, game: Game) -> bool:
    return account.administrator or game.moderator_id == account.id


def plays_in(sitting: Sitting, account: Account | None) -> bool:
    """Whether this moderator holds a seat in the game, or once did."""
    person = find_person(sitting.desk, account.address) if account and account.address else None
    if person is None:
        return False
    query = select(Notice.id).where(
        Notice.game_id == sitting.game.id, Notice.person_id == person.id
    )
    once = sitting.desk.session.exec(query.limit(1)).first() is not None
    return once or sitting.seat_of(person.id) is not None


def permit(sitting: Sitting, act: Act, *, impartial: bool = False, running: bool = True) -> None:
    """`impartial`: one who plays in the game may not do this."""
    game = sitting.game
    if act.account and not moderates(act.account, game):
        raise Forbidden("That is another moderator's game.")
    if impartial and plays_in(sitting, act.account):
        raise Forbidden("You play in this game, so another moderator has to do that.")
    if act.stamp is not None and act.stamp != stamp(game):
        raise Stale(f"{game.name} has changed since that page was drawn, so nothing was done.")
    if running and not sitting.running:
        raise UserError(f"{game.name} is not running: it is {game.status}.")
    if len(act.why) > MAX_WHY:
        raise UserError(f"A reason has at most {MAX_WHY} characters.")


def enter(sitting: Sitting, act: Act, action: str, changes: bool = True, **facts: Any) -> None:
    """Logs the action and tells the players."""
    sitting.game.acted += changes
    why = one_line(act.why)
    record(sitting.desk, sitting.game, act.who, action, why, **facts)
    name = sitting.names.get(facts.get("seat", ""), "")
    told = {**facts, "action": action, "who": act.account and act.who, "why": why, "name": name}
    notices.announce(sitting, "moderated", told)
