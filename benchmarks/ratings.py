"""What the ratings page costs with many finished games: `python -m benchmarks.ratings [GAMES]`."""

import random
import sys
import tempfile
from pathlib import Path
from statistics import quantiles
from time import process_time

from flask.testing import FlaskClient
from sqlalchemy import insert

from engine import SEATS
from pbem.config import Config
from pbem.judge.context import Judge
from pbem.judge.model.people import ensure_person
from pbem.store.games import OVER, GameRow, Seat
from pbem.web.app import create_app

PLAYERS, TABLE, REQUESTS = 500, SEATS[:5], 100


def finish_games(judge: Judge, numbers: range, people: list[int]) -> None:
    """Only the rows that ratings read: nobody has played these games."""
    games, seats = [], []
    with judge.desk() as desk:
        blank = GameRow(name="", folded_name="", token="", seed="", salt="", created_at=desk.now)
        game = blank.model_dump() | {"status": OVER, "ended_at": desk.now}
        seat = Seat(game_id=0, letter="", name="", key="", bot_secret="").model_dump(exclude={"id"})
        for number in numbers:
            names = dict.fromkeys(("name", "folded_name", "token"), f"game-{number}")
            places = {letter: place for place, letter in enumerate(TABLE, 1)}
            games.append(game | names | {"id": number, "places": places})
            for letter, person in zip(TABLE, random.Random(number).sample(people, 5), strict=True):
                held = {"person_id": person, "name": f"Player {person}", "key": f"{number}{letter}"}
                seats.append(seat | held | {"game_id": number, "letter": letter})
        desk.session.exec(insert(GameRow), params=games)
        desk.session.exec(insert(Seat), params=seats)


def cost(client: FlaskClient) -> float:
    began = process_time()
    response = client.get("/ratings")
    assert response.status_code == 200, response.status
    return (process_time() - began) * 1000


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        judge = Judge(Config.practice(Path(folder)))
        client = create_app(judge).test_client()
        cost(client)  # compiles the templates
        with judge.desk() as desk:
            people = [ensure_person(desk, "P", f"p{n}@example.org").id for n in range(PLAYERS)]
        finish_games(judge, range(1, count + 1), people)
        print(f"| All games are rated | {cost(client):.0f} ms |", flush=True)
        finish_games(judge, range(count + 1, count + 2), people)
        print(f"| One more game has ended | {cost(client):.0f} ms |", flush=True)
        usual = quantiles([cost(client) for _ in range(REQUESTS)], n=20)[-1]
        print(f"| Nothing has changed, p95 | {usual:.0f} ms |")
        judge.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
