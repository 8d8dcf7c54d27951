"""Gives stocked games the mail that they would have by now, and writes new replies for them."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from sqlalchemy import case, func, insert, literal, true, union_all
from sqlmodel import col, select

from benchmarks.rig.stock import address, filling, game_name
from pbem.channels.mail.compose import compose
from pbem.channels.mail.player_side import reply_to
from pbem.config.mail import MailIdentity
from pbem.judge.context import Judge, Transaction
from pbem.judge.model.game import LoadedGame, named_game
from pbem.judge.model.positions import last_resolution
from pbem.judge.post.letters import outgoing
from pbem.messages import Outgoing
from pbem.orders.bots import write_text
from pbem.reports.letters import subject
from pbem.store.games import GameRow, Seat
from pbem.store.people import Address
from pbem.store.post import DONE, SENT, Message, Notice

ROUNDS = (3, 5, 7, 9)  # game N is a copy of the game at ROUNDS[(N - 1) % 4]
ORDERS_A_ROUND, NOTICES_A_ROUND = 3, 5  # for each seat
WITH_TEXT = 2  # a seat's older mail is stored as it is once its text has expired
REST_OF_A_ROUND = ("else pass", "refuel", "build cheapest 1", "power max")


class Writers:
    """Each answers the latest report with a sheet above a quote of it."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self._models: dict[tuple[int, str], tuple[Outgoing, list[str]]] = {}

    def reply(self, number: int, letter: str, long: bool = False) -> bytes:
        """One bid and the rest of the round; if long, the bot's plan for each plant too."""
        with self.judge.reading() as desk:
            sitting = LoadedGame(desk, named_game(desk, game_name(number)))
            seat, model = sitting.seats[letter], (number % len(ROUNDS), letter)
            reports = select(Notice).where(Notice.seat_id == seat.id, Notice.code == "report")
            notice = desk.session.exec(reports.order_by(col(Notice.id).desc()).limit(1)).one()
            if model not in self._models:
                self._models[model] = _report_and_sheet(sitting, notice, letter)
            report, sheet = self._models[model]
            words = replace(report.letter, subject=subject(game_name(number), seat.key))
            report = replace(
                report,
                recipient=address(number, letter),
                token=notice.key,
                letter=replace(words, html=None, pictures=()),
            )
        text = "\n".join(sheet if long else [sheet[0], *REST_OF_A_ROUND])
        return reply_to(compose(report, MailIdentity(self.judge.config.judge.address)), text)


def _report_and_sheet(
    sitting: LoadedGame, notice: Notice, letter: str
) -> tuple[Outgoing, list[str]]:
    # As stocked, it would tell the whole game.
    since = last_resolution(sitting.desk, sitting.game)
    notice.facts = {**notice.facts, "first": False, "since": since, "reasons": []}
    view, question = sitting.table.game.view(letter), sitting.table.questions[letter]
    return outgoing(sitting.desk, notice, "mail"), write_text(view, question, "brisk", letter)


def add_past_mail(judge: Judge) -> None:
    """Rows in the inbox and the outbox for every round played. For SQLite."""
    raw = Writers(judge).reply(2, "A")
    with filling(judge) as desk:
        past = desk.now - timedelta(days=2)
        key = func.lower(func.hex(func.randomblob(12)))
        shared = {"channel": "mail", "expires_at": desk.mail_expires_at}
        messages = {
            "identity": key,
            "sender": Address.value,
            "lane": literal("game:").concat(GameRow.id),
            "arrived_at": past,
            "stored_at": past,
            "state": DONE,
            "rule": "obey",
            "outcome": "obeyed",
        }
        _add(desk, Message, ORDERS_A_ROUND, shared | messages, {"raw": raw})
        notices = {
            "key": key,
            "recipient": Address.value,
            "code": "receipt",
            "priority": 1,
            "created_at": past,
            "sent_at": past,
            "state": SENT,
        }
        _add(desk, Notice, NOTICES_A_ROUND, shared | notices, {"body": raw.decode()})


def _add(
    desk: Transaction, table: Any, a_round: int, fields: dict[str, Any], text: dict[str, Any]
) -> None:
    counts = (select(literal(n).label("n")) for n in range(a_round * max(ROUNDS)))
    nth = union_all(*counts).subquery().c.n
    values = table().model_dump(exclude={"id"}) | fields
    values |= {"game_id": GameRow.id, "seat_id": Seat.id, "person_id": Seat.person_id}
    values |= {name: case((nth < WITH_TEXT, full), else_=full[:0]) for name, full in text.items()}
    columns = [
        value if hasattr(value, "label") else literal(value, table.__table__.c[name].type)
        for name, value in values.items()
    ]
    rows = select(*columns).select_from(Seat).join(GameRow).join(nth.table, true())
    rows = rows.where(Address.person_id == Seat.person_id, nth < a_round * (GameRow.round - 1))
    desk.session.exec(insert(table).from_select(list(values), rows))
