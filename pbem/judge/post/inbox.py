"""Stores what channels bring in, once, and hands it out in the order of its arrival."""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import fields
from functools import cache
from typing import Any

from sqlalchemy import bindparam, insert, tuple_
from sqlalchemy.orm import aliased
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from pbem.judge.context import Transaction
from pbem.messages import Incoming
from pbem.store.columns import storable
from pbem.store.games import GameRow, Seat
from pbem.store.post import NEW, Message, Notice

_AT_ONCE = 100  # a query takes only so many values
_COLUMNS = ("channel", "sender", "arrived_at", "raw")  # the rest of an Incoming is its `reading`

# What every order needs is built once, since building a query takes longer than running it.
_KNOWN = select(Message.identity).where(
    Message.channel == bindparam("channel"),
    col(Message.identity).in_(bindparam("identities", expanding=True)),
)
_GAMES_OF_KEYS = select(Notice.key, Notice.game_id).where(
    col(Notice.key).in_(bindparam("keys", expanding=True)), ~col(Notice.public)
)
_UNJUDGED = select(Message.id).where(Message.state == NEW).limit(1)
_KEYED = select(Notice).where(Notice.key == bindparam("key"), ~col(Notice.public))
_SUBJECT_SEAT = select(Seat).where(Seat.key == bindparam("key"))


def game_lane(game_id: int) -> str:
    return f"game:{game_id}"


def find_message(desk: Transaction, channel: str, identity: str) -> Message | None:
    query = select(Message).where(Message.channel == channel, Message.identity == _short(identity))
    return desk.session.exec(query).first()


def receive(desk: Transaction, messages: Iterable[Incoming]) -> int:
    """Stores those that are new, and says how many there were."""
    listed = list(messages)
    return sum(_receive(desk, listed[at : at + _AT_ONCE]) for at in range(0, len(listed), _AT_ONCE))


def _receive(desk: Transaction, messages: Sequence[Incoming]) -> int:
    session, seen, rows = desk.session, set[tuple[str, str]](), []
    identities = [_short(one.identity) for one in messages]
    for channel in {one.channel for one in messages}:
        known = session.exec(_KNOWN, params={"channel": channel, "identities": identities})
        seen.update((channel, identity) for identity in known)
    keys = [key for one in messages for key in one.reply_keys[:1]]
    games = dict(session.exec(_GAMES_OF_KEYS, params={"keys": keys}).all())
    for incoming, identity in zip(messages, identities, strict=True):
        if (incoming.channel, identity) not in seen:
            seen.add((incoming.channel, identity))
            key = incoming.reply_keys[0] if incoming.reply_keys else ""
            rows.append(_row(desk, incoming, games.get(key) or _game_of(desk, incoming)))
    if rows:
        session.connection().execute(insert(Message), rows)
    return len(rows)


def store(desk: Transaction, incoming: Incoming, game_id: int | None) -> Message:
    message = Message(**_row(desk, incoming, game_id))
    desk.session.add(message)
    return message


def _row(desk: Transaction, incoming: Incoming, game_id: int | None) -> dict[str, Any]:
    sender = storable(incoming.sender)[:300]
    names = (field.name for field in fields(incoming) if field.name not in _COLUMNS)
    return {
        "channel": incoming.channel,
        "identity": _short(incoming.identity),
        "sender": sender,
        # A server whose clock runs ahead must not make an order late.
        "arrived_at": min(incoming.arrived_at, desk.now),
        "stored_at": desk.now,
        "lane": game_lane(game_id) if game_id else f"sender:{sender}",
        "game_id": game_id,
        "reading": {name: _clean(getattr(incoming, name)) for name in names},
        "raw": incoming.raw,
        "expires_at": desk.mail_expires_at,
    }


def incoming_of(message: Message) -> Incoming:
    read: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in message.reading.items()
    }
    read.setdefault("identity", message.identity)
    return Incoming(message.channel, arrived_at=message.arrived_at, sender=message.sender, **read)


def claim_next(desk: Transaction, passed_over: Collection[int], lane: str | None) -> Message | None:
    """The oldest message that is first in its lane, and that no other worker holds."""
    query = _heads_of_lanes()
    if passed_over:
        query = query.where(col(Message.id).not_in(passed_over))
    if lane:
        query = query.where(Message.lane == lane)
    return desk.session.exec(query).first()


@cache
def _heads_of_lanes() -> SelectOfScalar[Message]:
    earlier = aliased(Message)
    ahead = select(earlier.id).where(
        earlier.lane == Message.lane,
        earlier.state == NEW,
        tuple_(col(earlier.arrived_at), col(earlier.id))
        < tuple_(col(Message.arrived_at), col(Message.id)),
    )
    query = select(Message).where(Message.state == NEW, ~ahead.exists())
    query = query.order_by(col(Message.arrived_at), col(Message.id)).limit(1)
    return query.with_for_update(skip_locked=True)


def has_unjudged(desk: Transaction) -> bool:
    return desk.session.exec(_UNJUDGED).first() is not None


def answered_notice(desk: Transaction, incoming: Incoming) -> Notice | None:
    """The notice whose reply key the message shows."""
    for key in incoming.reply_keys:
        if notice := desk.session.exec(_KEYED, params={"key": key}).first():
            return notice
    return None


def subject_seat(desk: Transaction, incoming: Incoming) -> Seat | None:
    if not incoming.seat_key:
        return None
    return desk.session.exec(_SUBJECT_SEAT, params={"key": incoming.seat_key}).first()


def thread_game(desk: Transaction, incoming: Incoming) -> GameRow | None:
    """The newest game bound to the thread that it was posted in."""
    if not incoming.thread:
        return None
    query = select(GameRow).where(
        GameRow.forum == incoming.channel, GameRow.thread == incoming.thread
    )
    return desk.session.exec(query.order_by(col(GameRow.id).desc())).first()


def _game_of(desk: Transaction, incoming: Incoming) -> int | None:
    if keyed := answered_notice(desk, incoming) or subject_seat(desk, incoming):
        return keyed.game_id
    game = thread_game(desk, incoming)
    return game.id if game else None


def _short(identity: str) -> str:
    """Of one length, and free of the addresses that a Message-ID can hold."""
    return hashlib.sha256(identity.encode("utf-8", "replace")).hexdigest()[:40]


def _clean(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_clean(item) for item in value]
    return storable(value) if isinstance(value, str) else value
