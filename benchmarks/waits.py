"""Waits a round, and the bots' strength and speed: python -m benchmarks.waits [GAMES] [PART ...]

A part is a table of bots, such as careful-6, or an edition for games against random players.
"""

import importlib
import sys
from time import process_time

from engine import EDITIONS, deal
from pbem.orders.bots import SIMULATED_STYLES
from pbem.orders.bots.simulation import simulate, totals

CAUSES = ("new_plant", "choose", "fuel_short", "build_short")
TABLES = {
    f"{style}-{players}{'-hidden' * hidden_money}": (style, players, hidden_money)
    for style, hidden_money in (*((style, False) for style in SIMULATED_STYLES), ("careful", True))
    for players in (4, 6)
}


def waits(style: str, players: int, hidden_money: bool, games: int) -> list[str]:
    start = process_time()
    counts = totals(simulate("original", "germany", (), players, games, "1", style, hidden_money))
    seconds, rounds, causes = process_time() - start, counts["rounds"], counts["waits_by_cause"]
    listed = [causes.get(cause, 0) for cause in CAUSES]
    sheets = sum(count for cause, count in causes.items() if cause.endswith("_orders"))
    a_round = [counts["waits"], sheets, *listed, counts["waits"] - sheets - sum(listed)]
    return [
        style + ", hidden money" * hidden_money,
        str(players),
        str(counts["finished"]),
        f"{counts['median_rounds']:g}",
        f"{counts['hand_overs'] / rounds:.1f}",
        *(f"{count / rounds:.2f}" for count in a_round),
        f"{seconds / games:.2f} s",
    ]


def wins(edition: str, games: int) -> int:
    support = importlib.import_module("tests.support.bot_play")  # the tests have no types
    setups = (deal(edition, None, 4, f"random/{number}") for number in range(games))
    played = (support.against_random_players(x, "A", n) for n, x in enumerate(setups))
    return sum(support.winners(game) == ["A"] for game in played)


def main(games: str = "200", *parts: str) -> None:
    known = [*TABLES, *EDITIONS]
    if not games.isdigit() or not set(parts) <= set(known):
        sys.exit(f"Give a number of games, and then any of: {' '.join(known)}")
    heads = ["Style", "Players", "Finished", "Rounds", "Hand-overs", "Waits", "Sheets"]
    heads += [*CAUSES, "Other", "Time"]
    print(f"| {' | '.join(heads)} |\n{'| --- ' * len(heads)}|")
    for part in parts or known:
        if part in TABLES:
            print(f"| {' | '.join(waits(*TABLES[part], int(games)))} |", flush=True)
        else:
            won = wins(part, int(games))
            print(f"{part}: a careful bot won {won} of {games} against random players", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
