"""A moderator changes who sits where, or writes for a player."""

from pbem.errors import UserError
from pbem.judge import notices, seating
from pbem.judge.creation import Player, add_seat, start
from pbem.judge.moderation.acts import Act, enter, permit
from pbem.judge.play import advance
from pbem.judge.reporting import standing
from pbem.judge.sitting import Sitting, fold_name
from pbem.judge.vocabulary import vocabulary_of
from pbem.orders.language import read_message
from pbem.orders.notes import Refusal
from pbem.store.columns import Json
from pbem.store.games import SIGN_UP, Seat


def find_seat(sitting: Sitting, which: str) -> Seat:
    """By its letter or its player's name."""
    named = (seat for seat in sitting.seats.values() if fold_name(seat.name) == fold_name(which))
    seat = sitting.seats.get(which.upper()) or next(named, None)
    if seat is None:
        seats = ", ".join(f"{letter} ({name})" for letter, name in sitting.names.items())
        raise UserError(f"{sitting.game.name} has no seat {which!r}. Its seats are {seats}.")
    return seat


def replace_player(sitting: Sitting, act: Act, seat: Seat, player: Player) -> None:
    permit(sitting, act, running=sitting.game.status != SIGN_UP)
    enter(sitting, act, "replace", seat=seat.letter)
    seating.hand_over(sitting, seat, player)


def correct_address(sitting: Sitting, act: Act, seat: Seat, address: str) -> None:
    """For this game only: a moderator must not be able to redirect a person's other games."""
    replace_player(sitting, act, seat, Player(seat.name, Player.read(address).address))


def hand_to_bot(sitting: Sitting, act: Act, seat: Seat, style: str = "careful") -> None:
    replace_player(sitting, act, seat, seating.bot_for(sitting, seat, style))


def start_now(sitting: Sitting, act: Act, style: str = "careful") -> None:
    """Bots take the seats that nobody has signed up for."""
    permit(sitting, act, running=False)
    if sitting.game.status != SIGN_UP:
        raise UserError(f"{sitting.game.name} has started already.")
    enter(sitting, act, "start")
    while len(sitting.seats) < (sitting.options.places or 0):
        add_seat(sitting, Player(seating.unused_name(sitting, "Bot"), bot=style))
    start(sitting)


def enter_orders(sitting: Sitting, act: Act, seat: Seat, text: str) -> Json:
    """Returns the answer if the orders are refused. The receipt goes to the player alone,
    since it shows the rest of their sheet."""
    permit(sitting, act, impartial=True)
    if seat.person_id is None:
        raise UserError("A bot holds that seat.")
    reading = read_message(text, vocabulary_of(sitting))
    if reading.errors:
        return {"errors": [vars(error) for error in reading.errors]}
    if reading.commands or not reading.lines:
        raise UserError("Write the lines of a sheet. Commands are the player's own.")
    try:
        receipt = sitting.table.submit(seat.letter, reading.lines)
    except Refusal as refusal:
        return {"refusal": Refusal(refusal.code, refusal.facts).to_json()}
    seat.awaited = seat.letter in sitting.table.waiting_for
    enter(sitting, act, "orders", seat=seat.letter)
    answer = {"receipt": receipt.to_json(), "ignored": list(reading.ignored)}
    facts = {**standing(sitting, seat), "answers": [answer]}
    notices.to_seat(sitting, seat, "receipt", facts, priority=notices.ANSWER)
    advance(sitting)
    return {}
