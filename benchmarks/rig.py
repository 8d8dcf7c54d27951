"""What the load and fault runs share: mail servers on loopback, and a config that uses them."""

import importlib
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomli_w

Servers = Any  # tests.support.mail_servers.MailServers, which has no types


@contextmanager
def mail_servers() -> Iterator[tuple[Servers, Path]]:
    """With a folder for the run's files, which goes when they do."""
    start = importlib.import_module("tests.support.mail_servers").MailServers
    with tempfile.TemporaryDirectory(prefix="pbem-") as folder, start(folder) as servers:
        yield servers, Path(folder)


def write_config(file: Path, servers: Servers, inline_map: bool = True) -> Path:
    judge = {
        "address": servers.judge.address,
        "base_url": "https://judge.example.org",
        "database": f"sqlite:///{file.stem}.db",
        "inline_map": inline_map,
    }
    file.write_text(tomli_w.dumps({"judge": judge}) + servers.config(), encoding="utf-8")
    return file


def end_within(minutes: int) -> None:
    """Ends the run then, or on SIGTERM, in a way that stops its servers too."""

    def end(*_: object) -> None:
        raise SystemExit(f"Stopped, by a signal or after {minutes} minutes.")

    signal.signal(signal.SIGTERM, end)
    signal.signal(signal.SIGALRM, end)
    signal.alarm(60 * minutes)


def wait_until(done: Callable[[], object], seconds: float, what: str) -> None:
    give_up = time.monotonic() + seconds
    while not done():
        if time.monotonic() > give_up:
            raise TimeoutError(f"waited {seconds:g} s for {what}")
        time.sleep(0.005)
