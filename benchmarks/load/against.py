"""The worker of this checkout and that of a commit, in turns: `benchmarks.load --against`."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click

ROOT = Path(__file__).resolve().parents[2]
TURNS = 6


class Side:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process
        self.megabytes = 0.0

    def burst(self, first: int, games: int, seats: str = "A") -> float:
        """Orders a second."""
        assert self.process.stdin and self.process.stdout
        print(first, first + games, seats, file=self.process.stdin, flush=True)
        rate = re.search(r"([\d.]+) a second", self.process.stdout.readline())
        if not rate:
            raise click.ClickException("One side has stopped; its error is above.")
        self.megabytes = float(self.process.stdout.readline())
        return float(rate[1])


@contextmanager
def started(checkout: Path, games: int) -> Iterator[Side]:
    command = [sys.executable, "-P", str(Path(__file__).with_name("side.py")), str(games)]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, cwd=checkout, env=environment, stdin=pipe, stdout=pipe, text=True
    ) as process:
        side = Side(process)
        side.burst(1, 1)  # the first order after a start is slow
        yield side
    if process.returncode:
        raise click.ClickException("One side has failed; its error is above.")


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", "--", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise click.ClickException(f"git cannot read {commit}: {archive.stderr.decode().strip()}")
    with tempfile.TemporaryDirectory(prefix="pbem-") as folder:
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
        yield Path(folder).resolve()


def compare(commit: str, games: int) -> None:
    burst = games // 10
    with ExitStack() as stack:
        checkouts = ROOT, stack.enter_context(checked_out(commit))
        ours, theirs = sides = [stack.enter_context(started(one, games)) for one in checkouts]
        print(f"| Orders a second | This checkout | {commit} | Ratio |\n| --- | --- | --- | --- |")
        turns = []
        for turn in range(TURNS):
            # Each goes first in every other turn, so that a drift in speed favours neither.
            order = sides[::-1] if turn % 2 else sides
            rate = {side: side.burst(2 + turn * burst, burst) for side in order}
            turns.append((rate[ours], rate[theirs]))
            _row(f"Mailbox to receipt, {burst:,} orders", *turns[-1])
        _row("**All these bursts**", *map(statistics.harmonic_mean, zip(*turns, strict=True)))
        resolving = (side.burst((TURNS + 1) * burst, games // 200, "ABCD") for side in sides)
        _row("Resolving, with the map", *resolving)
        _row("The worker's peak memory, MB", ours.megabytes, theirs.megabytes)
    print(f"\nLoad average at the end: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def _row(what: str, ours: float, theirs: float) -> None:
    print(f"| {what} | {ours:.1f} | {theirs:.1f} | {ours / theirs:.2f} |", flush=True)
