"""An edited post brings its whole text again, of which only the changes are news."""

from pbem.judge.intake.case import Case
from pbem.judge.post import inbox
from pbem.orders.language import Command
from pbem.orders.plain import Understanding
from pbem.store.post import Message


def leaves_orders_alone(case: Case) -> bool:
    """Mending a word of an old post's talk must not bring its orders back over newer ones."""
    earlier = case.versions
    return bool(earlier) and _orders(_read(case, earlier[-1])) == _orders(case.understanding)


def took_orders_out(case: Case) -> bool:
    earlier = case.versions
    if not earlier:
        return False
    before = _read(case, earlier[-1])
    return bool(before.reading.lines or before.options)


def done_before(case: Case) -> list[Command]:
    obeyed = [one for one in case.versions if one.outcome == "obeyed"]
    return [command for one in obeyed for command in _read(case, one).reading.commands]


def _read(case: Case, version: Message) -> Understanding:
    """Against the same position as the edit, so that only a change of words makes a difference."""
    return case.understand(inbox.incoming_of(version).text)


def _orders(read: Understanding) -> object:
    faulty = [error.facts["line"] for error in read.reading.errors]
    refusal = read.refusal and (read.refusal.code, read.refusal.facts)
    return read.reading.lines, read.reading.commands, read.options, read.answer, faulty, refusal
