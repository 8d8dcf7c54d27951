"""A moderator's hand on the clock."""

from datetime import datetime, timedelta

from pbem.clock import Clock
from pbem.clock.changes import changes, harsher_settings
from pbem.errors import UserError
from pbem.judge.games.play import advance, time_out
from pbem.judge.model import timer
from pbem.judge.model.game import LoadedGame
from pbem.judge.moderation.acts import Act, Forbidden, enter, news_of, note, permit, plays_in
from pbem.judge.post import notices
from pbem.judge.post.alerts import clear_alerts, close_requests
from pbem.judge.post.game_reports import report
from pbem.judge.time.deadlines import remind

FURTHEST = timedelta(days=366)


def extend(sitting: LoadedGame, act: Act, length: timedelta) -> None:
    """From the deadline or, if that has passed, from now."""
    permit(sitting, act)
    if not timedelta() < length <= FURTHEST:
        raise UserError("An extension is at least a second, and at most a year.")
    start = max(timer.true_deadline(sitting) or sitting.desk.now, sitting.desk.now)
    move_deadline(sitting, act, sitting.options.clock.extended(start, length))


def move_deadline(sitting: LoadedGame, act: Act, to: datetime) -> None:
    game, now = sitting.game, sitting.desk.now
    # An earlier deadline is a way to resolve early.
    permit(sitting, act, impartial=to < (timer.true_deadline(sitting) or to))
    if not now < to <= now + FURTHEST:
        raise UserError("The new deadline must lie in the future, and at most a year away.")
    game.deadline, game.reminded_at = to, now
    timer.lift(sitting, timer.MISSED)
    clear_alerts(sitting.desk, game, "missed")
    enter(sitting, act, "deadline", to=to.isoformat())
    close_requests(sitting, "extension")


def change_clock(sitting: LoadedGame, act: Act, clock: Clock) -> None:
    """The running deadline stays. A harsher clock is a way to make rivals miss theirs."""
    permit(sitting, act, running=False)
    old = sitting.options.clock
    if (harsher := harsher_settings(old, clock)) and plays_in(sitting, act.account):
        raise Forbidden(
            f"You play, so another moderator has to make the clock harsher: {', '.join(harsher)}."
        )
    if clock == old:
        return
    sitting.options = sitting.options.model_copy(update={"clock": clock})
    sitting.game.options = sitting.options.model_dump(mode="json")
    timer.schedule(sitting)
    enter(sitting, act, "clock", settings=changes(old, clock))


def pause(sitting: LoadedGame, act: Act) -> None:
    """Sheets are still taken, but none is played."""
    permit(sitting, act)
    if not timer.hold(sitting, timer.PAUSED):
        raise UserError(f"{sitting.game.name} is paused already.")
    enter(sitting, act, "pause")


def resume(sitting: LoadedGame, act: Act) -> None:
    """Ends every hold, whatever its reason."""
    permit(sitting, act)
    game = sitting.game
    if not game.holds:
        raise UserError(f"{game.name} is not paused.")
    missed = timer.MISSED in game.holds
    bounced = [one.partition(":")[2] for one in game.holds if one.startswith(timer.BOUNCE)]
    timer.release(sitting, *game.holds)
    sitting.table.forget_silence()
    if missed or bounced:
        timer.restart_clock(sitting)
    clear_alerts(sitting.desk, game, "missed", "idle", "bounce", "thread", "game-fault")
    assert game.deadline is not None
    enter(sitting, act, "resume", to=game.deadline.isoformat())
    for letter in bounced:
        if sitting.seats[letter].person_id:
            report(sitting, sitting.seats[letter])
    advance(sitting)


def nudge(sitting: LoadedGame, act: Act) -> None:
    permit(sitting, act)
    if not sitting.awaited:
        raise UserError("Nobody is awaited.")
    note(sitting, act, "nudge")
    for seat in sitting.awaited if act.why else ():
        notices.to_seat(sitting, seat, news_of(sitting, act, "nudge"), priority=notices.ANSWER)
    remind(sitting)


def resolve_now(sitting: LoadedGame, act: Act) -> None:
    """As if the deadline had passed, but only one who is really late is charged with a miss."""
    permit(sitting, act, impartial=True)
    sitting.game.settles_at = None
    enter(sitting, act, "resolve")
    time_out(sitting, blame=timer.is_overdue(sitting))
