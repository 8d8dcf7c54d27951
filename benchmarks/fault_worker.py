"""`pbem worker` in a process of its own, which shows in shared memory what it is doing."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pbem.channels.mail.channel import MailChannel
from pbem.cli import pbem as command_line
from pbem.courier import Courier
from pbem.judge import dispatch
from pbem.judge.post import inbox, outbox

STARTING, IDLE, FETCHING, STORING, JUDGING, WORDING, SENDING = range(7)
STAGES = ("starting", "idle", "fetching", "storing", "judging", "wording", "sending")

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "benchmarks.fault_warm_up"])


class Victim:
    def __init__(self, config: Path) -> None:
        self._config, self._stage = config, _FORKS.RawValue("b", STARTING)
        self.start()

    @property
    def stage(self) -> int:
        return int(self._stage.value)

    def start(self) -> None:
        self._stage.value = STARTING
        self._process = _FORKS.Process(target=_work, args=(self._config, self._stage), daemon=True)
        self._process.start()

    def kill(self) -> int:
        """With SIGKILL. Returns the stage in which it died."""
        self._process.kill()
        self._process.join()
        if self._process.exitcode != -signal.SIGKILL:
            raise RuntimeError(f"the worker ended by itself, with {self._process.exitcode}")
        return int(self._stage.value)


def _work(config: Path, stage: Any) -> None:
    def mark(owner: object, name: str, on_entry: int | None, on_exit: int | None = None) -> None:
        real: Callable[..., Any] = getattr(owner, name)

        def marked(*arguments: Any, **more: Any) -> Any:
            stage.value = stage.value if on_entry is None else on_entry
            try:
                return real(*arguments, **more)
            finally:
                stage.value = stage.value if on_exit is None else on_exit

        setattr(owner, name, marked)

    # A stage lasts until the next begins, so it includes its commit.
    mark(Courier, "fetch", FETCHING, IDLE)
    mark(inbox, "receive", STORING)
    mark(dispatch, "decide", JUDGING)
    mark(dispatch, "judge_messages", None, IDLE)
    mark(outbox, "claim", WORDING)
    mark(MailChannel, "send", SENDING)
    mark(Courier, "send", None, IDLE)
    with config.with_suffix(".log").open("a") as log:
        os.dup2(log.fileno(), 2)
    command_line(["--config", str(config), "worker"])
