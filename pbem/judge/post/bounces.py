"""When mail to a player fails for good, their games wait and the moderator hears of it."""

from pbem.judge.context import Transaction
from pbem.judge.model import timer
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.people import best_address, find_address, seats_of
from pbem.judge.post.alerts import clear_alerts, raise_alert
from pbem.judge.post.game_reports import report
from pbem.store.people import Address
from pbem.store.post import FAILED, Notice


def bounced(desk: Transaction, notice: Notice, cause: str) -> None:
    notice.state, notice.error = FAILED, cause
    address = None if notice.public else find_address(desk, notice.channel, notice.recipient)
    if address is None:
        return
    news = address.bounced_at is None
    address.bounced_at = desk.now
    if address != best_address(desk, address.person_id):
        return
    for game, seat in seats_of(desk, address.person_id):
        held = timer.hold(LoadedGame.locked(desk, game.id), _reason(seat.letter))
        if held or news:
            raise_alert(desk, "bounce", game, seat)


def reachable_again(desk: Transaction, address: Address) -> None:
    address.bounced_at = None
    for game, seat in seats_of(desk, address.person_id):
        sitting = LoadedGame.locked(desk, game.id)
        unreported = _reason(seat.letter) in sitting.game.holds
        release_seat(sitting, seat.letter)
        if unreported:  # the clock runs again, and they may never have seen the question
            report(sitting, sitting.seats[seat.letter])


def release_seat(sitting: LoadedGame, letter: str) -> None:
    timer.release(sitting, _reason(letter))
    clear_alerts(sitting.desk, sitting.game, "bounce", seat=sitting.seats[letter])


def _reason(letter: str) -> str:
    return f"{timer.BOUNCE}:{letter}"
