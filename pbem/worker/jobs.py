"""Runs each of the worker's jobs in a thread of its own, whenever it is woken."""

import logging
from collections.abc import Callable, Sequence
from concurrent import futures
from datetime import UTC, datetime, timedelta
from functools import partial
from threading import Event

from apscheduler.executors.debug import DebugExecutor
from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.interval import IntervalTrigger

from pbem.courier import threads
from pbem.judge.upkeep import faults

log = logging.getLogger(__name__)


class Job:
    """`work` says whether there may be more to do."""

    def __init__(self, name: str, work: Callable[[], object]) -> None:
        self.name, self._work, self._woken = name, work, Event()

    def wake(self) -> None:
        self._woken.set()

    def run(self, stop: Event) -> None:
        while True:
            self._woken.clear()
            if stop.is_set():
                return
            try:
                busy = self._work()
            except Exception as error:  # mostly the database, which may come back
                log.error("%s failed: %s", self.name, faults.describe(error))
                busy = False
            if not busy:
                self._woken.wait()


class _FromNow(IntervalTrigger):  # type: ignore[misc]
    """After a jump of the clock, the usual trigger lists every run that was missed."""

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        interval: timedelta = self.interval
        return now + interval


def run_jobs(jobs: Sequence[Job], seconds: float, stop: Event, on_stop: Callable[[], None]) -> None:
    """Wakes each job every so many seconds, until `stop` is set.

    The scheduler's own threads would keep the process alive while a server hangs, so it runs
    nothing but the waking. A job that does not end soon is left behind, as if by a crash.
    """
    scheduler = BackgroundScheduler(timezone=UTC, executors={"default": DebugExecutor()})
    for job in jobs:
        scheduler.add_job(
            job.wake, _FromNow(seconds=seconds, timezone=UTC), misfire_grace_time=None
        )
    running = [threads.in_background(partial(job.run, stop)) for job in jobs]
    scheduler.start()
    try:
        while not stop.wait(seconds):
            now = datetime.now(UTC)
            for entry in scheduler.get_jobs():
                if entry.next_run_time > now + timedelta(seconds=2 * seconds):
                    entry.modify(next_run_time=now)  # the clock was set back
    finally:
        stop.set()
        on_stop()
        scheduler.shutdown(wait=False)
        for job in jobs:
            job.wake()
        futures.wait(running, threads.PATIENCE)
