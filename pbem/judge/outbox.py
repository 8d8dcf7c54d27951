"""Hands out the notices that are to be sent, and notes how each fared."""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import bindparam
from sqlalchemy.orm.attributes import set_committed_value
from sqlmodel import col, func, or_, select, update

from pbem.config import MAIL
from pbem.judge import timing
from pbem.judge.alerts import raise_alert
from pbem.judge.bounces import bounced
from pbem.judge.context import Desk
from pbem.judge.sitting import Sitting
from pbem.messages import Letter
from pbem.store.columns import storable
from pbem.store.games import Game, Seat
from pbem.store.people import Person
from pbem.store.post import DROPPED, QUEUED, SENT, Notice

FIRST_RETRY, LONGEST_RETRY = timedelta(seconds=5), timedelta(hours=1)
GIVE_UP_AFTER = timedelta(days=4)

_NEXT = (
    select(Notice)
    .where(Notice.state == QUEUED, Notice.channel == bindparam("channel"))
    .where(or_(col(Notice.retry_at).is_(None), col(Notice.retry_at) <= bindparam("now")))
    .order_by(col(Notice.priority), col(Notice.id))
    .limit(1)
)
_IF_QUEUED = update(Notice).where(
    col(Notice.id) == bindparam("notice"), col(Notice.state) == QUEUED
)
_COUNT_TRY = _IF_QUEUED.values(attempts=Notice.attempts + 1)
_TENURE_AND_STOPPED = select(
    select(Seat.tenure).where(Seat.id == bindparam("seat")).scalar_subquery(),
    select(Person.stopped).where(Person.id == bindparam("person")).scalar_subquery(),
)


class Delivery(NamedTuple):
    notice_id: int
    letter: Letter
    reference: str


def peek(desk: Desk, channel: str, passed_over: Collection[str] = ()) -> Notice | None:
    """The notice to send next, to anybody but the recipients that are passed over."""
    query = _NEXT.where(col(Notice.recipient).not_in(passed_over)) if passed_over else _NEXT
    notice = desk.session.exec(query, params={"channel": channel, "now": desk.now}).first()
    return None if notice and channel == MAIL and capped(desk) else notice


def claim(desk: Desk, notice: Notice) -> bool:
    """Marks the try before it is made. False if the notice is no longer to be sent."""
    # The game is locked before its notice, as everywhere else.
    sitting = Sitting.locked(desk, notice.game_id) if notice.asks and notice.game_id else None
    if not desk.session.connection().execute(_COUNT_TRY, {"notice": notice.id}).rowcount:
        return False  # a report has taken it in meanwhile
    set_committed_value(notice, "attempts", notice.attempts + 1)
    if _outdated(desk, notice):
        notice.state = DROPPED
        return False
    game = sitting.game if sitting else None
    if game and _long_delay(game, desk.now - notice.created_at):
        timing.credit(game, notice.created_at, desk.now)
    return True


def _long_delay(game: Game, delay: timedelta) -> bool:
    """The usual moment between asking and sending would only make deadlines odd."""
    return bool(game.deadline and game.asked_at and delay > (game.deadline - game.asked_at) / 100)


def capped(desk: Desk) -> bool:
    """Whether the mailbox has sent as much as its provider allows."""
    smtp = desk.config.smtp
    caps = {1: smtp.hourly_cap, 24: smtp.daily_cap} if smtp else {}
    for hours, cap in caps.items():
        if not cap:
            continue
        lately = col(Notice.sent_at) > desk.now - timedelta(hours=hours)
        query = select(func.count()).where(Notice.channel == MAIL, lately)
        if desk.session.exec(query).one() >= cap:
            return True
    return False


def sent(desk: Desk, delivery: Delivery) -> None:
    notice_id, letter, reference = delivery
    words = {"subject": storable(letter.subject), "body": storable(letter.text), "error": ""}
    marks = {"state": SENT, "sent_at": desk.now, "reference": reference, "retry_at": None}
    desk.session.connection().execute(_IF_QUEUED, {"notice": notice_id, **words, **marks})


def postpone(desk: Desk, notice_id: int, cause: str, seconds: float | None = None) -> None:
    """Later notices to the same recipient wait too, so that they keep their order."""
    notice = desk.session.get_one(Notice, notice_id)
    if notice.attempts > 5 and desk.now - notice.created_at > GIVE_UP_AFTER:
        refused(desk, notice_id, cause)
        return
    notice.error = storable(cause)
    backed_off = min(LONGEST_RETRY, FIRST_RETRY * 2 ** min(notice.attempts - 1, 20))
    desk.session.exec(
        update(Notice)
        .where(col(Notice.state) == QUEUED, col(Notice.channel) == notice.channel)
        .where(col(Notice.recipient) == notice.recipient)
        .values(retry_at=desk.now + (timedelta(seconds=seconds) if seconds else backed_off))
    )


def retry_now(desk: Desk) -> None:
    waiting = col(Notice.state) == QUEUED, col(Notice.retry_at).is_not(None)
    desk.session.exec(update(Notice).where(*waiting).values(retry_at=None))


def refused(desk: Desk, notice_id: int, cause: str) -> None:
    notice = desk.session.get_one(Notice, notice_id)
    bounced(desk, notice, storable(cause))
    if notice.public:
        raise_alert(desk, "post-refused", _game(desk, notice), cause=notice.error)


def unwritable(desk: Desk, notice_id: int, cause: str) -> None:
    """Putting it into words raised an error. It stays queued, so nobody times out on it."""
    notice = desk.session.get_one(Notice, notice_id)
    if notice.error != cause and notice.code != "alert":
        raise_alert(desk, "notice-fault", _game(desk, notice), notice=notice_id, cause=cause)
    notice.error, notice.retry_at = cause, desk.now + LONGEST_RETRY


def _game(desk: Desk, notice: Notice) -> Game | None:
    return desk.session.get(Game, notice.game_id) if notice.game_id else None


def _outdated(desk: Desk, notice: Notice) -> bool:
    whose = {"seat": notice.seat_id, "person": notice.person_id}
    tenure, stopped = desk.session.connection().execute(_TENURE_AND_STOPPED, whose).one()
    if tenure not in (None, notice.tenure):
        return True
    if notice.code == "reminder":
        seat = desk.session.get(Seat, notice.seat_id) if notice.seat_id else None
        game = _game(desk, notice)
        return not game or game.stop != notice.facts["stop"] or bool(seat and not seat.awaited)
    return bool(stopped and notice.code in ("report", "chat"))
