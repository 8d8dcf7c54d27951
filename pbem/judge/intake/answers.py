"""Answers a message: at a registered address where there is one, and within the caps."""

from datetime import timedelta
from typing import Any

from sqlmodel import col, func, select

from pbem.config import MAIL, WEB
from pbem.judge import notices
from pbem.judge.intake.case import Case
from pbem.judge.people import best_address, seats_of, takes_private_notices
from pbem.judge.reporting import standing
from pbem.orders.language import Join, Start
from pbem.store.columns import Json
from pbem.store.post import Notice

# The public answer to one who cannot be written to in private. It says nothing of their message.
LINK_FIRST = "link-first"


def short(case: Case, code: str, /, **facts: Any) -> None:
    case.note(code, **facts)
    send(case)


def no_seat(case: Case) -> None:
    """Notes why orders have no seat to go to."""
    games = [game.name for game, _ in seats_of(case.desk, case.person.id)] if case.person else []
    if case.notice and case.notice.seat_id and case.keyed_seat is None:
        case.note("seat-changed-hands")
    elif games and case.message.game_id is None:
        case.note("which-game", games=games)
    else:
        case.note("no-seat")


def send(case: Case, answer: Json | None = None) -> None:
    """The receipt with the case's notes, and any letters that were asked for."""
    answer = {**(answer or {}), "notes": case.notes}
    case.message.answer = answer
    if answer.get("checked") and case.incoming.channel == WEB:
        return
    worth_sending = any(value for key, value in answer.items() if key != "ignored")
    if worth_sending or not case.requests:
        ref = (answer.get("receipt") or {}).get("ref")
        letter(case, "receipt", {"answers": [answer]}, **({"ref": ref} if ref else {}))
    for code, facts in dict(case.requests).items():
        letter(case, code, facts)


def letter(case: Case, code: str, facts: Json, **fields: Any) -> None:
    desk, incoming, person = case.desk, case.incoming, case.person
    private = takes_private_notices(desk, incoming.channel)
    via = case.own_address if private else None
    if person and via is None:
        via = best_address(desk, person.id)
    recipient = via.value if via else incoming.sender
    if person and person.stopped and not _wants_an_answer(case):
        return
    if not (case.keyed or (case.proven and person)):
        if cap_reached(case, recipient):
            return
        fields["keyless_at"] = desk.now
    fields["priority"] = notices.ANSWER
    if via is None or via.channel == incoming.channel:
        fields["in_reply_to"] = incoming.reference

    if case.sitting and case.seat:
        facts = {**standing(case.sitting, case.seat), **facts}
        notices.to_seat(case.sitting, case.seat, code, facts, via=via, **fields)
    elif person and via:
        notices.to_person(desk, person, code, facts, via, **fields)
    elif private:
        name = "" if incoming.channel == MAIL else incoming.sender_name
        notices.to_address(
            desk, recipient, code, facts, incoming.channel, recipient_name=name, **fields
        )
    elif incoming.thread and not cap_reached(case, incoming.thread):
        facts = {"name": incoming.sender_name, "address": desk.config.judge.address}
        notices.to_thread(
            desk, incoming.channel, incoming.thread, LINK_FIRST, facts, keyless_at=desk.now
        )


def _wants_an_answer(case: Case) -> bool:
    """Whether one who said `stop` has asked for this mail."""
    if case.incoming.channel == WEB or case.incoming.public:
        return False
    return case.proven or any(isinstance(one, Start | Join) for one in case.reading.commands)


def cap_reached(case: Case, recipient: str) -> bool:
    """Anybody can forge a sender, and so make the judge write to them."""
    limits = case.desk.config.limits
    today = col(Notice.keyless_at) > case.desk.now - timedelta(days=1)
    query = select(Notice.recipient, func.count()).where(today).group_by(Notice.recipient)
    counts = dict(case.desk.session.exec(query).all())
    return (
        sum(counts.values()) >= limits.keyless_answers_a_day
        or counts.get(recipient, 0) >= limits.keyless_answers_a_sender
    )
