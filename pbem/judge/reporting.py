"""Decides who gets a report, and saves mail by folding what has not left yet into it."""

from collections.abc import Sequence
from typing import Any

from pbem.judge import notices
from pbem.judge.people import best_address
from pbem.judge.sitting import Sitting
from pbem.orders.table import Resolution
from pbem.store.columns import Json
from pbem.store.games import Seat
from pbem.store.post import MERGED


def standing(sitting: Sitting, seat: Seat | None = None) -> Json:
    """What the game asks just now, for a notice that is put into words later."""
    game = sitting.game
    question = sitting.table.questions.get(seat.letter) if seat and seat.awaited else None
    return {
        "stop": game.stop,
        "deadline": game.deadline.isoformat() if game.deadline else None,
        "awaited": [one.letter for one in sitting.awaited],
        "question": question.to_json() if question else None,
    }


def report_resolutions(sitting: Sitting, resolutions: Sequence[Resolution], opening: bool) -> None:
    """Everybody hears of moves. Without any, only those who are asked something hear."""
    played = [one for resolution in resolutions for one in resolution.played]
    for seat in sitting.players:
        reasons = [one.reason for one in played if one.seat == seat.letter and one.reason]
        reasons += [note for one in resolutions for note in one.notes.get(seat.letter, ())]
        asked = seat.awaited and any(seat.letter in one.asked for one in resolutions)
        if played or reasons or asked or seat.reported is None:
            report(sitting, seat, [reason.to_json() for reason in reasons], len(played))
    if played or opening:
        report_in_public(sitting, sitting.game.move_count - len(played), first=opening)


def report_in_public(sitting: Sitting, since: int, first: bool = False) -> None:
    notices.to_public(sitting, "report", {**standing(sitting), "since": since, "first": first})


def report(sitting: Sitting, seat: Seat, reasons: Sequence[Json] = (), new_moves: int = 0) -> None:
    game = sitting.game
    facts: dict[str, Any] = {
        **standing(sitting, seat),
        "first": seat.reported is None,
        "since": game.move_count - new_moves if seat.reported is None else seat.reported,
        "reasons": [],
        "answers": [],
    }
    in_reply_to = None
    assert seat.person_id is not None
    address = best_address(sitting.desk, seat.person_id)
    for earlier in notices.unsent(sitting.desk, seat, ("report", "receipt", "reminder")):
        if address is None or (earlier.recipient, earlier.line) != (address.value, game.line):
            continue
        earlier.state = MERGED
        in_reply_to = earlier.in_reply_to or in_reply_to
        facts["first"] = facts["first"] or earlier.facts.get("first", False)
        facts["since"] = min(facts["since"], earlier.facts.get("since", facts["since"]))
        for key in ("reasons", "answers"):
            facts[key] += earlier.facts.get(key, [])
    facts["reasons"] += reasons
    seat.reported = game.move_count
    notices.to_seat(
        sitting,
        seat,
        "report",
        facts,
        asks=seat.awaited,
        priority=notices.QUESTION if seat.awaited else notices.NEWS,
        in_reply_to=in_reply_to,
    )
