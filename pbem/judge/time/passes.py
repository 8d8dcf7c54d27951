"""Notes each pass of the worker, and tells from the time since the last whether all is well."""

from dataclasses import replace
from datetime import datetime, timedelta
from statistics import median

from pydantic import BaseModel
from sqlmodel import select

from pbem.judge.context import Transaction
from pbem.judge.post.alerts import clear_alerts, raise_alert
from pbem.judge.time import jumps
from pbem.judge.time.outages import credit_games
from pbem.store.operations import Setting

# A worker that runs all the time and has been silent for longer than this was down.
LONGEST_SILENCE = timedelta(minutes=2)
LONGEST_GAP_BETWEEN_TICKS = timedelta(hours=2)  # for /health, and before the operator is told
# Between ticks, an outage is a gap of so many usual ones, within these bounds.
USUAL_GAPS, SHORTEST_OUTAGE, LONGEST_GAP = 5, timedelta(hours=1), timedelta(days=14)
SHORTEST_GAP = timedelta(seconds=30)  # cron's is a minute; ticks that overlap say nothing
DISTRUST = timedelta(days=1)  # of the clock, after a long outage: it may have jumped
REDATED = timedelta(days=3)  # of mail, if nothing says since when the clock was wrong


class Passes(BaseModel):
    at: datetime
    constant: bool
    gaps: list[timedelta] = []  # between the latest ticks
    returned_at: datetime | None = None  # from the latest long outage
    set_back_from: datetime | None = None

    def longest_gap(self) -> timedelta:
        if self.constant:
            return LONGEST_SILENCE
        if len(self.gaps) < 2:
            return LONGEST_GAP
        usual = timedelta(seconds=median(gap.total_seconds() for gap in self.gaps))
        return min(max(USUAL_GAPS * usual, SHORTEST_OUTAGE), LONGEST_GAP)


_ROW = select(Setting).where(Setting.name == "worker")


def _passes(desk: Transaction) -> Passes | None:
    row = desk.session.exec(_ROW).first()
    return Passes.model_validate(row.value) if row else None


def last_pass(desk: Transaction) -> tuple[datetime, bool] | None:
    """When the last pass began, and whether its worker runs all the time."""
    passes = _passes(desk)
    return (passes.at, passes.constant) if passes else None


def worker_silence(desk: Transaction) -> tuple[bool, datetime | None]:
    """Whether the worker is silent, and when it last made a pass."""
    passes = _passes(desk)
    if passes is None:
        return True, None
    allowed = LONGEST_SILENCE if passes.constant else LONGEST_GAP_BETWEEN_TICKS
    return desk.now - passes.at > allowed, passes.at


def clock_is_trusted(desk: Transaction) -> bool:
    """Until it is, nothing that cannot be undone is done for its age alone."""
    passes = _passes(desk)
    return not (passes and passes.returned_at and desk.now - passes.returned_at < DISTRUST)


def heartbeat(desk: Transaction, constant: bool, starting: bool) -> None:
    """Notes a pass. A silence far longer than the usual one is an outage."""
    row = desk.session.exec(_ROW.with_for_update()).first() or Setting(name="worker")
    passes = Passes.model_validate(row.value or {"at": desk.now, "constant": False})
    gap = desk.now - passes.at
    if gap < -LONGEST_SILENCE:
        _note_set_back(desk, passes)
    elif gap > passes.longest_gap() or (passes.constant and constant and starting):
        _note_outage(desk, passes)
    elif passes.constant and not constant:
        return  # a tick beside a living worker
    elif passes.set_back_from and passes.set_back_from < desk.now + LONGEST_SILENCE:
        # The clock was wrong when it went back, and this gap is its correction.
        credit_games(replace(desk, now=min(desk.now, passes.set_back_from)), passes.at)
    if passes.set_back_from and passes.set_back_from <= desk.now:
        passes.set_back_from = None
    if gap >= SHORTEST_GAP and not (constant or passes.constant):
        passes.gaps = [*passes.gaps[-4:], gap]
    if starting or gap < -LONGEST_SILENCE:
        jumps.mend_first_starts(desk, LONGEST_SILENCE)
    passes.at, passes.constant = desk.now, constant
    row.value = passes.model_dump(mode="json") | {"at": desk.now.isoformat()}
    desk.session.add(row)


def _note_outage(desk: Transaction, passes: Passes) -> None:
    credit_games(desk, passes.at)
    if desk.now - passes.at > LONGEST_GAP_BETWEEN_TICKS:
        passes.returned_at = desk.now
        clear_alerts(desk, None, "long-gap")
        raise_alert(desk, "long-gap", start=passes.at.isoformat(), end=desk.now.isoformat())


def _note_set_back(desk: Transaction, passes: Passes) -> None:
    wrong_since = passes.at - REDATED
    if passes.returned_at and passes.returned_at > desk.now:
        wrong_since = min(wrong_since, passes.returned_at - LONGEST_SILENCE)
        passes.returned_at = None
    jumps.set_back(desk, passes.at, wrong_since)
    passes.set_back_from = passes.at
    clear_alerts(desk, None, "long-gap", "clock-set-back")
    raise_alert(desk, "clock-set-back", start=passes.at.isoformat(), end=desk.now.isoformat())
