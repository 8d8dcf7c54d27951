"""How long the engine takes to rebuild a game: python benchmarks/replay.py ../shared/games"""

import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

from engine import Game, Move, Setup, replay_record
from pbem.files.records import read_record

REPEATS = 5


def milliseconds(work: Callable[[], object], times: int = 1) -> float:
    """The median CPU time of one call."""
    samples = []
    for _ in range(REPEATS):
        start = process_time()
        for _ in range(times):
            work()
        samples.append((process_time() - start) * 1000 / times)
    return median(samples)


def rebuild(stored_setup: str, moves: list[Move]) -> Game:
    return Game(Setup.from_json(json.loads(stored_setup)), moves)


def measure(record: dict[str, Any]) -> dict[str, float]:
    start = process_time()
    replayed = replay_record(record)
    first = (process_time() - start) * 1000
    game, stored = replayed.game, json.dumps(replayed.game.setup.to_json())
    return {
        "replay a record, first time": first,
        "replay a record again": milliseconds(partial(replay_record, record)),
        "rebuild from a stored set-up and moves": milliseconds(
            partial(rebuild, stored, replayed.moves)
        ),
        "start from a stored set-up": milliseconds(partial(rebuild, stored, [])),
        "make a view": milliseconds(partial(game.view, "A"), 20),
        "copy a game": milliseconds(game.copy, 20),
    }


def main(folder: str) -> None:
    files = sorted(Path(folder).glob("*.json"))
    if not files:
        sys.exit(f"There are no records in {folder}.")
    results = [measure(read_record(file.read_bytes())) for file in files]
    print(f"{len(files)} games; CPU time in ms")
    for name in results[0]:
        times = [result[name] for result in results]
        print(f"{name:40} median {median(times):6.2f}  slowest {max(times):6.2f}")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "../shared/games")
