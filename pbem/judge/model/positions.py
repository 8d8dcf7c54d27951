"""A game is its set-up and its moves: stores moves, and rebuilds any position from them."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import bindparam, insert
from sqlmodel import col, func, select, update

import engine
from pbem.judge.context import Transaction
from pbem.judge.keys import new_key
from pbem.store.games import Deal, GameRow, Moves, Snapshot

REMEMBERED = 512

# Keyed by the random token of a `Moves` row, so that a transaction which was rolled back, or a
# database which was restored, cannot leave a wrong position here.
_positions: OrderedDict[tuple[str, int], engine.Game] = OrderedDict()
_positions_lock = threading.Lock()

_SETUP = select(Deal.setup).where(Deal.game_id == bindparam("game"))
_ROWS = (
    select(Moves.first, Moves.token, Moves.moves)
    .where(Moves.game_id == bindparam("game"), Moves.line == bindparam("line"))
    .order_by(col(Moves.first))
)
_SNAPSHOT = select(Deal.setup, Snapshot.position).where(
    Deal.game_id == bindparam("game"),
    Snapshot.game_id == Deal.game_id,
    Snapshot.tip == bindparam("tip"),
)
_RENEW_SNAPSHOT = update(Snapshot).where(col(Snapshot.game_id) == bindparam("game"))


def setup_of(desk: Transaction, game: GameRow) -> engine.Setup:
    stored = desk.session.exec(_SETUP, params={"game": game.id}).one()
    return engine.Setup.from_json(stored)


def moves_of(desk: Transaction, game: GameRow, line: int | None = None) -> list[engine.Move]:
    """All of one line of play: by default the present one."""
    rows = _rows(desk, game, line or game.line)
    return [engine.move_from_json(move) for _, _, moves in rows for move in moves]


def position(
    desk: Transaction, game: GameRow, count: int | None = None, line: int | None = None
) -> engine.Game:
    """The game after so many moves of a line: by default as it stands. The caller may play on."""
    count = game.move_count if count is None else count
    line = line or game.line
    latest = (line, count) == (game.line, game.move_count)
    if latest and (known := _recall(game.tip, count) or _resume(desk, game)):
        return known
    rows = [row for row in _rows(desk, game, line) if row[0] < count]
    token = rows[-1][1] if rows else game.token
    if known := _recall(token, count):
        return known
    moves = [move for _, _, batch in rows for move in batch][:count]
    rebuilt = engine.Game(setup_of(desk, game), map(engine.move_from_json, moves))
    _remember(token, count, rebuilt)
    return rebuilt


def events_between(
    desk: Transaction, game: GameRow, line: int, since: int, count: int
) -> list[engine.Event]:
    """Not yet fit for a reader: pass each through `seen_by`."""
    if since >= count:
        return []
    replayed = position(desk, game, since, line)
    moves = moves_of(desk, game, line)[since:count]
    return [event for move in moves for event in replayed.play(move)]


def append_moves(
    desk: Transaction, game: GameRow, moves: Sequence[engine.Move], after: engine.Game
) -> None:
    """Two workers cannot both append at one place: the table's unique key forbids it."""
    if not moves:
        return
    game.tip = new_key()
    desk.session.add(
        Moves(
            game_id=game.id,
            line=game.line,
            first=game.move_count,
            token=game.tip,
            moves=[engine.move_to_json(move) for move in moves],
            played_at=desk.now,
        )
    )
    game.move_count += len(moves)
    _remember(game.tip, game.move_count, after)
    _keep_snapshot(desk, game, after)


def last_resolution(desk: Transaction, game: GameRow) -> int:
    """How many moves had been made before the latest ones."""
    query = select(func.max(Moves.first)).where(Moves.game_id == game.id, Moves.line == game.line)
    return desk.session.exec(query).one() or 0


def phase_starts(
    desk: Transaction, game: GameRow, line: int | None = None
) -> list[tuple[int, int, str]]:
    """The move count, round and phase at which each phase of a line began."""
    replayed = engine.Game(setup_of(desk, game))
    starts = [(0, replayed.round, replayed.phase)]
    for count, move in enumerate(moves_of(desk, game, line), 1):
        replayed.play(move)
        if (replayed.round, replayed.phase) != starts[-1][1:]:
            starts.append((count, replayed.round, replayed.phase))
    return starts


def _rows(desk: Transaction, game: GameRow, line: int) -> Sequence[tuple[int, str, Sequence[Any]]]:
    return desk.session.exec(_ROWS, params={"game": game.id, "line": line}).all()


def _keep_snapshot(desk: Transaction, game: GameRow, played: engine.Game) -> None:
    connection, row = desk.session.connection(), {"tip": game.tip, "position": played.snapshot()}
    if not connection.execute(_RENEW_SNAPSHOT, {"game": game.id, **row}).rowcount:
        connection.execute(insert(Snapshot), {"game_id": game.id, **row})


def _resume(desk: Transaction, game: GameRow) -> engine.Game | None:
    row = desk.session.connection().execute(_SNAPSHOT, {"game": game.id, "tip": game.tip}).first()
    if row:
        with suppress(engine.RecordError):  # the moves still give the position
            resumed = engine.Game.resume(engine.Setup.from_json(row.setup), row.position)
            _remember(game.tip, game.move_count, resumed)
            return resumed
    return None


def _recall(token: str, count: int) -> engine.Game | None:
    with _positions_lock:
        known = _positions.get((token, count))
        if known:
            _positions.move_to_end((token, count))
    return known.copy() if known else None


def _remember(token: str, count: int, played: engine.Game) -> None:
    with _positions_lock:
        _positions[token, count] = played.copy()
        if len(_positions) > REMEMBERED:
            _positions.popitem(last=False)
