"""Carries out a message whose sender is known: its sheet first, then its commands."""

from datetime import timedelta

from sqlmodel import func, select

from pbem.config import WEB
from pbem.judge import timing
from pbem.judge.alerts import clear_alerts
from pbem.judge.bounces import reachable_again
from pbem.judge.deadlines import attend
from pbem.judge.intake import answers
from pbem.judge.intake.case import Case
from pbem.judge.intake.commands import QUERIES, carry_out
from pbem.judge.play import advance
from pbem.judge.sitting import Sitting
from pbem.orders.language import Cancel, Wait
from pbem.orders.notes import Receipt, Ref, Refusal
from pbem.store.columns import Json
from pbem.store.games import Seat
from pbem.store.post import Message

# An auto-responder that does not say what it is would answer "no orders found" for ever.
EMPTY_ANSWERS_A_DAY = 5


def obey(case: Case) -> str:
    reading, sitting, seat = case.reading, case.sitting, case.seat
    answer: Json = {"ignored": list(reading.ignored), "unclear": list(case.incoming.unclear)}
    if case.proven and case.own_address and case.own_address.bounced_at:
        reachable_again(case.desk, case.own_address)
    deadline = sitting.game.deadline if sitting and case.proven else None
    if sitting and deadline and deadline < case.message.arrived_at:
        attend(sitting, case.message.arrived_at)  # what fell due before it came goes first
    if reading.errors:
        answers.send(case, {**answer, "errors": [vars(error) for error in reading.errors]})
        return "refused"
    if not (reading.lines or reading.commands):
        if _empty_today(case) < EMPTY_ANSWERS_A_DAY:
            case.note("no-orders")
            answers.send(case, answer)
        return "no-orders"

    for_table = (
        reading.lines
        or reading.check
        or any(isinstance(command, Cancel | Wait) for command in reading.commands)
    )
    if for_table:
        if not (sitting and seat and _is_open(case, sitting)):
            if seat is None:
                answers.no_seat(case)
            answers.send(case, answer)
            return "refused"
        try:
            answer |= _play_sheet(case, sitting, seat)
        except Refusal as refusal:
            del sitting.table  # a `cancel` before the bad line goes with it
            answers.send(case, {**answer, "refusal": refusal.to_json()})
            return "refused"
    for command in reading.commands:
        if not reading.check or type(command) in QUERIES:
            carry_out(case, command)
    answers.send(case, answer)
    if case.changed_table and sitting and sitting.running:
        advance(sitting)
    return "checked" if reading.check else "obeyed"


def _is_open(case: Case, sitting: Sitting) -> bool:
    """Whether the game can take this message's sheet. If not, the case notes why."""
    replying_to = case.replying_to
    if not sitting.running:
        case.note("game-not-running", status=sitting.game.status)
    elif not replying_to or replying_to["line"] != sitting.game.line:
        case.note("rolled-back-since" if replying_to else "sent-before-start")
        case.requests.append(("status", {}))
    elif case.incoming.edit_of and not _still_asked(case, sitting):
        case.note("edit-too-late")
    else:
        case.message.replying_to = replying_to
        return True
    return False


def _still_asked(case: Case, sitting: Sitting) -> bool:
    question = sitting.table.questions.get(case.seat.letter) if case.seat else None
    return question is not None and question.id == case.replying_to["ref"]["question"]


def _play_sheet(case: Case, sitting: Sitting, seat: Seat) -> Json:
    reading, table, letter = case.reading, sitting.table, seat.letter
    ref = Ref.from_json(case.replying_to["ref"])
    case.message.seat_id = seat.id
    if reading.check:
        return {"receipt": table.check(letter, reading.lines, ref).to_json(), "checked": True}
    commands = {type(command) for command in reading.commands}
    withdrawn = table.cancel(letter, ref) if Cancel in commands else None
    receipt = table.submit(letter, reading.lines, ref) if reading.lines else None
    if Wait in commands:
        table.hold(letter, ref)
        case.note("waiting", until=sitting.game.deadline and sitting.game.deadline.isoformat())
    if withdrawn is not None:
        case.note("cancelled", lines=list(withdrawn))
    if case.incoming.edit_of:
        case.note("edit-counted")
    if receipt and case.incoming.public and any(getattr(x, "limit", None) for x in reading.lines):
        case.note("limit-in-public")
    if receipt:
        _heard_from(case, sitting, seat)
        _settle(case, sitting, seat, receipt)
    seat.awaited, case.changed_table = letter in table.waiting_for, True
    return {"receipt": receipt.to_json()} if receipt else {}


def _heard_from(case: Case, sitting: Sitting, seat: Seat) -> None:
    game, person, arrived = sitting.game, case.person, case.message.arrived_at
    if seat.awaited and seat.letter not in sitting.table.waiting_for and person and game.deadline:
        if arrived > game.deadline and not game.holds:
            person.late += 1
            spent = sitting.options.clock.bank_spent(game.deadline, arrived)
            seat.bank_spent += int(spent.total_seconds())
        else:
            person.on_time += 1
        if timing.MISSED in game.holds:
            clear_alerts(case.desk, game, "missed", seat=seat)
    if seat.offered:
        seat.offered = False
        clear_alerts(case.desk, game, "vacancy", seat=seat)
    if timing.release(sitting, timing.IDLE):
        clear_alerts(case.desk, game, "idle")
    if timing.PAUSED in game.holds:
        case.note("kept-while-paused")


def _settle(case: Case, sitting: Sitting, seat: Seat, receipt: Receipt) -> None:
    """A last sheet that draws a warning holds the resolution, once, until its writer reacts."""
    game, length = sitting.game, sitting.options.settle
    last = seat.awaited and not sitting.table.waiting_for and not sitting.table.held_by
    if game.settles_for == seat.letter:
        game.settles_at = None
    elif length and receipt.warnings and last and not game.settles_for:
        game.settles_at, game.settles_for = case.desk.now + length, seat.letter
        case.note("settling", until=game.settles_at.isoformat())


def _empty_today(case: Case) -> int:
    if case.incoming.channel == WEB:
        return 0
    query = select(func.count()).where(
        Message.sender == case.message.sender,
        Message.arrived_at > case.message.arrived_at - timedelta(days=1),
        Message.outcome == "no-orders",
    )
    return case.desk.session.exec(query).one()
