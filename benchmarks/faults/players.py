"""The players of a fault run, and the account of what became of their mail."""

import re
from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Any

from sqlmodel import col, select

from benchmarks.rig import Servers
from pbem.channels.mail.player_side import reply_to
from pbem.judge.context import Judge, Transaction
from pbem.judge.games.creation import SeatHolder, create_game
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.options import Options
from pbem.judge.model.positions import moves_of
from pbem.orders.bots import write_text
from pbem.store.games import GameRow, Seat
from pbem.store.people import Person
from pbem.store.post import MERGED, NEW, QUEUED, SENT, Message, Notice

EDITIONS = ("original", "deluxe", "card")
DELIVERED_TWICE = 0.1  # of all orders


@dataclass
class Account:
    """What must be the same with faults and without."""

    moves: list[Any]
    outcomes: list[str]  # of the orders, in the order of their arrival
    on_time: list[int]  # each player's count, which an order obeyed twice could raise


class Players:
    """They answer as bots would, once the judge has dealt with all of their game's mail."""

    def __init__(self, judge: Judge, servers: Servers, rounds: int) -> None:
        self.judge, self.servers, self.rounds = judge, servers, rounds
        self.written: dict[int, int] = {}  # how many orders, by game
        self.playing: list[int] = []
        self._chance = Random(0)
        self._first_mail = len(servers.sent)

    def start_game(self) -> None:
        number = len(self.written)
        seated = [
            SeatHolder(name, f"{name}{number}@example.org") for name in "abcd"[: 3 + number % 2]
        ]
        options = Options(edition=EDITIONS[number % len(EDITIONS)])
        with self.judge.desk() as desk:
            game = create_game(desk, f"Game {number}", seated, options, seed=str(number))
        self.written[game.id] = 0
        self.playing.append(game.id)

    def orders(self) -> list[bytes]:
        """The mail that they would send now."""
        mail = []
        for game_id in list(self.playing):
            with self.judge.reading() as desk:
                if not self._all_answered(desk, game_id):
                    continue
                sitting = LoadedGame(desk, desk.session.get_one(GameRow, game_id))
                if not sitting.running or sitting.game.round > self.rounds:
                    self.playing.remove(game_id)
                    continue
                for seat in sitting.awaited:
                    mail += [self._reply(sitting, seat)] * self._copies()
                    self.written[game_id] += 1
        return mail

    def accounts(self) -> list[Account]:
        with self.judge.reading() as desk:
            return [_account(desk, game_id) for game_id in self.written]

    def arrivals(self) -> Counter[str]:
        """How often each Message-ID's key reached a player."""
        sent = self.servers.sent[self._first_mail :]
        return Counter(_key(raw) for to, raw in sent if to.endswith("@example.org"))

    def discrepancies(self) -> list[str]:
        with self.judge.reading() as desk:
            run = desk.session.exec
            ours = col(Notice.game_id).in_(self.written)
            due = run(select(Notice.key, Notice.facts).where(ours, Notice.state != MERGED)).all()
            messages = len(run(select(Message.id).where(Message.sender != "")).all())
        found = []
        keys, arrived = {key for key, _ in due}, set(self.arrivals())
        receipts = sum(len(facts.get("answers", ())) for _, facts in due)
        orders = sum(self.written.values())
        if not orders == messages == receipts:
            found.append(f"{orders} orders were stored {messages} and answered {receipts} times")
        if keys != arrived:
            found.append(f"{len(keys - arrived)} notices lost, {len(arrived - keys)} unknown")
        return found

    def _copies(self) -> int:
        return 2 if self._chance.random() < DELIVERED_TWICE else 1

    def _all_answered(self, desk: Transaction, game_id: int) -> bool:
        states = desk.session.exec(select(Message.state).where(Message.game_id == game_id)).all()
        if len(states) < self.written[game_id] or NEW in states:
            return False
        unsent = select(Notice.id).where(Notice.game_id == game_id, Notice.state == QUEUED)
        return desk.session.exec(unsent).first() is None

    def _reply(self, sitting: LoadedGame, seat: Seat) -> bytes:
        sent = select(Notice.key).where(Notice.seat_id == seat.id, Notice.state == SENT)
        key = sitting.desk.session.exec(sent.order_by(col(Notice.id).desc())).first()
        latest = next((raw for _, raw in reversed(self.servers.sent) if _key(raw) == key), None)
        if latest is None:
            raise RuntimeError("a notice is marked as sent, and never arrived")
        view, question = sitting.table.game.view(seat.letter), sitting.table.questions[seat.letter]
        return reply_to(latest, "\n".join(write_text(view, question, "careful", seat.name)))


def _key(raw: bytes) -> str:
    found = re.search(rb"\nMessage-ID: <(\w+)@", raw)
    assert found
    return found[1].decode()


def _account(desk: Transaction, game_id: int) -> Account:
    run = desk.session.exec
    outcomes = select(Message.outcome).where(Message.game_id == game_id).order_by(col(Message.id))
    counts = select(Person.on_time).join(Seat).where(Seat.game_id == game_id)
    return Account(
        moves_of(desk, desk.session.get_one(GameRow, game_id)),
        list(run(outcomes)),
        list(run(counts.order_by(col(Seat.letter)))),
    )
