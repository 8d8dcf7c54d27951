"""A game's mail as its moderator sees it: envelopes at once, and contents by a look."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.orm import defer
from sqlmodel import col, select

from pbem.config import WEB
from pbem.errors import UserError
from pbem.judge.model.game import LoadedGame
from pbem.judge.moderation.acts import Act, permit, plays_in
from pbem.judge.moderation.masking import mask
from pbem.judge.moderation.secrets import look
from pbem.judge.post.briefings import answer_from_json, briefing
from pbem.judge.post.letters import PLAIN
from pbem.reports import compose
from pbem.reports.markup import render
from pbem.store.people import Account
from pbem.store.post import MERGED, Message, Notice

PAGE = 50
GONE = "Nothing is kept of that message: it has expired, was erased, or has not been sent yet."


@dataclass(frozen=True)
class Envelope:
    id: int
    at: datetime
    channel: str
    name: str  # of the seat
    address: str
    subject: str
    kind: str  # the rule that decided, or the notice's code
    outcome: str
    error: str
    readable: bool


@dataclass(frozen=True)
class Contents:
    subject: str
    text: str  # of a message: its sender's own lines. Never the raw mail, whose keys are encoded
    unclear: str = ""
    answer: str = ""


def received(sitting: LoadedGame, account: Account, page: int = 1) -> list[Envelope]:
    """Newest first, with one more than a page if there are more. One who plays sees their
    rivals' names and times, but no address or subject."""
    query = select(Message).where(Message.game_id == sitting.game.id)
    query = query.options(defer(Message.raw)).order_by(col(Message.id).desc())  # type: ignore[arg-type]
    impartial, names = not plays_in(sitting, account), _names(sitting)
    return [
        Envelope(
            one.id,
            one.arrived_at,
            one.channel,
            names.get(one.person_id, ""),
            mask(one.sender) if impartial and one.channel != WEB else "",
            _masked(sitting, one, one.reading.get("subject", "")) if impartial else "",
            one.rule,
            one.outcome or one.state,
            one.error,
            impartial and bool(one.reading),
        )
        for one in sitting.desk.session.exec(query.offset((page - 1) * PAGE).limit(PAGE + 1))
    ]


def sent(sitting: LoadedGame, account: Account, page: int = 1) -> list[Envelope]:
    """One who plays is not shown chat either, since it tells who talks to whom."""
    impartial, names = not plays_in(sitting, account), _names(sitting)
    query = select(Notice).where(Notice.game_id == sitting.game.id, Notice.state != MERGED)
    if not impartial:
        query = query.where(Notice.code != "chat")
    query = query.order_by(col(Notice.id).desc()).offset((page - 1) * PAGE).limit(PAGE + 1)
    return [
        Envelope(
            one.id,
            one.sent_at or one.created_at,
            one.channel,
            "Everybody" if one.public else names.get(one.person_id, ""),
            one.recipient if impartial else "",
            mask(one.subject) if impartial else "",
            one.code,
            one.state,
            mask(one.error) if impartial else "",
            impartial and bool(one.body),
        )
        for one in sitting.desk.session.exec(query)
    ]


def read_received(sitting: LoadedGame, act: Act, number: int) -> Contents:
    permit(sitting, act, impartial=True, running=False)
    message = sitting.desk.session.get(Message, number)
    if message is None or message.game_id != sitting.game.id or not message.reading:
        raise UserError(GONE)
    look(sitting, act, "mail", message=number)
    reading = message.reading
    parts = (
        reading["subject"],
        "\n".join(reading["text"]),
        "\n".join(reading["unclear"]),
        _answer(sitting, message),
    )
    return Contents(*(_masked(sitting, message, part) for part in parts))


def read_sent(sitting: LoadedGame, act: Act, number: int) -> Contents:
    permit(sitting, act, impartial=True, running=False)
    notice = sitting.desk.session.get(Notice, number)
    if notice is None or notice.game_id != sitting.game.id or not notice.body:
        raise UserError(GONE)
    look(sitting, act, "mail", notice=number)
    keys = [seat.key for seat in sitting.seats.values()]
    return Contents(mask(notice.subject, keys), mask(notice.body, keys))


def _names(sitting: LoadedGame) -> dict[int | None, str]:
    return {seat.person_id: seat.name for seat in sitting.players}


def _masked(sitting: LoadedGame, message: Message, text: str) -> str:
    keys = [seat.key for seat in sitting.seats.values()]
    return mask(text, [*keys, *message.reading.get("reply_keys", ())])


def _answer(sitting: LoadedGame, message: Message) -> str:
    if not (message.answer and sitting.game.table):
        return ""
    # Notes are left out: they answer commands, and may speak of the player's other games.
    answer = answer_from_json({**message.answer, "notes": ()})
    if not (answer.receipt or answer.refusal or answer.errors or answer.proposal):
        return ""
    seat = sitting.seat_of(message.person_id)
    document = compose.answer_document(PLAIN, briefing(sitting, seat), answer)
    return render.letter(PLAIN, "", document).text
