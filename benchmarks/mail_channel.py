"""The mail channel alone, against Dovecot and an SMTP server on loopback, with TLS.

Run: python -m benchmarks.mail_channel
"""

import importlib
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from typing import Any

from benchmarks.reading import marked_quote, report
from pbem.channels.channel import Cursor
from pbem.channels.mail.compose import compose
from pbem.messages import Letter, Outgoing

MAILS = 200


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds on the clock, and of this thread's CPU."""
    clock, cpu = time.perf_counter(), time.thread_time()
    work()
    return (time.perf_counter() - clock) * 1000, (time.thread_time() - cpu) * 1000


def show(name: str, runs: list[tuple[float, float]], mails: int = 1) -> None:
    clock, cpu = (statistics.median(column) / mails for column in zip(*runs, strict=True))
    print(f"| {name} | {clock:.2f} | {cpu:.2f} |")


def measure(servers: Any, channel: Any) -> None:
    since, stop = datetime.now(UTC), threading.Event()
    cursor: Cursor = {}

    def fetch(expected: int) -> None:
        found = 0
        for batch in channel.fetch(dict(cursor), since):
            found += len(batch.messages)
            cursor.update(batch.cursor)
        assert found == expected

    fetch(0)
    servers.deliver_many(marked_quote(1) for _ in range(MAILS))
    show("fetch and read a reply of 11 kB", [timed(lambda: fetch(MAILS))], MAILS)
    show("fetch with nothing new", [timed(lambda: fetch(0)) for _ in range(50)])
    lines = report(1)
    letter = Letter("Tuesday", "\n".join(lines), "<br>\n".join(lines * 3))
    notice = Outgoing("ann@example.org", "Ann", letter, "a" * 24, since)
    show("compose 16 kB", [timed(lambda: compose(notice, servers.judge)) for _ in range(MAILS)])
    show("compose and send it", [timed(lambda: channel.send(notice)) for _ in range(MAILS)])
    channel.wait(10, stop)
    wakings = []
    for _ in range(5):
        servers.deliver(marked_quote(1))
        wakings.append(timed(lambda: channel.wait(10, stop)))
    show("from delivery until IDLE wakes", wakings)


def main() -> None:
    support = importlib.import_module("tests.support.mail_servers")  # the tests have no types
    print("| Step | Clock, ms | CPU, ms |\n| --- | ---: | ---: |")
    with (
        tempfile.TemporaryDirectory() as folder,
        support.MailServers(folder) as servers,
        closing(servers.channel()) as channel,
    ):
        measure(servers, channel)


if __name__ == "__main__":
    main()
