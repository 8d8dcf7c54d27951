"""The game's page late in a game, in processor time: `python -m benchmarks.game_page`."""

import statistics
import tempfile
from pathlib import Path
from time import process_time

from flask.testing import FlaskClient

from engine import EDITIONS
from pbem.config import Config
from pbem.judge import links
from pbem.judge.context import Judge
from pbem.judge.games.creation import SeatHolder, create_game
from pbem.judge.model.options import Options
from pbem.web.app import create_app

PLAYERS = 6
POSITIONS = 30


def measure(judge: Judge, client: FlaskClient, edition: str) -> list[float]:
    """Each of the last positions of a game of bots, opened for the first time."""
    with judge.desk() as desk:
        game = create_game(
            desk, edition, SeatHolder.bots(PLAYERS), Options(edition=edition), seed="1"
        )
    client.get(links.position_path(game, 1, 0))  # compiles the templates, and lays the map out
    times = []
    for count in range(game.move_count - POSITIONS + 1, game.move_count + 1):
        start = process_time()
        response = client.get(links.position_path(game, 1, count))
        times.append(1000 * (process_time() - start))
        assert response.status_code == 200
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        judge = Judge(Config.practice(Path(folder)))
        client = create_app(judge).test_client()
        for edition in EDITIONS:
            times = measure(judge, client, edition)
            median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"{edition}: median {median:.0f} ms, p95 {p95:.0f} ms, first {times[0]:.0f} ms")
        judge.close()


if __name__ == "__main__":
    main()
