import logging
import time

import click

from benchmarks.faults import Plan, fault_run, log
from benchmarks.faults.victim import STAGES
from benchmarks.rig import end_within


@click.command()
@click.option("--kills", type=click.IntRange(1, 1000), default=Plan.kills, show_default=True)
@click.option("--seed", default=Plan.seed, help="Of the blows' order and aim.")
@click.option("--rounds", default=Plan.rounds, help="Leave each game after so many rounds.")
def main(kills: int, seed: int, rounds: int) -> None:
    """Print what was done and found. Fails if anything was lost, repeated or played otherwise."""
    end_within(minutes=90)
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    began = time.monotonic()
    restarts, troubles = max(1, kills // 20), max(2, kills // 20)
    found = fault_run(Plan(kills, restarts, troubles, rounds=rounds, seed=seed))
    print("Kills:", ", ".join(f"{found.landed[stage]} {stage}" for stage in STAGES))
    print("Restarts:", ", ".join(f"{count} {name}" for name, count in found.restarted.items()))
    print("Troubles:", ", ".join(f"{count} {name}" for name, count in found.injected.items()))
    orders = sum(len(account.outcomes) for account in found.accounts)
    moves = sum(len(account.moves) for account in found.accounts)
    print(f"Played: {len(found.accounts)} games, {orders} orders, {moves} moves")
    repeats = found.arrivals.total() - len(found.arrivals)
    print(f"Arrived: {len(found.arrivals)} notices, and {repeats} repeats with the same Message-ID")
    print(f"Took: {time.monotonic() - began:.0f} s")
    if found.faults:
        raise click.ClickException("; ".join(found.faults))
    print("Every order took effect once, every notice arrived, and nobody has a miss.")
    print("All moves are as without faults.")


if __name__ == "__main__":
    main()
