"""Sets aside a message or game that raises an error, so that the others go on."""

import logging
import traceback
from pathlib import Path

from sqlalchemy import tuple_
from sqlmodel import col, select

from pbem.errors import UserError
from pbem.judge.context import Transaction
from pbem.judge.games.play import advance
from pbem.judge.model import timer
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.people import find_person
from pbem.judge.post.alerts import clear_alerts, raise_alert, record
from pbem.store import database
from pbem.store.games import GameRow
from pbem.store.post import DONE, NEW, SET_ASIDE, Message

log = logging.getLogger(__name__)

DATABASE_TROUBLE = database.TROUBLE


def describe(error: BaseException) -> str:
    """Its kind and where it was raised, but not its text, which may quote a sheet or a key."""
    if cause := database.storage_trouble(error):
        return cause
    frames = traceback.extract_tb(error.__traceback__)[-6:]
    places = (f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames)
    return f"{type(error).__name__} at {' > '.join(places)}"


def set_message_aside(desk: Transaction, message_id: int, game_id: int | None, cause: str) -> None:
    """Its game's clock stops, since it may hold an order."""
    message = desk.session.get_one(Message, message_id, with_for_update=True)
    if message.state != NEW:
        return
    message.state, message.error, message.game_id = SET_ASIDE, cause, game_id
    log.error("message %s set aside: %s", message_id, cause)
    game = _hold(desk, game_id) if game_id else None
    raise_alert(desk, "message-fault", game, message=message_id, cause=cause)


def set_game_aside(desk: Transaction, game_id: int, cause: str) -> None:
    log.error("game %s set aside: %s", game_id, cause)
    raise_alert(desk, "game-fault", _hold(desk, game_id), cause=cause)


def set_aside_messages(desk: Transaction) -> list[Message]:
    query = select(Message).where(Message.state == SET_ASIDE).order_by(col(Message.id))
    return list(desk.session.exec(query))


def retry_message(desk: Transaction, message_id: int, who: str, discard: bool = False) -> None:
    message = desk.session.get(Message, message_id, with_for_update=True)
    if message is None or message.state != SET_ASIDE:
        raise UserError(f"Message {message_id} is not set aside.")
    if not discard and _overtaken(desk, message):
        raise UserError(
            f"The writer of message {message_id} has sent newer orders, which it could override. "
            "Discard it."
        )
    message.state, message.outcome = (DONE, "discarded") if discard else (NEW, "")
    game = desk.session.get(GameRow, message.game_id) if message.game_id else None
    record(desk, game, who, "discard" if discard else "retry", message=message_id)
    if not any(other.game_id == message.game_id for other in set_aside_messages(desk)):
        clear_alerts(desk, game, "message-fault")
        if game:
            timer.release(LoadedGame.locked(desk, game.id), timer.FAULT)


def _overtaken(desk: Transaction, message: Message) -> bool:
    writer = find_person(desk, message.sender, message.channel)
    newer = select(Message.id).where(
        Message.game_id == message.game_id,
        Message.person_id == (message.person_id or (writer.id if writer else None)),
        col(Message.seat_id).is_not(None),  # it held a sheet
        Message.outcome == "obeyed",
        tuple_(col(Message.arrived_at), col(Message.id)) > (message.arrived_at, message.id),
    )
    return desk.session.exec(newer).first() is not None


def retry_game(sitting: LoadedGame, who: str) -> None:
    record(sitting.desk, sitting.game, who, "retry")
    clear_alerts(sitting.desk, sitting.game, "game-fault")
    # A message that is still set aside may hold an order, so the clock stays held for it.
    unread = any(one.game_id == sitting.game.id for one in set_aside_messages(sitting.desk))
    if not unread and timer.release(sitting, timer.FAULT):
        advance(sitting)


def _hold(desk: Transaction, game_id: int) -> GameRow:
    # Without `timing.hold`, which reads the options and seats: they may be what is broken.
    game = LoadedGame.locked(desk, game_id).game
    if game.deadline and timer.FAULT not in game.holds:
        game.holds, game.held_since = [*game.holds, timer.FAULT], game.held_since or desk.now
    game.due_at = None
    return game
