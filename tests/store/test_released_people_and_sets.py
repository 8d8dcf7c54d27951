"""Former holders, corrected addresses, owners and tournaments' sets in an old database."""

from contextlib import closing

import pytest
from sqlalchemy import MetaData

from pbem.judge.games import component_sets
from pbem.judge.games.creation import SeatHolder
from pbem.judge.moderation import seats
from pbem.store.database import Database
from pbem.store.games import ComponentSet, FormerHolder, Seat
from pbem.store.migrate import migrate
from pbem.store.people import Person
from pbem.store.schema import metadata
from pbem.store.tournaments import TournamentSet
from tests.support.cup import Cup, payout_file
from tests.support.panel import add_account


def as_released(club, address):
    """Its rows without all that f140386 did not store."""
    with closing(Database(address, upgrade=False)) as old, club.judge.reading() as desk:
        migrate(old.engine, "0005")
        tables = MetaData()
        tables.reflect(old.engine, only=lambda name, _: name != "alembic_version")
        with old.engine.begin() as connection:
            for table in tables.sorted_tables:
                for row in desk.session.connection().execute(metadata.tables[table.name].select()):
                    kept = {one.name: row._mapping[one.name] for one in table.columns}
                    connection.execute(table.insert().values(kept))


@pytest.mark.parametrize("dialect", ["sqlite", pytest.param("postgresql", marks=pytest.mark.long)])
def test_what_is_kept_now_is_worked_out_from_the_mail_and_the_log(make_club, new_address):
    club, address = make_club(), new_address()
    owner = add_account(club, "mod")
    with club.judge.desk() as desk:
        for name, who in (("box", "mod"), ("box", "the operator"), ("other", "the operator")):
            component_sets.load_set(desk, name, [payout_file(11)], who, "original")
    Cup(club, ["Xia"], 'components = "Box"', start=False, mail=False)
    club.create(players=3)
    club.moderate(seats.correct_address, lambda it: it.seats["A"], "ann@example.net")
    club.moderate(
        seats.replace_player, lambda it: it.seats["C"], SeatHolder("Zoe", "z@example.org")
    )
    club.reply("Bob", "extend 1d")
    club.reply("Bob", "resign")
    with club.judge.desk() as desk:  # as the release left a seat to a bot
        desk.session.get(Seat, 2).extended = 86_400
    as_released(club, address)

    new = make_club(database=address)
    held = [(one.seat_id, one.name, one.used["extended"]) for one in new.rows(FormerHolder)]
    assert sorted(held) == [(1, "Ann", 0), (2, "Bob", 86_400), (3, "Cat", 0)]
    assert [seat.changed_hands for seat in new.rows(Seat)] == [False, True, True]
    first, second = new.rows(Person, Person.name == "Ann")
    assert {one.id: one.same_as for one in new.rows(Person) if one.same_as} == {second.id: first.id}
    box, other = new.rows(ComponentSet)
    assert (box.owner_id, other.owner_id) == (owner.id, None)
    assert [(one.name, one.components) for one in new.rows(TournamentSet)] == [
        ("box", box.components)
    ]
