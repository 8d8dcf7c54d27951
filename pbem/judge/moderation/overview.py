"""What a moderator sees first: what needs them, and their games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, true
from sqlmodel import col, func, or_, select

from pbem.judge import outages
from pbem.judge.context import Desk
from pbem.judge.sitting import Sitting, fold_name
from pbem.store.games import ENDED, OVER, RUNNING, SIGN_UP, Game, Seat
from pbem.store.operations import Alert, ChannelState
from pbem.store.people import Account
from pbem.store.tournaments import Tournament

PAGE = 30
MOST_URGENT = 20  # of each kind; the rest move up as these are dealt with

# Each shelf's games, and their order. Only a running game has a deadline.
SHELVES: dict[str, tuple[ColumnElement[bool], Any]] = {
    "running": (col(Game.deadline).is_not(None), col(Game.deadline)),
    "sign-up": (col(Game.status) == SIGN_UP, col(Game.id)),
    "ended": (col(Game.status).in_((OVER, ENDED)), col(Game.id).desc()),
}


@dataclass(frozen=True)
class Concern:
    alert: Alert
    game: Game | None
    seat: Seat | None


def counts(desk: Desk, account: Account, search: str = "") -> dict[str, int]:
    if search:  # one pass through the names, and not one for each shelf
        query = select(Game.status, func.count()).where(_own(account), _matching(search))
        found = Counter(dict(desk.session.exec(query.group_by(Game.status)).all()))
        ended = found[OVER] + found[ENDED]
        return {"running": found[RUNNING], "sign-up": found[SIGN_UP], "ended": ended}
    own = _own(account)
    return {
        shelf: desk.session.exec(select(func.count(col(Game.id))).where(on_it, own)).one()
        for shelf, (on_it, _) in SHELVES.items()
    }


def games(desk: Desk, account: Account, shelf: str, search: str, page: int) -> list[Sitting]:
    on_it, order = SHELVES[shelf]
    query = select(Game.id).where(on_it, _own(account), _matching(search))
    query = query.order_by(order, col(Game.id)).offset((page - 1) * PAGE).limit(PAGE)
    return _sittings(desk, desk.session.exec(query).all())


def overdue(desk: Desk, account: Account) -> list[Sitting]:
    """A held clock is never overdue: it was paused on purpose, or has its own alert."""
    query = select(Game.id).where(
        col(Game.deadline) < desk.now, col(Game.held_since).is_(None), _own(account)
    )
    query = query.order_by(col(Game.deadline)).limit(MOST_URGENT)
    return _sittings(desk, desk.session.exec(query).all())


def concerns(desk: Desk, account: Account, *conditions: ColumnElement[bool]) -> list[Concern]:
    """The open alerts, oldest first."""
    tournaments = select(Tournament.name).where(Tournament.moderator_id == account.id)
    own = or_(_own(account), col(Alert.facts)["tournament"].as_string().in_(tournaments))
    query = (
        select(Alert, Game, Seat)
        .outerjoin(Game, col(Alert.game_id) == Game.id)
        .outerjoin(Seat, col(Alert.seat_id) == Seat.id)
        .where(col(Alert.open) == true(), own, *conditions)
    )
    rows = desk.session.exec(query.order_by(col(Alert.id)).limit(MOST_URGENT))
    return [Concern(*row) for row in rows]


def channels_down(desk: Desk) -> list[ChannelState]:
    return [state for state in outages.channel_states(desk).values() if outages.is_down(state)]


def _own(account: Account) -> ColumnElement[bool]:
    return true() if account.administrator else col(Game.moderator_id) == account.id


def _matching(search: str) -> ColumnElement[bool]:
    if not search:
        return true()
    # SQLite folds the case of ASCII letters only, so the usual capital is tried too.
    spellings = [search] if search[0].isascii() else [search, search[0].upper() + search[1:]]
    seated = select(Seat.game_id).where(
        or_(*(col(Seat.name).icontains(one, autoescape=True) for one in spellings))
    )
    named = select(Game.id).where(
        col(Game.folded_name).contains(fold_name(search), autoescape=True)
    )
    return col(Game.id).in_(seated.union(named))


def _sittings(desk: Desk, ids: Sequence[int]) -> list[Sitting]:
    """With their seats, in two queries."""
    rows = desk.session.exec(select(Game).where(col(Game.id).in_(ids)))
    sittings = {game.id: Sitting(desk, game) for game in rows}
    for sitting in sittings.values():
        sitting.seats = {}
    seats = select(Seat).where(col(Seat.game_id).in_(ids)).order_by(col(Seat.letter))
    for seat in desk.session.exec(seats):
        sittings[seat.game_id].seats[seat.letter] = seat
    return [sittings[one] for one in ids]
