"""When mail to a player fails for good, their games wait and the moderator hears of it."""

from pbem.judge import timing
from pbem.judge.alerts import clear_alerts, raise_alert
from pbem.judge.context import Desk
from pbem.judge.people import best_address, find_address, seats_of
from pbem.judge.reporting import report
from pbem.judge.sitting import Sitting
from pbem.store.people import Address
from pbem.store.post import FAILED, Notice


def bounced(desk: Desk, notice: Notice, cause: str) -> None:
    notice.state, notice.error = FAILED, cause
    address = None if notice.public else find_address(desk, notice.channel, notice.recipient)
    if address is None:
        return
    news = address.bounced_at is None
    address.bounced_at = desk.now
    if address != best_address(desk, address.person_id):
        return
    for game, seat in seats_of(desk, address.person_id):
        held = timing.hold(Sitting.locked(desk, game.id), _reason(seat.letter))
        if held or news:
            raise_alert(desk, "bounce", game, seat)


def reachable_again(desk: Desk, address: Address) -> None:
    address.bounced_at = None
    for game, seat in seats_of(desk, address.person_id):
        sitting = Sitting.locked(desk, game.id)
        unreported = _reason(seat.letter) in sitting.game.holds
        release_seat(sitting, seat.letter)
        if unreported:  # the clock runs again, and they may never have seen the question
            report(sitting, sitting.seats[seat.letter])


def release_seat(sitting: Sitting, letter: str) -> None:
    timing.release(sitting, _reason(letter))
    clear_alerts(sitting.desk, sitting.game, "bounce", seat=sitting.seats[letter])


def _reason(letter: str) -> str:
    return f"{timing.BOUNCE}:{letter}"
