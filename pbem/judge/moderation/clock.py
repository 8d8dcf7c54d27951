"""A moderator's hand on the clock."""

from datetime import datetime, timedelta

from pbem.clock import Clock
from pbem.clock.rules import PHASES
from pbem.errors import UserError
from pbem.judge import timing
from pbem.judge.alerts import clear_alerts
from pbem.judge.deadlines import remind
from pbem.judge.moderation.acts import Act, enter, note, permit
from pbem.judge.play import advance, time_out
from pbem.judge.reporting import report
from pbem.judge.sitting import Sitting

FURTHEST = timedelta(days=366)


def extend(sitting: Sitting, act: Act, length: timedelta) -> None:
    """From the deadline or, if that has passed, from now."""
    permit(sitting, act)
    if not timedelta() < length <= FURTHEST:
        raise UserError("An extension is at least a second, and at most a year.")
    start = max(timing.true_deadline(sitting) or sitting.desk.now, sitting.desk.now)
    move_deadline(sitting, act, sitting.options.clock.extended(start, length))


def move_deadline(sitting: Sitting, act: Act, to: datetime) -> None:
    game, now = sitting.game, sitting.desk.now
    # An earlier deadline is a way to resolve early.
    permit(sitting, act, impartial=to < (timing.true_deadline(sitting) or to))
    if not now < to <= now + FURTHEST:
        raise UserError("The new deadline must lie in the future, and at most a year away.")
    game.deadline, game.reminded_at = to, now
    timing.lift(sitting, timing.MISSED)
    clear_alerts(sitting.desk, game, "missed", "extension")
    enter(sitting, act, "deadline", to=to.isoformat())


def change_clock(sitting: Sitting, act: Act, clock: Clock) -> None:
    """The running deadline stays. A faster clock is a way to resolve early."""
    permit(sitting, act, impartial=_is_faster(clock, sitting.options.clock), running=False)
    sitting.options = sitting.options.model_copy(update={"clock": clock})
    sitting.game.options = sitting.options.model_dump(mode="json")
    timing.schedule(sitting)
    enter(sitting, act, "clock")


def pause(sitting: Sitting, act: Act) -> None:
    """Sheets are still taken, but none is played."""
    permit(sitting, act)
    if not timing.hold(sitting, timing.PAUSED):
        raise UserError(f"{sitting.game.name} is paused already.")
    enter(sitting, act, "pause")


def resume(sitting: Sitting, act: Act) -> None:
    """Ends every hold, whatever its reason."""
    permit(sitting, act)
    game = sitting.game
    if not game.holds:
        raise UserError(f"{game.name} is not paused.")
    missed = timing.MISSED in game.holds
    bounced = [one.partition(":")[2] for one in game.holds if one.startswith(timing.BOUNCE)]
    timing.release(sitting, *game.holds)
    sitting.table.forget_silence()
    if missed or bounced:
        timing.restart_clock(sitting)
    clear_alerts(sitting.desk, game, "missed", "idle", "bounce", "thread", "game-fault")
    assert game.deadline is not None
    enter(sitting, act, "resume", to=game.deadline.isoformat())
    for letter in bounced:
        if sitting.seats[letter].person_id:
            report(sitting, sitting.seats[letter])
    advance(sitting)


def nudge(sitting: Sitting, act: Act) -> None:
    permit(sitting, act)
    if not sitting.awaited:
        raise UserError("Nobody is awaited.")
    note(sitting, act, "nudge")
    remind(sitting)


def resolve_now(sitting: Sitting, act: Act) -> None:
    """As if the deadline had passed, but only one who is really late is charged with a miss."""
    permit(sitting, act, impartial=True)
    game = sitting.game
    late = (timing.true_deadline(sitting) or sitting.desk.now) < sitting.desk.now
    game.settles_at = None
    enter(sitting, act, "resolve")
    time_out(sitting, blame=late)


def _is_faster(new: Clock, old: Clock) -> bool:
    lengths = (*PHASES, "follow_up", "grace", "time_bank")
    return any(getattr(new, name) < getattr(old, name) for name in lengths)
