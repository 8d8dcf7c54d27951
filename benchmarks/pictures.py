"""Processor time and size of the pictures, in round 8 of random five-player games.

python benchmarks/pictures.py
"""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from engine import EDITIONS, Game, View, any_move, deal
from pbem.reports import pictures
from pbem.reports.pictures import raster, staging
from pbem.reports.pictures.board import layout

NAMES = dict(zip("ABCDE", ["Ann", "Bo", "Chloé", "Dmitri", "Eve"], strict=True))
COLUMNS = [
    *("Picture", "First SVG", "SVG", "SVG size", "PNG", "PNG size"),
    *("With markets", "Size", "Cached PNG", "New layout"),
]


def position(edition: str, map_name: str | None) -> View:
    game, choose = Game(deal(edition, map_name, 5, "benchmark")), Random(1).choice
    while game.pending and game.round < 8:
        game.play(any_move(game.view(game.pending.seat), choose))
    return game.view(None)


def timed(work: Callable[[], object], runs: int = 5) -> str:
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return f"{median(times) * 1000:.0f} ms"


def fresh_png(view: View, markets: bool) -> bytes:
    raster.png.cache_clear()
    return pictures.position_png(view, NAMES, str, markets=markets)


def row(view: View) -> list[str]:
    svg = partial(pictures.position, view, NAMES, str)
    cells = [view.map_title or "Card table", timed(svg, 1), timed(svg)]
    cells.append(f"{len(svg().encode()) / 1000:.0f} kB")
    for markets in (False, True):
        png = partial(fresh_png, view, markets)
        cells += [timed(png), f"{len(png()) / 1000:.0f} kB"]
    cells.append(timed(partial(pictures.position_png, view, NAMES, str, markets=True)))
    if not view.rules.has_board:
        return [*cells, ""]
    return [*cells, timed(partial(layout.computed, staging.network(view.components)), 3)]


def main() -> None:
    print("|", " | ".join(COLUMNS), "|\n|" + " --- |" * len(COLUMNS))
    for edition in EDITIONS.values():
        for map_name in edition.maps or [edition.map_named(None)]:
            print("|", " | ".join(row(position(edition.name, map_name))), "|")


if __name__ == "__main__":
    main()
