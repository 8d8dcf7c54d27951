"""Waits a round, bots' strength and their speed: python -m benchmarks.waits [GAMES]"""

import importlib
import sys
from time import process_time

from engine import EDITIONS, deal
from pbem.orders.simulation import simulate, totals

CAUSES = ("new_plant", "choose", "fuel_short", "build_short")
# Style, players, hidden money.
TABLES = [
    *((style, players, False) for style in ("careful", "brisk", "valuing") for players in (4, 6)),
    *(("careful", players, True) for players in (4, 6)),
]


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


def main(games: int = 200) -> None:
    heads = ["Style", "Players", "Finished", "Rounds", "Hand-overs", "Waits", "Sheets"]
    heads += [*CAUSES, "Other", "Time"]
    print(f"| {' | '.join(heads)} |\n{'| --- ' * len(heads)}|")
    for table in TABLES:
        print(f"| {' | '.join(waits(*table, games))} |", flush=True)
    for edition in EDITIONS:
        won = wins(edition, games)
        print(f"{edition}: a careful bot won {won} of {games} against random players", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
