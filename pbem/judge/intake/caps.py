"""How many answers a sender can draw. The last one before any cap says that it is the last."""

import re
from collections.abc import Iterator
from datetime import timedelta
from itertools import takewhile

from sqlmodel import col, func, select

from pbem.config import MAIL, WEB
from pbem.judge.intake.case import Case
from pbem.store.post import DONE, Message, Notice

DAY = timedelta(days=1)

# An auto-responder that does not say what it is would answer the judge's answers for ever.
ECHOES = 10  # replies in a row that say the same, each to another mail of one game
EMPTY_ANSWERS_A_DAY = 5  # to messages without an order, from one who is not awaited
UNCLEAR_ANSWERS_A_DAY = 30  # more, since a player may think that those lines count
FRUITLESS = 30  # replies in a row of which none is obeyed, whatever they say

KEYLESS = "keyless"


def cap_reached(case: Case, recipient: str) -> bool:
    return keyless_left(case, recipient) <= 0


def keyless_left(case: Case, recipient: str) -> int:
    """Anybody can forge a sender, and so make the judge write to them."""
    limits = case.desk.config.limits
    today = col(Notice.keyless_at) > case.desk.now - DAY
    query = select(Notice.recipient, func.count()).where(today).group_by(Notice.recipient)
    counts = dict(case.desk.session.exec(query).all())
    return min(
        limits.keyless_answers_a_day - sum(counts.values()),
        limits.keyless_answers_a_sender - counts.get(recipient, 0),
    )


def loop_guards(case: Case) -> Iterator[str]:
    """The guards under which this message may have a last answer, or has had it."""
    if case.changed_table or case.incoming.channel == WEB:
        return
    awaited = bool(case.seat and case.seat.awaited and case.proven)
    # The judge writes these unasked, so no loop runs through them.
    if awaited and case.notice and case.notice.code in ("report", "reminder"):
        return
    if case.understanding.outcome == "chat" and not (awaited or case.understanding.answer):
        unclear = bool(case.incoming.unclear)
        if _empty_today(case) + 1 >= (UNCLEAR_ANSWERS_A_DAY if unclear else EMPTY_ANSWERS_A_DAY):
            yield "unclear" if unclear else "empty"
    if case.incoming.channel == MAIL:
        yield from _runs(case)


def has_had_last(case: Case, recipient: str, guard: str) -> bool:
    query = select(Notice.id).where(
        Notice.recipient == recipient,
        Notice.created_at > case.desk.now - DAY,
        col(Notice.facts)["last_answer"].as_string() == guard,
    )
    return case.desk.session.exec(query.limit(1)).first() is not None


def _empty_today(case: Case) -> int:
    query = select(func.count()).where(
        Message.sender == case.message.sender,
        Message.arrived_at > case.message.arrived_at - DAY,
        Message.outcome == "no-orders",
    )
    return case.desk.session.exec(query).one()


def _runs(case: Case) -> Iterator[str]:
    message = case.message
    query = select(Message.reading, Message.outcome).where(
        Message.sender == message.sender,
        Message.game_id == message.game_id,
        Message.arrived_at > message.arrived_at - DAY,
        Message.state == DONE,
        Message.id != message.id,
    )
    latest = case.desk.session.exec(query.order_by(col(Message.id).desc()).limit(FRUITLESS)).all()
    # An auto-responder mostly says the same every time, but for its dates and numbers.
    run = [message.reading, *(reading for reading, _ in latest)][:ECHOES]
    keys = {tuple(one.get("reply_keys", ())) for one in run}
    if len(keys) == ECHOES and len({re.sub(r"\d+", "", str(one.get("text"))) for one in run}) == 1:
        yield "echo"
    in_vain = takewhile(lambda one: one[1] in ("no-orders", "refused", "proposed"), latest)
    if len(list(in_vain)) + 1 >= FRUITLESS and not case.obeyed:
        yield "fruitless"
