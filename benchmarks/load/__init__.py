"""The worker under load, through Dovecot and SMTP: `python -m benchmarks.load`. For Linux."""

import os
import shutil
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import click
from sqlmodel import func, select

from benchmarks.rig import Servers, mail_servers, wait_until, write_config
from benchmarks.rig.stock import game_name, stock
from benchmarks.rig.stock_mail import ROUNDS, Writers, add_past_mail
from pbem.config.file import read_config
from pbem.judge.context import Judge
from pbem.store.games import GameRow
from pbem.store.post import NEW, QUEUED, Message, Notice
from pbem.worker import Worker

PBEM = (sys.executable, "-m", "pbem", "--config")
LONGEST_WAIT = 600  # seconds


class Run:
    """A real `pbem worker`, and the players who write to it."""

    def __init__(self, judge: Judge, servers: Servers, pid: int) -> None:
        self.judge, self.servers, self.pid = judge, servers, pid
        self.writers = Writers(judge)

    def burst(self, title: str, games: range, letters: str, long: bool = False) -> None:
        """All the orders lie in the mailbox before the worker, which is held, may look."""
        orders = [self.writers.reply(game, seat, long) for game in games for seat in letters]
        judged = count(self.judge, Message) + len(orders)
        os.kill(self.pid, signal.SIGSTOP)
        try:
            self.servers.deliver_many(orders)
            mails, cpu, began = len(self.servers.sent), self.cpu_seconds(), time.monotonic()
        finally:
            os.kill(self.pid, signal.SIGCONT)
        wait_until(lambda: len(self.servers.sent) >= mails + len(orders), LONGEST_WAIT, "answers")
        wait_until(lambda: self.done(judged), LONGEST_WAIT, "the outbox to empty")
        seconds, cpu = time.monotonic() - began, self.cpu_seconds() - cpu
        row(
            f"{title}: {len(orders):,} orders, {len(self.servers.sent) - mails:,} mails",
            f"{len(orders) / seconds:.1f} a second; {1000 * cpu / len(orders):.1f} ms of CPU each",
        )

    def lone_orders(self, games: range) -> None:
        seconds = [self.lone_order(number) for number in games]
        p95 = percentile_95(seconds)
        row(
            f"A lone order with IDLE, {len(games)} times",
            f"median {statistics.median(seconds):.2f} s, p95 {p95:.2f} s",
        )

    def lone_order(self, number: int) -> float:
        order, mails = self.writers.reply(number, "A"), len(self.servers.sent)
        began = time.monotonic()
        self.servers.deliver(order)
        wait_until(lambda: len(self.servers.sent) > mails, 60, "a receipt")
        return time.monotonic() - began

    def done(self, messages: int) -> bool:
        waiting = count(self.judge, Message, Message.state == NEW)
        waiting += count(self.judge, Notice, Notice.state == QUEUED)
        with self.judge.reading() as desk:
            return not waiting and desk.session.exec(select(func.max(Message.id))).one() == messages

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def percentile_95(seconds: Sequence[float]) -> float:
    return statistics.quantiles(seconds, n=20, method="inclusive")[-1]


def count(judge: Judge, table: type, *conditions: bool) -> int:
    with judge.reading() as desk:
        return desk.session.exec(select(func.count()).select_from(table).where(*conditions)).one()


def row(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


def stocked(config: Path, games: int, kept: Path | None = None) -> Judge:
    file = config.with_suffix(".db")
    if kept and kept.exists():
        shutil.copyfile(kept, file)
    else:
        with closing(Judge(read_config(config))) as judge:
            stock(judge, games, ROUNDS)
            add_past_mail(judge)
        if kept:
            shutil.copyfile(file, kept)
    os.sync()  # or the disk would still be busy with it during the run
    judge = Judge(read_config(config))
    if count(judge, GameRow) != games:
        raise click.ClickException(f"{kept} holds {count(judge, GameRow):,} games, not {games:,}.")
    Worker(judge).close()  # its first start: mail from now on is answered
    return judge


@contextmanager
def running(config: Path, judge: Judge, servers: Servers) -> Iterator[Run]:
    with subprocess.Popen([*PBEM, config, "worker"], stderr=subprocess.DEVNULL) as process:
        try:
            yield Run(judge, servers, process.pid)
        finally:
            process.kill()


def timed(action: Callable[[], object], times: int) -> str:
    clock, cpu = [], []
    for _ in range(times):
        began, used = time.perf_counter(), _cpu_with_children()
        action()
        clock.append(time.perf_counter() - began)
        cpu.append(_cpu_with_children() - used)
    return (
        f"{1000 * statistics.median(clock):.1f} ms; {1000 * statistics.median(cpu):.1f} ms of CPU"
    )


def _cpu_with_children() -> float:
    return time.process_time() + os.times().children_user + os.times().children_system


def idle_pass(judge: Judge, games: int) -> None:
    with closing(Worker(judge)) as worker:
        assert worker.tick() == []
        row(f"An idle pass with {games:,} games", timed(worker.tick, 200))


def command(config: Path, words: Sequence[str]) -> None:
    def call() -> None:
        subprocess.run([*PBEM, config, *words], check=True, stdout=subprocess.DEVNULL)

    row(f"`pbem {' '.join(words[:2])}`, from start to exit", timed(call, 3))


def measure(games: int, kept: Path | None) -> None:
    burst, few = games // 10, games // 200
    print("| What | Measured |\n| --- | --- |")
    with mail_servers() as (servers, folder):
        config = write_config(folder / "large.toml", servers)
        with closing(stocked(config, games, kept)) as judge:
            mail = f"{count(judge, Message):,} messages, {count(judge, Notice):,} notices"
            size = (folder / "large.db").stat().st_size / 1e6
            row(f"Stored: {games:,} live games", f"{mail}, {size:,.0f} MB")
            with running(config, judge, servers) as run:
                run.burst("The first order after a start", range(1, 2), "A")
                run.burst("Mailbox to receipt", range(2, 2 + burst), "A")
                run.burst("With long sheets", range(4 * burst, 4 * burst + 4 * few), "A", long=True)
                run.lone_orders(range(2 * burst, 2 * burst + max(few, 2)))
                run.burst("Resolving, with the map", range(3 * burst, 3 * burst + few), "ABCD")
                row("The worker's peak memory", f"{run.peak_megabytes():.0f} MB")
            assert not count(judge, Message, Message.outcome != "obeyed"), "an order was refused"
            idle_pass(judge, games)
            command(config, ["tick"])
            command(config, ["game", "show", game_name(4), "--json"])
        with closing(stocked(write_config(folder / "small.toml", servers), games // 10)) as judge:
            idle_pass(judge, games // 10)
    row(
        f"Python {sys.version.split()[0]}: `sum(range(10**7))`", timed(lambda: sum(range(10**7)), 5)
    )
    row("Load average at the end", f"{os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
