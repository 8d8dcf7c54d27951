"""The intake policy: an ordered table of small rules. The first that has an outcome decides."""

import logging
from collections.abc import Callable
from datetime import timedelta

from sqlmodel import col, func, select

from pbem.judge.bounces import bounced
from pbem.judge.intake import answers, confirmations
from pbem.judge.intake.case import Case
from pbem.judge.intake.obey import obey
from pbem.orders import language
from pbem.store.post import DONE, Message

log = logging.getLogger(__name__)

IGNORED, REFUSED = "ignored", "refused"

# They change nothing, and their answer goes only to a registered address.
HARMLESS = (
    language.Help,
    language.Status,
    language.Map,
    language.History,
    language.Games,
    language.Page,
    language.ForGame,
)
FOR_STRANGERS = (language.Help, language.Games, language.Join, language.Confirm, language.Link)


def automatic(case: Case) -> str | None:
    return IGNORED if case.incoming.kind == "auto-reply" else None


def bounce(case: Case) -> str | None:
    if case.incoming.kind != "bounce":
        return None
    # Anybody can write a bounce, but only a real one holds the key of the mail that failed.
    if case.incoming.bounced and case.notice:
        bounced(case.desk, case.notice, "The recipient's server sent it back.")
        return "bounced"
    return IGNORED


def not_for_the_judge(case: Case) -> str | None:
    """The mailbox may be somebody's own, and a thread is mostly talk."""
    incoming = case.incoming
    if incoming.sender and (case.notice or case.keyed_seat or _speaks_to_the_judge(case)):
        return None
    if not incoming.public:
        case.message.raw, case.message.reading, case.message.sender = b"", {}, ""
        case.message.lane = ""
    return IGNORED


def _speaks_to_the_judge(case: Case) -> bool:
    incoming, reading = case.incoming, case.first_reading
    if case.confirmed:
        return True
    if not incoming.addressed:
        return False
    if incoming.public:
        bound_at = case.sitting.game.bound_at if case.message.game_id and case.sitting else None
        if bound_at and case.message.arrived_at < bound_at.replace(microsecond=0):
            return False
        if case.seat is None:
            asks = (language.Join, language.Link, language.Pick, language.Resign)
            return any(isinstance(one, asks) for one in reading.commands)
    if case.person or incoming.channel in case.desk.config.forums:
        return bool(reading.lines or reading.commands or reading.errors or incoming.unclear)
    opening = language.read_message([line for line in incoming.text if line.strip()][:2])
    if incoming.reply_keys or incoming.seat_key:  # it looks like a reply to a judge
        return bool(opening.lines or opening.commands)
    return any(isinstance(command, FOR_STRANGERS) for command in opening.commands)


def too_many(case: Case) -> str | None:
    message, limit = case.message, case.desk.config.limits.messages_an_hour
    if not case.proven:  # else a forger could use up a player's hour
        return None
    query = select(Message.outcome, func.count()).where(
        Message.sender == message.sender,
        Message.arrived_at > message.arrived_at - timedelta(hours=1),
        col(Message.rule).in_(("obey", "too_many")),
    )
    counts = dict(case.desk.session.exec(query.group_by(Message.outcome)).all())
    told = counts.pop("too-many", 0)
    if sum(counts.values()) - counts.get("unread", 0) < limit:
        return None
    if told:
        return "unread"
    answers.short(case, "too-many-messages", limit=limit)
    return "too-many"


def unreadable(case: Case) -> str | None:
    if not case.incoming.unreadable:
        return None
    answers.short(case, "message-unreadable", cause=case.incoming.unreadable)
    return REFUSED


def confirmation(case: Case) -> str | None:
    """A code proves itself, so this comes before the rules that ask for proof."""
    held = confirmations.redeem(case)
    if held is None:
        return None
    for earlier in held:
        earlier.message.outcome = obey(earlier)
    if case.notes:
        answers.send(case)
    return "confirmed" if held else "answered"


def unproven(case: Case) -> str | None:
    if case.proven:
        return None
    reading = case.reading
    changes = [one for one in reading.commands if not isinstance(one, HARMLESS)]
    if reading.errors or not (reading.lines or changes):
        return None
    # Making mail stop must be easy, so any key of the seat's will do.
    only_stop = not reading.lines and all(isinstance(one, language.Stop) for one in changes)
    if only_stop and case.keyed:
        return None
    if reading.lines and case.seat is None:
        answers.no_seat(case)
        answers.send(case)
        return REFUSED
    confirmations.ask_to_confirm(case)
    return "to-confirm"


RULES: tuple[Callable[[Case], str | None], ...] = (
    automatic,
    bounce,
    not_for_the_judge,
    too_many,
    unreadable,
    confirmation,
    unproven,
    obey,
)


def decide(case: Case) -> None:
    """Raises `NotYet` if a deadline that passed before the message came cannot be applied yet."""
    message = case.message
    for rule in RULES:
        if outcome := rule(case):
            message.state, message.rule, message.outcome = DONE, rule.__name__, outcome
            log.info("message %s: %s by the rule %s", message.id, outcome, rule.__name__)
            break
    if message.sender and case.person:
        message.person_id = case.person.id
