"""Ratings from every game that was played to its end, in a tournament or not."""

from itertools import groupby

from sqlmodel import col, select

from engine import SEATS
from pbem.judge.context import Desk
from pbem.store.columns import Json
from pbem.store.games import OVER, Game, Seat
from pbem.store.people import Person
from pbem.store.tournaments import HeatTable
from pbem.tournaments.ratings import rate


def ratings(desk: Desk) -> list[Json]:
    """Best first. Worked out anew each time, so that a correction or rollback always counts."""
    query = (
        select(Game.id, Game.places, Seat.letter, Seat.person_id)
        .join(Seat, col(Seat.game_id) == Game.id)
        .where(Game.status == OVER, ~col(Game.sealed))
        .where(Seat.tenure == 1, col(Seat.person_id).is_not(None))  # they played all of it
        .order_by(col(Game.ended_at), col(Game.id), col(Seat.letter))
    )
    corrected = _corrected_places(desk)
    rated = rate(
        {
            person: corrected.get(game_id, places)[letter]
            for _, places, letter, person in seats
            if person and places
        }
        for game_id, seats in groupby(desk.session.exec(query), key=lambda row: row[0])
    )
    names = dict(desk.session.exec(select(Person.id, Person.name)).all())
    return [
        {
            "place": place,
            "name": names[one.player],
            "rating": round(one.rating, 1),
            "games": one.games,
        }
        for place, one in enumerate(rated, 1)
    ]


def _corrected_places(desk: Desk) -> dict[int | None, dict[str, int]]:
    tables = desk.session.exec(select(HeatTable).where(HeatTable.ruling != ""))
    return {
        table.game_id: {
            letter: seat["place"] for letter, seat in zip(SEATS, table.result, strict=False)
        }
        for table in tables
    }
