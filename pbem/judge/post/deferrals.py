"""When a notice is refused for now: which game waits for it, and who is told why."""

from datetime import timedelta

from sqlalchemy import ColumnElement, true
from sqlmodel import col, select, update

from pbem.config import MAIL
from pbem.judge.context import Transaction
from pbem.judge.model import timer
from pbem.judge.model.game import LoadedGame
from pbem.judge.post import notices, outbox
from pbem.judge.post.alerts import raise_alert
from pbem.reports.notices import game_news
from pbem.store.games import Seat
from pbem.store.operations import Alert, ChannelState
from pbem.store.post import QUEUED, Notice

TELL_AFTER = timedelta(hours=2)
FIRST_RESEND, LONGEST_RESEND = timedelta(minutes=30), timedelta(hours=4)


def defer(
    desk: Transaction,
    notice_id: int,
    cause: str,
    seconds: float | None,
    doubted: bool,
    may_give_up: bool,
) -> None:
    """`doubted`: mail to others is refused too, so the fault may well be the judge's."""
    notice = desk.session.get_one(Notice, notice_id)
    sitting, seat = _let_its_game_wait(desk, notice, doubted)
    if sitting and notice.asks and doubted:
        timer.credit(sitting.game, outbox.last_sent(desk) or notice.created_at, desk.now)
    outbox.postpone(desk, notice_id, cause, seconds, may_give_up)
    if notice.state != QUEUED or desk.now - notice.created_at < TELL_AFTER:
        return
    if doubted:
        if not _is_open(desk, col(Alert.code) == "mail-refused"):
            raise_alert(desk, "mail-refused", cause=notice.error)
    elif sitting and seat and notice.asks:
        _tell_the_table(sitting, seat, notice)
    elif notice.public and not seconds:
        same = col(Alert.code) == "post-waiting", col(Alert.game_id) == notice.game_id
        if not _is_open(desk, *same):
            game = sitting.game if sitting else None
            raise_alert(desk, "post-waiting", game, cause=notice.error)


def send_again(desk: Transaction, notice: Notice, cause: str) -> None:
    """The judge's own provider accepted this mail, and then said that it did not send it.

    Its recipient could forge that, so mail to others goes on.
    """
    _let_its_game_wait(desk, notice, doubted=True)
    notice.state, notice.sent_at = QUEUED, None
    pause = min(FIRST_RESEND * 2 ** min(notice.attempts - 1, 20), LONGEST_RESEND)
    error = f"{outbox.RETURNED}{cause}"
    outbox.postpone(desk, notice.id, error, pause.total_seconds(), may_give_up=False)
    if not _is_open(desk, col(Alert.code) == "mail-returned"):
        raise_alert(desk, "mail-returned", cause=cause)


def _let_its_game_wait(
    desk: Transaction, notice: Notice, doubted: bool
) -> tuple[LoadedGame | None, Seat | None]:
    """Its game, and its seat if that is awaited."""
    sitting = LoadedGame.locked(desk, notice.game_id) if notice.game_id else None
    awaited = sitting.awaited if sitting else []
    seat = next((one for one in awaited if one.id == notice.seat_id), None)
    # A receipt may say that their orders were refused.
    if seat and (notice.code == "receipt" or (doubted and notice.code == "reminder")):
        notice.asks = True
    return sitting, seat


def _tell_the_table(sitting: LoadedGame, seat: Seat, notice: Notice) -> None:
    """The server's words may hold the address, which stays in the notice's row."""
    if not _is_open(sitting.desk, col(Alert.code) == "deferred", col(Alert.seat_id) == seat.id):
        raise_alert(sitting.desk, "deferred", sitting.game, seat)
        news = game_news.mail_deferred(name=seat.name).plus({"seat": seat.letter})
        notices.announce(sitting, news, but=seat)


def _is_open(desk: Transaction, *conditions: ColumnElement[bool]) -> bool:
    return bool(desk.session.exec(select(Alert.id).where(col(Alert.open), *conditions)).first())


def clear_ended(desk: Transaction) -> None:
    """Closes the alerts about a notice that has since left, failed or been dropped."""
    waiting = select(Notice.id).where(
        Notice.seat_id == Alert.seat_id, Notice.state == QUEUED, col(Notice.asks)
    )
    failing = select(ChannelState.id).where(
        ChannelState.name == MAIL, col(ChannelState.send_error).is_not(None)
    )
    ended = (col(Alert.code) == "deferred") & ~waiting.exists()
    ended |= (col(Alert.code) == "mail-refused") & ~failing.exists()
    unposted = select(Notice.id).where(
        col(Notice.game_id).is_not_distinct_from(Alert.game_id),
        Notice.state == QUEUED,
        col(Notice.public),
    )
    ended |= (col(Alert.code) == "post-waiting") & ~unposted.exists()
    alerts = update(Alert).where(col(Alert.open) == true(), ended)
    desk.session.connection().execute(alerts.values(open=False))
