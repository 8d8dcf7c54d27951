"""What players send from a page. It goes through the inbox like any other message."""

from pbem.addresses import checked_address, one_line
from pbem.config import MAIL, WEB
from pbem.errors import UserError
from pbem.judge import inbox
from pbem.judge.context import Desk
from pbem.judge.keys import new_key
from pbem.judge.sitting import Sitting
from pbem.messages import Incoming
from pbem.orders.language import Join, write
from pbem.store.columns import Json
from pbem.store.games import Seat
from pbem.store.post import Message


def question_shown(sitting: Sitting, seat: Seat) -> Json:
    """For a form to carry, so that it answers the question that it was drawn for."""
    return {"line": sitting.game.line, "ref": sitting.table.ref(seat.letter).to_json()}


def hand_in(
    desk: Desk, person_id: int, text: str, form_id: str, game_id: int | None, shown: Json | None
) -> Message:
    """Stores a person's message, once for each `form_id` and text. Judging its lane then
    gives it its `answer`, unless it has to wait for the mailbox to be read."""
    sender = f"person:{person_id}"
    identity = f"{sender} {form_id} {text}"
    if known := inbox.find_message(desk, WEB, identity):
        return known
    incoming = Incoming(WEB, identity, desk.now, sender, text=tuple(text.splitlines()))
    message = inbox.store(desk, incoming, game_id)
    message.person_id, message.replying_to = person_id, shown or {}
    desk.session.flush()
    return message


def ask_to_join(desk: Desk, name: str, address: str, game: str) -> None:
    """A form proves no address, so this is read as a mail without a key, and confirmed."""
    try:
        sender = checked_address(address)
    except ValueError as error:
        raise UserError(f"{error}.") from None
    text = write(Join(game, one_line(name) or None))
    inbox.store(desk, Incoming(MAIL, f"form {new_key()}", desk.now, sender, text=(text,)), None)
