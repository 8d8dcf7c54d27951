"""Keeps time fair when a channel or the worker is down."""

import logging
from collections.abc import Collection, Mapping
from datetime import datetime

from sqlalchemy import ColumnElement
from sqlmodel import col, or_, select

from pbem.config import MAIL
from pbem.judge.context import Transaction
from pbem.judge.model import timer
from pbem.judge.model.game import LoadedGame
from pbem.judge.post.alerts import clear_alerts, raise_alert
from pbem.judge.time.heat_dates import credit_heats
from pbem.store.games import RUNNING, GameRow, Seat
from pbem.store.operations import ChannelState, Setting
from pbem.store.people import Address

log = logging.getLogger(__name__)


def open_channels(desk: Transaction, names: Collection[str]) -> None:
    """Notes each channel's first start."""
    for name in set(names) - set(channel_states(desk)):
        desk.session.add(ChannelState(name=name, since=desk.now))


def channel_states(desk: Transaction) -> dict[str, ChannelState]:
    return {state.name: state for state in desk.session.exec(select(ChannelState))}


def channel_state(desk: Transaction, name: str) -> ChannelState:
    return desk.session.exec(select(ChannelState).where(ChannelState.name == name)).one()


def carries_orders(desk: Transaction, name: str) -> bool:
    forum = desk.config.forums.get(name)
    return forum.abilities.reads if forum else name == MAIL


def uses_forum(name: str) -> ColumnElement[bool]:
    """The games whose orders may come through this forum."""
    linked = select(Seat.id).where(
        Seat.game_id == GameRow.id, Seat.person_id == Address.person_id, Address.channel == name
    )
    return or_((col(GameRow.forum) == name).is_(True), linked.exists())


def is_down(state: ChannelState) -> bool:
    return bool(state.fetch_down_since or state.send_down_since)


def fetch_failed(desk: Transaction, name: str, cause: str) -> None:
    state = channel_state(desk, name)
    state.fetch_error = cause
    # Nobody knows when it broke, so players get the benefit of all the time since it last worked.
    state.fetch_down_since = state.fetch_down_since or state.drained_at or state.since


def drained(desk: Transaction, name: str, began: datetime) -> None:
    """All that arrived before `began` is in the inbox."""
    state = channel_state(desk, name)
    if state.fetch_down_since:
        credit_games(desk, state.fetch_down_since, name)
    state.drained_at, state.fetch_down_since, state.fetch_error = began, None, None


def send_failed(desk: Transaction, name: str, cause: str) -> None:
    state = channel_state(desk, name)
    state.send_error, state.send_down_since = cause, state.send_down_since or desk.now


def sending_in_doubt(desk: Transaction, name: str, cause: str) -> None:
    """The server answers, but refuses one recipient after another.

    Strangers could bring that about, so it stops only the games whose own mail is refused.
    """
    _end_sending_outage(desk, name).send_error = cause


def is_in_doubt(state: ChannelState) -> bool:
    return bool(state.send_error and not state.send_down_since)


def sending_works(desk: Transaction, name: str, proven: bool = True) -> None:
    """Unless `proven` by a letter that has left, a doubt remains."""
    state = _end_sending_outage(desk, name)
    if proven:
        state.send_error = None


def _end_sending_outage(desk: Transaction, name: str) -> ChannelState:
    state = channel_state(desk, name)
    if state.send_down_since:
        credit_games(desk, state.send_down_since, name)
        state.send_down_since = state.send_error = None
    return state


def threads_unreadable(desk: Transaction, forum: str, causes: Mapping[str, str]) -> None:
    """Holds the clocks of games whose thread is gone or closed, and lets the others run."""
    suspects = or_(col(GameRow.thread).in_(list(causes)), col(GameRow.held_since).is_not(None))
    query = select(GameRow.id).where(GameRow.forum == forum, GameRow.status == RUNNING, suspects)
    for game_id in desk.session.exec(query.order_by(col(GameRow.id))).all():
        sitting = LoadedGame.locked(desk, game_id)
        cause = causes.get(sitting.game.thread or "")
        if cause and timer.hold(sitting, timer.THREAD):
            raise_alert(desk, "thread", sitting.game, cause=cause)
        elif not cause and timer.release(sitting, timer.THREAD):
            clear_alerts(desk, sitting.game, "thread")


def note_restore(desk: Transaction, taken_at: datetime) -> None:
    """What the judge did between that moment and now is forgotten."""
    row = _restores(desk) or Setting(name="restores", value={"gaps": []})
    row.value = {"gaps": [*row.value["gaps"], [taken_at.isoformat(), desk.now.isoformat()]]}
    desk.session.add(row)


def forgotten_spans(desk: Transaction) -> list[tuple[datetime, datetime]]:
    row = _restores(desk)
    gaps = row.value["gaps"] if row else []
    return [(datetime.fromisoformat(began), datetime.fromisoformat(end)) for began, end in gaps]


def _restores(desk: Transaction) -> Setting | None:
    return desk.session.exec(select(Setting).where(Setting.name == "restores")).first()


def credit_games(desk: Transaction, began: datetime, channel: str = MAIL) -> None:
    """Moves deadlines, and tournaments' dates, by the time since `began`."""
    if not carries_orders(desk, channel):
        return
    credit_heats(desk, began, channel)  # a tournament is locked before its games
    query = select(GameRow).where(col(GameRow.deadline).is_not(None))
    if channel != MAIL:
        query = query.where(uses_forum(channel))
    query = query.order_by(col(GameRow.id)).with_for_update(key_share=True)
    for game in desk.session.exec(query.execution_options(yield_per=200)):
        timer.credit(game, began, desk.now)
        if len(desk.session.dirty) >= 200:
            desk.session.flush()
    log.info("deadlines moved for an outage of %s", desk.now - began)
