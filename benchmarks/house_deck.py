"""How the house cards and pay-outs play, at tables of careful bots.

python -m benchmarks.house_deck [GAMES] [PLAYERS ...] [--edition NAME ...] [--map MAP ...]

Without --edition or --map, the card game. --edition adds all of its maps, and --map one.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import median

from engine import EDITIONS
from pbem.orders.bots.simulation import BotGame, simulate

Board = tuple[str, str | None]  # an edition and a map

CARD_GAME: Board = ("card", None)
BOARDS = [(name, map) for name, edition in EDITIONS.items() for map in edition.maps or [None]]


def row(games: Iterable[BotGame]) -> list[str]:
    burned, wins = Counter[str](), defaultdict[int, float](float)
    rounds, finished, paid = [], 0, 0
    for each in games:
        rounds.append(each.game.round)
        finished += each.finished
        fuels, order = each.game.rules.fuels, each.game.setup.turn_order
        winners = [row["seat"] for row in each.game.ranking or () if row["place"] == 1]
        for seat in winners:
            wins[order.index(seat)] += len(order) / len(winners)
        for event in (event for played in each.played for event in played.events):
            if event.code == "powered":
                for run in event.facts["plants"]:
                    burned.update(run["fuel"])
            elif event.code == "demolition_paid":
                paid += event.facts["amount"]
    players = len(order)
    return [
        f"{finished}",
        f"{median(rounds):g}",
        " / ".join(f"{100 * burned[fuel] / burned.total():.0f}" for fuel in fuels),
        " ".join(f"{wins[at] / len(rounds):.2f}" for at in range(players)),
        f"{paid / len(rounds) / players:.1f}",
    ]


def main(games: int = 200, *counts: int, boards: Sequence[Board] = (CARD_GAME,)) -> None:
    for edition, map in boards:
        if list(boards) != [CARD_GAME]:
            fuels = " / ".join(EDITIONS[edition].rules(map, 2, ()).fuels)
            print(f"\n{', '.join(filter(None, (edition, map)))}; burned: {fuels}\n")
        print("| Players | Variant | Finished | Rounds | Burned, % | Wins by position | Pay-outs |")
        print("| --- " * 7 + "|")
        for variants in ((), ("demolition",)):
            for players in counts or range(2, 7):
                played = simulate(edition, map, variants, players, games, "deck", "careful")
                cells = [str(players), *(variants or ["none"]), *row(played)]
                print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("numbers", nargs="*", type=int)
    parser.add_argument("--edition", action="append", default=[], choices=list(EDITIONS))
    parser.add_argument("--map", action="append", default=[], choices=[m for _, m in BOARDS if m])
    asked = parser.parse_intermixed_args()
    chosen = [board for board in BOARDS if board[0] in asked.edition or board[1] in asked.map]
    main(*asked.numbers, boards=chosen or [CARD_GAME])
