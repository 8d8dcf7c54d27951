"""Lone orders to a worker without forums, and to one whose two forums never answer."""

import os
import statistics
from contextlib import closing

import click

from benchmarks.load import count, percentile_95, row, running, stocked
from benchmarks.rig import hanging_forums, mail_servers, write_config
from pbem.store.post import Message

TURNS = 2  # of each worker, so that a drift in the machine's speed favours neither
MOST_RATIO, MOST_MEGABYTES = 2, 250


def measure_hanging(games: int) -> None:
    orders, first = games // 10, 1
    seconds: dict[str, list[float]] = {"Undisturbed": [], "While two forums hang": []}
    megabytes = 0.0
    print("| What | Measured |\n| --- | --- |")
    with mail_servers() as (servers, folder), hanging_forums() as (forums, requests):
        config = write_config(folder / "judge.toml", servers)
        with closing(stocked(config, games)) as judge:
            for title, hanging in [*zip(seconds, ({}, forums), strict=True)] * TURNS:
                before = list(map(len, requests))
                with running(write_config(config, servers, forums=hanging), judge, servers) as run:
                    # The first order after a start is slow.
                    seconds[title] += list(map(run.lone_order, range(first, first + orders + 1)))[
                        1:
                    ]
                    megabytes = max(megabytes, run.peak_megabytes())
                asked = all(len(now) > then for now, then in zip(requests, before, strict=True))
                assert asked == bool(hanging), "the worker did not wait for both forums"
                first += orders + 1
            assert not count(judge, Message, Message.outcome != "obeyed"), "an order was refused"
    for title, times in seconds.items():
        figures = f"median {statistics.median(times):.2f} s, p95 {percentile_95(times):.2f} s"
        row(f"{title}, {len(times)} orders", figures)
    calm, disturbed = map(percentile_95, seconds.values())
    row("Ratio of the p95s", f"{disturbed / calm:.2f}")
    row("The worker's peak memory", f"{megabytes:.0f} MB")
    row("Load average at the end", f"{os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    if disturbed > MOST_RATIO * calm or megabytes > MOST_MEGABYTES:
        raise click.ClickException(f"The targets are {MOST_RATIO} and {MOST_MEGABYTES} MB.")
