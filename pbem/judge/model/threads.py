"""Binds games to forum threads."""

from datetime import timedelta

from sqlmodel import col, or_, select, update

from pbem.errors import UserError
from pbem.judge.context import Transaction
from pbem.messages import OPENED, is_unopened
from pbem.store.games import RUNNING, SIGN_UP, GameRow
from pbem.store.post import QUEUED, Notice
from pbem.store.tournaments import Tournament

# A late post is still answered for this long after a game's end.
READ_AFTER_END = timedelta(days=2)


def bound_threads(desk: Transaction, forum: str) -> list[str]:
    if forum not in desk.config.forums:
        return []
    live = or_(col(GameRow.ended_at).is_(None), col(GameRow.ended_at) > desk.now - READ_AFTER_END)
    threads = list(desk.session.exec(select(GameRow.thread).where(GameRow.forum == forum, live)))
    running = Tournament.forum == forum, col(Tournament.ended_at).is_(None)
    threads += desk.session.exec(select(Tournament.thread).where(*running))
    return sorted({thread for thread in threads if thread and not is_unopened(thread)})


def due_threads(desk: Transaction, forum: str) -> list[str]:
    """Their games are about to act on what has been read, so not even an edit may be missed."""
    query = select(GameRow.thread).where(GameRow.forum == forum, col(GameRow.due_at) <= desk.now)
    return [thread for thread in desk.session.exec(query) if thread]


def note_if_opened(desk: Transaction, notice_id: int, reference: str) -> None:
    """If that post has opened its thread, the thread's real id replaces the stand-in."""
    if not reference.startswith(OPENED):
        return
    notice, thread = desk.session.get(Notice, notice_id), reference[len(OPENED) :].split(",")[0]
    if notice is None or not is_unopened(unopened := notice.recipient):
        return
    for table in (Tournament, GameRow):  # in the order in which they are locked everywhere
        bound = col(table.forum) == notice.channel, col(table.thread) == unopened
        desk.session.exec(update(table).where(*bound).values(thread=thread))
    waiting = col(Notice.state) == QUEUED, col(Notice.recipient) == unopened
    desk.session.exec(update(Notice).where(*waiting).values(recipient=thread))


def check_forum(desk: Transaction, forum: str) -> None:
    if forum not in desk.config.forums:
        known = ", ".join(desk.config.forums) or "none"
        raise UserError(f"The config has no [forums.{forum}]. Its forums are: {known}.")


def bind(desk: Transaction, game: GameRow, forum: str, thread: str) -> None:
    """`thread` is an id, as `pbem.channels.forum.threads.thread_id` makes it of a link."""
    check_forum(desk, forum)
    query = select(GameRow.name).where(
        GameRow.forum == forum,
        GameRow.thread == thread,
        GameRow.id != game.id,
        col(GameRow.status).in_((SIGN_UP, RUNNING)),
    )
    if other := desk.session.exec(query).first():
        raise UserError(f"That thread belongs to the game {other!r}.")
    game.forum, game.thread, game.bound_at = forum, thread, desk.now
