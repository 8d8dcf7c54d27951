"""A moderator's answers to alerts, above all to requests for time past the allowance."""

from datetime import datetime, timedelta

from pbem.clock import Absence
from pbem.errors import UserError
from pbem.judge.context import Transaction
from pbem.judge.model import timer
from pbem.judge.model.game import LoadedGame
from pbem.judge.moderation.acts import Act, Stale, note, permit
from pbem.judge.moderation.clock import extend, move_deadline
from pbem.judge.post import notices
from pbem.judge.upkeep import faults
from pbem.reports.notices import command_answers, game_news
from pbem.store.games import GameRow, Seat
from pbem.store.operations import Alert

REQUESTS = ("extension", "absence")
# These hold a clock or a message, and go only when that is dealt with.
BINDING = ("bounce", "missed", "idle", "thread", "message-fault", "game-fault")


def can_be_granted(alert: Alert, game: GameRow) -> bool:
    """An extension is asked for one deadline, and no later one."""
    if alert.code == "extension":
        return bool(game.deadline and game.asked_at and game.asked_at <= alert.raised_at)
    return alert.code == "absence" and game.deadline is not None


def grant(sitting: LoadedGame, act: Act, alert: Alert) -> None:
    permit(sitting, act)
    seat = _take_up(sitting, alert)
    if not can_be_granted(alert, sitting.game):
        raise Stale("That request was for a deadline which the game has left behind.")
    note(sitting, act, "grant", seat=seat.letter)
    unstamped = Act(act.account, act.why)
    if alert.code == "extension":
        extend(sitting, unstamped, timedelta(seconds=alert.facts["seconds"]))
    else:
        _grant_absence(sitting, unstamped, seat, alert.facts["start"], alert.facts["end"])


def decline(sitting: LoadedGame, act: Act, alert: Alert) -> None:
    permit(sitting, act)
    seat = _take_up(sitting, alert)
    note(sitting, act, "decline", seat=seat.letter)
    notices.to_seat(sitting, seat, game_news.request_declined())


def dismiss(alert: Alert) -> None:
    if alert.code in BINDING:
        raise UserError("That one goes when its cause is dealt with.")
    alert.open = False


def retry_message(desk: Transaction, act: Act, alert: Alert, discard: bool = False) -> None:
    """Giving up a message may throw away a rival's orders, so one who plays cannot."""
    if alert.game_id:
        permit(LoadedGame.locked(desk, alert.game_id), act, impartial=discard, running=False)
    faults.retry_message(desk, alert.facts["message"], act.who, discard)
    alert.open = False


def _take_up(sitting: LoadedGame, alert: Alert) -> Seat:
    sitting.desk.session.refresh(alert)  # it was read before the game was locked
    seat = next((one for one in sitting.players if one.id == alert.seat_id), None)
    if not (seat and alert.open and alert.code in REQUESTS):
        raise Stale("That request has been dealt with.")
    alert.open = False
    return seat


def _grant_absence(sitting: LoadedGame, act: Act, seat: Seat, start: str, end: str) -> None:
    game = sitting.game
    seat.absences = [*seat.absences, [start, end]]
    notices.to_seat(sitting, seat, command_answers.away(game=game.name, start=start, end=end))
    deadline = timer.true_deadline(sitting)
    if seat.awaited and deadline:
        span = Absence(datetime.fromisoformat(start), datetime.fromisoformat(end))
        moved = sitting.options.clock.around(deadline, [span], game.phase, game.follow_up)
        if moved > max(deadline, sitting.desk.now):
            move_deadline(sitting, act, moved)
