"""What players send from a page. It goes through the inbox like any other message."""

import json
from dataclasses import replace
from datetime import timedelta

from sqlmodel import col, func, select

from pbem.addresses import MAX_NAME, as_in_an_order, checked_address, one_line
from pbem.config import MAIL, WEB
from pbem.errors import UserError
from pbem.judge.accounts import digest
from pbem.judge.context import Transaction
from pbem.judge.games.proposals import exact_orders, priced
from pbem.judge.games.seating import open_games
from pbem.judge.keys import new_key
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.people import best_address, find_person
from pbem.judge.model.tournament import find_tournament
from pbem.judge.model.vocabulary import vocabulary_of
from pbem.judge.post import inbox
from pbem.messages import Incoming
from pbem.orders.language import Join, Reading, read_message, write
from pbem.orders.notes import Ref, Refusal
from pbem.orders.plain import Situation, Understanding, understand
from pbem.orders.proposal import proposal_in
from pbem.reports.briefing import Answer, Coded
from pbem.reports.notices import message_answers
from pbem.store.columns import Json, storable
from pbem.store.games import Seat
from pbem.store.people import Person
from pbem.store.post import Message, Notice

# In a message's `replying_to`: the marks of the sheet that its form showed, and of the one it left.
SHEET, SHEET_LEFT = "sheet", "sheet_left"


class CannotJoin(UserError):
    """`code` lets a page say it in the visitor's language."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


def question_shown(sitting: LoadedGame, seat: Seat) -> Json:
    """For a form to carry, so that it answers the question and proposal that it was drawn for."""
    shown = {"line": sitting.game.line, "ref": sitting.table.ref(seat.letter).to_json()}
    proposal = sitting.proposal(seat)
    return shown | ({"proposal": replace(proposal, receipts=()).to_json()} if proposal else {})


def sheet_shown(sitting: LoadedGame, seat: Seat) -> Json:
    """For a form that holds the whole sheet. It counts only as long as that is the same."""
    return question_shown(sitting, seat) | {SHEET: sheet_mark(sitting, seat)}


def sheet_mark(sitting: LoadedGame, seat: Seat) -> str:
    """With the seat's secret, so that the mark tells nothing of the lines."""
    sheet = sitting.table.context(seat.letter).sheet.to_json()
    return digest(json.dumps([seat.bot_secret, sheet["lines"], sheet["answers"]], sort_keys=True))


def is_outdated(sitting: LoadedGame, seat: Seat, shown: Json) -> bool:
    if SHEET not in shown:
        return False
    now = sheet_shown(sitting, seat)
    return any(shown[key] != now[key] for key in ("line", "ref", SHEET))


def since_sent(desk: Transaction, seat: Seat, form_id: str, shown: Json) -> Json:
    """One who goes back to a form has also seen the sheet that they sent with it."""
    last = _last_message(desk, f"person:{seat.person_id}", seat.game_id)
    if last is None or last.reading.get("subject") != form_id or SHEET not in last.replying_to:
        return shown
    return shown | {SHEET: last.replying_to.get(SHEET_LEFT, last.replying_to[SHEET])}


def is_superseded(sitting: LoadedGame, seat: Seat, message: Message) -> bool:
    """Whether the sheet that a form's message left was changed before it was played."""
    then = message.replying_to
    if SHEET_LEFT not in then:
        return False
    if then["line"] != sitting.game.line:
        return True
    if then["stop"] == sitting.game.stop and sitting.running:
        return bool(then[SHEET_LEFT] != sheet_mark(sitting, seat))
    later = select(Message.replying_to).where(
        Message.game_id == seat.game_id,
        Message.seat_id == seat.id,
        Message.id > message.id,
        Message.outcome == "obeyed",
    )
    return any(one.get("ref") == then["ref"] for one in sitting.desk.session.exec(later))


def understand_form(
    sitting: LoadedGame, seat: Seat, text: str, language: str, shown: Json
) -> Understanding:
    """As the text would be read if it were handed in now."""
    ref, proposal = Ref.from_json(shown["ref"]), proposal_in(shown)
    situation = Situation.at(sitting.table, seat.letter, ref) if sitting.running else None
    lines, options = storable(text).splitlines(), proposal.options if proposal else ()
    return understand(lines, vocabulary_of(sitting), language, situation, options)


def best_reading(sitting: LoadedGame, understanding: Understanding) -> Reading:
    """For a click to go on from."""
    if understanding.options:
        return read_message(understanding.options[0], vocabulary_of(sitting))
    return understanding.reading


def preview(sitting: LoadedGame, seat: Seat, understanding: Understanding, shown: Json) -> Answer:
    """What `check` would answer, without a message. Nothing is stored or counted."""
    reading, whole = understanding.reading, SHEET in shown
    if sitting.running and is_outdated(sitting, seat, shown):
        return Answer(notes=[Coded(*message_answers.form_outdated(lines=()))])
    if reading.errors:
        return Answer(errors=[vars(error) for error in reading.errors])
    if not sitting.running:
        return Answer(notes=[Coded(*message_answers.game_not_running(status=sitting.game.status))])
    if shown["line"] != sitting.game.line:
        return Answer(notes=[Coded(*message_answers.rolled_back_since())])
    if understanding.refusal:
        return Answer(refusal=understanding.refusal)
    try:
        if understanding.options:
            proposal = priced(sitting, seat, understanding, whole=whole)
            return Answer(proposal=proposal, doubts=understanding.doubts, checked=True)
        answer = Answer(ignored=reading.ignored, exact=exact_orders(understanding))
        if not reading.lines:
            return answer
        ref = Ref.from_json(shown["ref"])
        receipt = sitting.table.check(seat.letter, reading.lines, ref, whole=whole)
    except Refusal as refusal:
        return Answer(refusal=refusal)
    return replace(answer, receipt=receipt, checked=True)


def hand_in(
    desk: Transaction,
    person_id: int,
    text: str,
    form_id: str,
    game_id: int | None,
    shown: Json | None,
) -> Message:
    """Stores a person's message, unless it repeats their last one from the same form. Judging
    its lane then gives it its `answer`, unless it has to wait for the mailbox to be read."""
    desk.session.get_one(Person, person_id, with_for_update={"key_share": True})  # one at a time
    sender, lines = f"person:{person_id}", tuple(storable(text).splitlines())
    last = _last_message(desk, sender, game_id)
    if last and (last.reading.get("subject"), last.reading.get("text")) == (form_id, list(lines)):
        return last
    incoming = Incoming(WEB, new_key(), desk.now, sender, text=lines, subject=form_id)
    message = inbox.store(desk, incoming, game_id)
    message.person_id, message.replying_to = person_id, shown or {}
    desk.session.flush()
    return message


def _last_message(desk: Transaction, sender: str, game_id: int | None) -> Message | None:
    query = select(Message).where(Message.sender == sender, Message.game_id == game_id)
    return desk.session.exec(query.order_by(col(Message.id).desc()).limit(1)).first()


def ask_to_join(desk: Transaction, name: str, address: str, game: str) -> None:
    """A form proves no address, so this is read as a mail without a key, and confirmed."""
    try:
        sender = checked_address(address)
    except ValueError as error:
        raise CannotJoin("bad-address", f"{error}.") from None
    game, name = storable(game), one_line(storable(name))
    if not (any(one["name"] == game for one in open_games(desk)) or find_tournament(desk, game)):
        raise CannotJoin("not-open", "That game has no free seat.")
    request = Join(as_in_an_order(game), name or None)
    text = write(request)
    # Whoever confirms must be agreeing to a seat, and to nothing that was slipped into the name.
    if len(name) > MAX_NAME or read_message([text]) != Reading(commands=(request,)):
        raise CannotJoin("bad-name", "That name is too long, or would be read as an order.")
    today = col(Notice.keyless_at) > desk.now - timedelta(days=1)
    answered = desk.session.exec(select(func.count()).where(today)).one()
    if answered >= desk.config.limits.keyless_answers_a_day:
        raise CannotJoin("busy", "The judge has had too many requests today. Try again tomorrow.")
    person = find_person(desk, sender)
    usual = best_address(desk, person.id) if person else None
    to_them = today, col(Notice.recipient).in_({sender, usual.value if usual else sender})
    answered = desk.session.exec(select(func.count()).where(*to_them)).one()
    if answered >= desk.config.limits.keyless_answers_a_sender:
        raise CannotJoin("asked-often", "That address has had enough mail for today.")
    identity = f"form {sender} {text} {desk.now:%F %R}"  # a double click asks once
    inbox.receive(desk, [Incoming(MAIL, identity, desk.now, sender, text=(text,))])
