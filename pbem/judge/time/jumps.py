"""When the machine's clock is set back, brings back what was dated by the clock as it was.

A jump forward needs nothing of its own: it looks like an outage, and moves every deadline.
"""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import bindparam
from sqlmodel import col, delete, or_, select, update

from pbem.judge.context import Transaction
from pbem.judge.model import timer
from pbem.store.games import GameRow
from pbem.store.operations import ChannelState
from pbem.store.people import LoginAttempt
from pbem.store.post import QUEUED, Message, Notice
from pbem.store.tournaments import RUNNING, Heat, HeatTable

SHORTEST_NOTICE = timedelta(hours=1)  # of a tournament's date that is brought back


def set_back(desk: Transaction, last: datetime, wrong_since: datetime) -> None:
    """`last` is what the clock showed before. Mail older than `wrong_since` keeps its dates."""
    _heats(desk)
    running = select(GameRow).where(col(GameRow.deadline).is_not(None)).order_by(col(GameRow.id))
    for game in desk.session.exec(running.with_for_update(key_share=True)):
        _game(game, desk.now)
    after, jump = max(desk.now, wrong_since), last - desk.now
    _redate(desk, Notice, ("created_at", "sent_at", "keyless_at"), after, jump)
    _redate(desk, Message, ("arrived_at", "stored_at"), after, jump)
    run = desk.session.exec
    run(update(Notice).where(col(Notice.state) == QUEUED).values(retry_at=None))
    run(delete(LoginAttempt).where(col(LoginAttempt.at) > desk.now))
    for state in run(select(ChannelState)).all():
        state.drained_at = None
        state.fetch_down_since = _not_after(state.fetch_down_since, desk.now)
        state.send_down_since = _not_after(state.send_down_since, desk.now)


def mend_first_starts(desk: Transaction, slack: timedelta) -> None:
    """A channel whose first start lies ahead has passed over all its messages: it starts anew."""
    ahead = select(ChannelState).where(ChannelState.since > desk.now + slack)
    for state in desk.session.exec(ahead).all():
        if not desk.session.exec(select(Message.id).where(Message.channel == state.name)).first():
            state.cursor, state.drained_at = {}, None
        state.since = desk.now - slack


def _game(game: GameRow, now: datetime) -> None:
    """It is left with no less time than it had."""
    assert game.deadline is not None
    ahead, game.credited = _ahead(game.asked_at, game.credited, now)
    game.deadline -= ahead
    for name in ("asked_at", "reminded_at", "held_since", "settles_at", "due_at"):
        setattr(game, name, _not_after(getattr(game, name), now))


def _heats(desk: Transaction) -> None:
    def brought_back(moment: datetime | None, by: timedelta) -> datetime | None:
        return moment and max(moment - by, min(moment, desk.now + SHORTEST_NOTICE))

    for heat in desk.session.exec(select(Heat).where(Heat.status == RUNNING)).all():
        ahead, heat.credited = _ahead(heat.started_at, heat.credited, desk.now)
        heat.started_at = _not_after(heat.started_at, desk.now)
        heat.cut_off = brought_back(heat.cut_off, ahead)
        for table in desk.session.exec(select(HeatTable).where(HeatTable.heat_id == heat.id)):
            table.pick_by = brought_back(table.pick_by, ahead)


def _ahead(
    start: datetime | None, credited: list[list[str]], now: datetime
) -> tuple[timedelta, list[list[str]]]:
    """How much later a date is for a start, or for outages, that have yet to happen."""
    unearned, kept = timer.cut_spans(credited, now)
    return unearned + max(timedelta(), (start or now) - now), kept


def _not_after(moment: datetime | None, now: datetime) -> datetime | None:
    return moment and min(moment, now)


def _redate(
    desk: Transaction, table: Any, names: tuple[str, ...], after: datetime, by: timedelta
) -> None:
    def earlier(moment: datetime | None) -> datetime | None:
        return min(moment - by, desk.now) if moment and moment > after else moment

    columns, connection = [getattr(table, name) for name in names], desk.session.connection()
    late = select(table.id, *columns).where(or_(*(column > after for column in columns)))
    rows = [
        {"row": id, **dict(zip(names, map(earlier, moments), strict=True))}
        for id, *moments in connection.execute(late)
    ]
    if rows:
        connection.execute(update(table).where(table.id == bindparam("row")), rows)
