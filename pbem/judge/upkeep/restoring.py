"""Puts a backup in place of a live judge's database, and makes up to players for the lost time."""

from datetime import datetime
from pathlib import Path

from sqlmodel import col, select, update

from pbem.config import MAIL
from pbem.errors import UserError
from pbem.judge.context import Judge, Transaction
from pbem.judge.games.play import save
from pbem.judge.model import timer
from pbem.judge.model.game import LoadedGame
from pbem.judge.post import notices
from pbem.judge.post.alerts import record
from pbem.judge.post.game_reports import report, report_in_public, standing
from pbem.judge.time import outages
from pbem.reports.notices import game_letter, game_news
from pbem.store.backups import Label, opened_backup, write_backup
from pbem.store.copying import copy_rows, lock_all
from pbem.store.games import RUNNING, GameRow, Seat
from pbem.store.post import QUEUED, Notice


def restore(judge: Judge, file: Path, safety_copy: Path, who: str, moved: bool = False) -> Label:
    """All of it or nothing. `moved`: the judge has not run since the backup, so nothing is lost."""
    address, database = judge.config.judge.address, judge.database
    channels = [MAIL, *judge.config.forums]
    with opened_backup(file, safety_copy.parent) as (source, label):
        if label.judge != address and not moved:
            raise UserError(
                f"{file} is a backup of the judge {label.judge}, and this is {address}. "
                "If that judge has moved here, add --moved."
            )
        # A courier at work knows a cursor or a notice that is about to change under it.
        couriers = [f"{job} {name}" for name in channels for job in ("fetch", "send")]
        with database.exclusively(*couriers), database.transaction() as session:
            lock_all(session.connection())
            write_backup(database, session.connection(), safety_copy, Label(address, judge.now()))
            copy_rows(source, session.connection())
            desk = Transaction(session, judge.now(), judge.config)
            outages.open_channels(desk, channels)
            _take_up(desk, label.taken_at, moved)
            record(desk, None, who, "restore", taken_at=label.taken_at.isoformat())
    database.purge()
    return label


def withdraw_sheet(sitting: LoadedGame, seat: Seat) -> tuple[str, ...]:
    """Returns its lines as they were typed. Whoever still owes an answer is awaited again."""
    if not (sitting.running and sitting.table.sheet(seat.letter)):
        return ()
    withdrawn = sitting.table.cancel(seat.letter)
    save(sitting)
    return withdrawn


def _take_up(desk: Transaction, taken_at: datetime, moved: bool) -> None:
    outages.credit_games(desk, taken_at)
    if moved:
        return
    outages.note_restore(desk, taken_at)
    # These may have gone out since. A forum is searched for them first; mail repeats its id.
    posts = col(Notice.state) == QUEUED, col(Notice.channel) != MAIL
    desk.session.exec(update(Notice).where(*posts).values(attempts=Notice.attempts + 1))
    for game_id in desk.session.exec(select(GameRow.id).where(GameRow.status == RUNNING)).all():
        _ask_again(LoadedGame.locked(desk, game_id), taken_at)
        desk.session.flush()
        desk.session.info["sittings"].clear()  # or all games would be in memory at once


def _ask_again(sitting: LoadedGame, taken_at: datetime) -> None:
    game, news = sitting.game, game_news.restored(taken_at=taken_at.isoformat())
    if timer.FAULT in game.holds:  # it may not even load
        return
    if not game.holds:
        timer.restart_clock(sitting)
    for seat in sitting.players:
        facts = {**standing(sitting, seat), "answers": [{"notes": [news._asdict()]}]}
        notices.to_seat(sitting, seat, game_letter("receipt", facts))
        report(sitting, seat)  # it takes the note in
    notices.to_public(sitting, news)
    report_in_public(sitting, since=game.move_count, first=game.move_count == 0)
