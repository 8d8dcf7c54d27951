"""`pbem worker` in a process of its own, which shows in shared memory what it is doing."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from pbem.channels.mail.channel import MailChannel
from pbem.cli import pbem as command_line
from pbem.commands.shared import context
from pbem.config import MAIL
from pbem.courier import Courier
from pbem.judge import dispatch
from pbem.judge.context import Judge, utc_now
from pbem.judge.post import inbox, outbox

STARTING, IDLE, FETCHING, STORING, JUDGING, WORDING, SENDING = range(7)
STAGES = ("starting", "idle", "fetching", "storing", "judging", "wording", "sending")
_JOBS = _FETCH, _JUDGE, _SEND = range(3)  # of the mail; each is in a stage of its own

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "benchmarks.faults.warm_up"])


class Clock:
    """That of the judge's machine. The mail servers keep the true time."""

    def __init__(self) -> None:
        self._offset = _FORKS.RawValue("d", 0)

    def set(self, offset: timedelta) -> None:
        self._offset.value = offset.total_seconds()

    def __call__(self) -> datetime:
        return utc_now() + timedelta(seconds=self._offset.value)


class Victim:
    def __init__(self, config: Path, clock: Clock) -> None:
        self._stages = _FORKS.RawArray("b", len(_JOBS))
        self._arguments = config, clock, self._stages
        self.start()

    @property
    def stages(self) -> set[int]:
        return set(self._stages) - {IDLE, STARTING} or {max(self._stages)}

    def start(self) -> None:
        self._stages[:] = [STARTING] * len(_JOBS)
        self._process = _FORKS.Process(target=_work, args=self._arguments, daemon=True)
        self._process.start()

    def kill(self) -> set[int]:
        """With SIGKILL. Returns the stages in which it died."""
        self._process.kill()
        self._process.join()
        if self._process.exitcode != -signal.SIGKILL:
            raise RuntimeError(f"the worker ended by itself, with {self._process.exitcode}")
        return self.stages


def _work(config: Path, clock: Clock, stages: Any) -> None:
    def mark(
        job: int, owner: object, name: str, on_entry: int | None, on_exit: int | None = None
    ) -> None:
        real: Callable[..., Any] = getattr(owner, name)

        def marked(first: Any, *arguments: Any, **more: Any) -> Any:
            of_mail = getattr(first, "name", MAIL) == MAIL
            if of_mail and on_entry is not None:
                stages[job] = on_entry
            try:
                return real(first, *arguments, **more)
            finally:
                if of_mail and on_exit is not None:
                    stages[job] = on_exit

        setattr(owner, name, marked)

    # A stage lasts until the next begins, so it includes its commit.
    mark(_FETCH, Courier, "fetch", FETCHING, IDLE)
    mark(_FETCH, inbox, "receive", STORING)
    mark(_JUDGE, dispatch, "decide", JUDGING)
    mark(_JUDGE, dispatch, "judge_messages", None, IDLE)
    mark(_SEND, outbox, "claim", WORDING)
    mark(_SEND, MailChannel, "send", SENDING)
    mark(_SEND, Courier, "send", None, IDLE)
    vars(context)["Judge"] = partial(Judge, now=clock)
    with config.with_suffix(".log").open("a") as log:
        os.dup2(log.fileno(), 2)
    command_line(["--config", str(config), "worker"])
