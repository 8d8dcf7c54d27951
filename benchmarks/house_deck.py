"""How the house cards play: python -m benchmarks.house_deck [GAMES] [PLAYERS ...]"""

import sys
from collections import Counter
from statistics import median

from pbem.orders.simulation import BotGame, simulate

FUELS = ("coal", "gas", "oil", "uranium")


def row(games: list[BotGame]) -> list[str]:
    burned, paid = Counter[str](), 0
    shares = [0.0] * len(games[0].game.seats)
    for each in games:
        winners = [row["seat"] for row in each.game.ranking or () if row["place"] == 1]
        for seat in winners:
            shares[each.game.setup.turn_order.index(seat)] += len(shares) / len(winners)
        for event in (event for played in each.played for event in played.events):
            if event.code == "powered":
                for run in event.facts["plants"]:
                    burned.update(run["fuel"])
            elif event.code == "demolition_paid":
                paid += event.facts["amount"]
    return [
        f"{sum(each.finished for each in games)}",
        f"{median(each.game.round for each in games):g}",
        " / ".join(f"{100 * burned[fuel] / burned.total():.0f}" for fuel in FUELS),
        " ".join(f"{share / len(games):.2f}" for share in shares),
        f"{paid / len(games) / len(shares):.1f}",
    ]


def main(games: int = 200, *counts: int) -> None:
    print("| Players | Variant | Finished | Rounds | Burned, % | Wins by position | Pay-outs |")
    print("| --- " * 7 + "|")
    for variants in ((), ("demolition",)):
        for players in counts or range(2, 7):
            played = list(simulate("card", None, variants, players, games, "deck", "careful"))
            cells = [str(players), *(variants or ["none"]), *row(played)]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
