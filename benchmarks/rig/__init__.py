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


@contextmanager
def hanging_forums() -> Iterator[tuple[dict[str, Any], list[list[object]]]]:
    """The `[forums]` of one that is silent and one that trickles, and each one's connections."""
    stalling = importlib.import_module("tests.support.slow_servers").stalling
    taken: list[list[object]] = [[], []]
    with (
        stalling(taken=taken[0]) as silent,
        stalling(b"HTTP/1.1 200 OK\r\nServer: ", b"x", taken=taken[1]) as trickling,
    ):
        keys = {"kind": "discourse", "user": "judge", "api_key": "key"}
        ports = {"silent": silent, "trickling": trickling}
        yield (
            {name: keys | {"url": f"http://127.0.0.1:{port}"} for name, port in ports.items()},
            taken,
        )


def write_config(
    file: Path, servers: Servers, inline_map: bool = True, forums: dict[str, Any] | None = None
) -> Path:
    judge = {
        "address": servers.judge.address,
        "base_url": "https://judge.example.org",
        "database": f"sqlite:///{file.stem}.db",
        "inline_map": inline_map,
    }
    file.write_text(
        tomli_w.dumps({"judge": judge, "forums": forums or {}}) + servers.config(), encoding="utf-8"
    )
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
