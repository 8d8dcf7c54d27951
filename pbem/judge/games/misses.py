"""Missed deadlines: counting them, and taking back those that a rollback undoes."""

from sqlmodel import select

from pbem.judge.games.holders import former_holdings
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.people import count_turn, person_numbered, same_people
from pbem.judge.post import notices
from pbem.judge.post.alerts import JUDGE, clear_alerts, raise_alert, record
from pbem.reports.notices import game_news
from pbem.store.games import Seat
from pbem.store.operations import LogEntry

MISS = "miss"


def count_miss(sitting: LoadedGame, seat: Seat) -> None:
    desk, game, person = sitting.desk, sitting.game, sitting.person(seat)
    if person is None:
        return
    count_turn(desk, person, "missed")
    seat.misses += 1
    record(desk, game, JUDGE, MISS, seat=seat.letter, person=person.id, moves=game.move_count)
    if _too_many(sitting, seat) and not seat.offered:
        seat.offered = True
        raise_alert(desk, "vacancy", game, seat, misses=seat.misses)
        notices.to_seat(sitting, seat, game_news.seat_offered(misses=seat.misses))


def take_back_misses(sitting: LoadedGame, moves: int) -> None:
    """Those of the deadlines that passed once the game had this many moves."""
    desk = sitting.desk
    query = select(LogEntry).where(LogEntry.game_id == sitting.game.id, LogEntry.action == MISS)
    undone = [one for one in desk.session.exec(query) if one.facts["moves"] >= moves]
    for entry in sorted(undone, key=lambda one: one.facts["person"]):  # one order of locks
        entry.action = "miss-undone"
        if person := person_numbered(desk, entry.facts["person"]):
            count_turn(desk, person, "missed", by=-1)
        for held in former_holdings(sitting, entry.facts["person"])[-1:]:  # should they come back
            held.used = {**held.used, "misses": max(0, held.used["misses"] - 1)}
        theirs = same_people(desk, [entry.facts["person"]])
        for seat in (one for one in sitting.players if one.person_id in theirs):
            seat.misses = max(0, seat.misses - 1)
            if seat.offered and not _too_many(sitting, seat):
                seat.offered = False
                clear_alerts(desk, sitting.game, "vacancy", seat=seat)


def _too_many(sitting: LoadedGame, seat: Seat) -> bool:
    return 0 < sitting.options.clock.misses_before_replacement <= seat.misses
