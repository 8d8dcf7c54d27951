from datetime import datetime, timedelta
from threading import Event, Semaphore, Thread

import pytest

from pbem.worker.jobs import Job, run_jobs


@pytest.mark.parametrize("days", [365, -365])
def test_jobs_are_still_woken_after_the_machines_clock_has_jumped(monkeypatch, days):
    class Jumping(datetime):
        offset = timedelta()

        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + cls.offset

    for module in ("apscheduler.schedulers.base", "pbem.worker.jobs"):
        monkeypatch.setattr(f"{module}.datetime", Jumping)
    runs, stop = Semaphore(0), Event()
    running = Thread(target=run_jobs, args=([Job("count", runs.release)], 0.02, stop, lambda: None))
    running.start()
    try:
        assert all(runs.acquire(timeout=20) for _ in range(3))
        Jumping.offset = timedelta(days=days)
        assert all(runs.acquire(timeout=20) for _ in range(20))
    finally:
        stop.set()
        running.join()
