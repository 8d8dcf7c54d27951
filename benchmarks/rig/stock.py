"""Fills a database with live games, fast: a few are really played, and their rows are copied."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import timedelta
from typing import Any

from sqlalchemy import bindparam, insert, text
from sqlmodel import col, func, select, update

from pbem.judge.context import Judge, Transaction
from pbem.judge.games.creation import SeatHolder, create_game
from pbem.judge.games.play import advance
from pbem.judge.keys import new_key, new_seat_key
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.options import Options
from pbem.orders.language import read_message
from pbem.store.games import Deal, GameRow, Moves, Seat, Snapshot
from pbem.store.people import Address, Person
from pbem.store.post import QUEUED, SENT, Notice

# Parents first.
TABLES: tuple[Any, ...] = (Person, Address, GameRow, Deal, Seat, Moves, Snapshot, Notice)
BATCH = 250
HASTY = ("journal_mode = MEMORY", "foreign_keys = OFF", "cache_size = -1000000")

Rows = dict[Any, list[dict[str, Any]]]


def game_name(number: int) -> str:
    return f"Game {number}"


def address(number: int, letter: str) -> str:
    return f"{letter.lower()}{number}@example.org"


def stock(
    judge: Judge,
    count: int,
    rounds: Sequence[int] = (1, 3, 6, 9),
    players: int = 4,
    moderator_id: int | None = None,
) -> None:
    """Games 1 to `count` of the original edition, each at the auction of one of these rounds.

    All seats are awaited. Each has its own person, and its last report as a sent notice, whose
    key a reply can show. No two games share a token, so no cache serves one with another's work.
    """
    with filling(judge) as desk:
        models = [
            _rows_of(desk, _play(desk, number, round_, players, moderator_id))
            for number, round_ in enumerate(rounds[:count], 1)
        ]
        ids = {table: desk.session.exec(select(func.max(table.id))).one() or 0 for table in TABLES}
        for first in range(len(models) + 1, count + 1, BATCH):
            rows: Rows = defaultdict(list)
            for number in range(first, min(first + BATCH, count + 1)):
                _copy(models[(number - 1) % len(models)], number, ids, rows)
            for table in filter(rows.get, TABLES):
                _insert(desk, table, rows[table])
        if not judge.database.file:
            for table, last in ids.items():
                counter = text("SELECT setval(pg_get_serial_sequence(:table, 'id'), :last)")
                values = {"table": table.__tablename__, "last": max(last, 1)}
                desk.session.connection().execute(counter, values)


@contextmanager
def filling(judge: Judge) -> Iterator[Transaction]:
    """A desk for writing much at once. SQLite has its usual settings again afterwards."""
    database = judge.database
    if not database.file:
        with judge.desk() as desk:
            yield desk
        return
    database.close()
    with closing(database.engine.raw_connection()) as connection:  # the pool's only one
        for pragma in HASTY:
            connection.cursor().execute(f"PRAGMA {pragma}")
    try:
        with judge.desk() as desk:
            yield desk
    finally:
        database.close()


def _insert(desk: Transaction, table: Any, rows: list[dict[str, Any]]) -> None:
    """A row holds only what differs from its model. The database copies the rest."""
    columns = table.__table__.columns
    values = [
        bindparam(f"new_{one.name}", type_=one.type) if one.name in rows[0] else one
        for one in columns
    ]
    copy = select(*values).where(columns.id == bindparam("new_model"))
    named = [{f"new_{name}": value for name, value in row.items()} for row in rows]
    desk.session.connection().execute(insert(table).from_select(columns.keys(), copy), named)


def _play(
    desk: Transaction, number: int, round_: int, players: int, moderator_id: int | None
) -> GameRow:
    seated = [SeatHolder(f"Player {one}", address(number, one)) for one in "ABCDEF"[:players]]
    game = create_game(
        desk, game_name(number), seated, Options(), seed=str(number), moderator_id=moderator_id
    )
    sitting = LoadedGame.locked(desk, game.id)
    while game.round < round_:
        for seat in sitting.awaited:
            sitting.table.submit(seat.letter, read_message(_sheet(sitting, seat.letter)).lines)
        advance(sitting)
    unsent = update(Notice).where(col(Notice.game_id) == game.id, col(Notice.state) == QUEUED)
    desk.session.exec(unsent.values(state=SENT, sent_at=desk.now - timedelta(days=2)))
    return game


def _sheet(sitting: LoadedGame, letter: str) -> str:
    game, turn = sitting.game, ord(letter) - ord("A")
    if sitting.table.questions[letter].follow_up or game.phase != "auction":
        wishes = "auction any max 40\nelse pass" if game.round == 1 else "no change"
        return wishes if game.phase == "auction" else "no change"
    plant = sitting.table.game.view().current[turn % 4].label
    wants = game.round == 1 or (game.round <= 5 and (game.round + turn) % 2)
    auction = f"auction {plant}\nelse pass" if wants else "auction nothing"
    return f"{auction}\nrefuel\nelse pass\nbuild cheapest 1\nelse pass\npower max"


def _rows_of(desk: Transaction, game: GameRow) -> Rows:
    people = select(Seat.person_id).where(Seat.game_id == game.id)
    conditions: dict[Any, Any] = {
        Person: col(Person.id).in_(people),
        Address: col(Address.person_id).in_(people),
        GameRow: col(GameRow.id) == game.id,
        **{table: col(table.game_id) == game.id for table in (Deal, Seat, Moves, Snapshot)},
        Notice: (col(Notice.game_id) == game.id) & (col(Notice.state) == SENT),
    }
    desk.session.flush()
    found: Rows = {}
    for table in TABLES:
        where = conditions[table]
        result = desk.session.connection().execute(table.__table__.select().where(where))
        found[table] = sorted(map(dict, result.mappings()), key=lambda row: row["id"])
    return found


def _copy(model: Rows, number: int, ids: dict[Any, int], rows: Rows) -> None:
    renumbered: dict[tuple[str, int], int] = {}
    for table in TABLES:
        for old in model[table]:
            ids[table] += 1
            renumbered[f"{table.__tablename__}_id", old["id"]] = ids[table]
            row = {"model": old["id"], "id": ids[table]}
            for pointer in ("person_id", "game_id", "seat_id"):
                if pointer in old:
                    row[pointer] = renumbered.get((pointer, old[pointer]))
            for secret in ("token", "page_token", "stop_token", "key"):
                if secret in old:
                    row[secret] = new_seat_key() if table is Seat else new_key()
            if table is Address:
                row["value"] = address(number, old["value"][0])
            rows[table].append(row)
    game, name = rows[GameRow][-1], game_name(number)
    game.update(name=name, folded_name=name.lower())
    game["tip"] = rows[Moves][-1]["token"] if model[Moves] else game["token"]
    if model[Snapshot]:
        rows[Snapshot][-1]["tip"] = game["tip"]
    for moment in ("deadline", "due_at"):
        game[moment] = model[GameRow][0][moment] + timedelta(seconds=number)
