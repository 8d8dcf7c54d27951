"""What f140386 did not store is worked out from its mail and its log.

In its database, `mod` loaded the set `box`, which the open tournament Cup uses, and the operator
loaded it again and the set `other`. In the game Test, Ann's address was corrected, Zoe replaced
Cat, and Bob took an extension of a day and resigned.
"""

import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pbem.judge import erasure
from pbem.judge.games import component_sets
from pbem.judge.games.creation import SeatHolder
from pbem.judge.model.tournament import LoadedTournament
from pbem.judge.moderation import seats
from pbem.judge.moderation.acts import Act
from pbem.judge.tournaments import organising
from pbem.store.copying import copy_rows
from pbem.store.database import Database
from pbem.store.games import ComponentSet, Deal, FormerHolder, Seat
from pbem.store.migrate import migrate
from pbem.store.people import Address

DUMP = Path(__file__).parent / "released" / "f140386" / "people-and-sets.sql.xz"


@pytest.fixture
def old(tmp_path, new_address, make_club):
    file, address = tmp_path / "dump.db", new_address()
    with closing(sqlite3.connect(file)) as database:
        database.executescript(lzma.decompress(DUMP.read_bytes()).decode())
    dumped, copy = (Database(one, upgrade=False) for one in (f"sqlite:///{file}", address))
    with closing(dumped), closing(copy):
        migrate(copy.engine, "0005")
        with dumped.engine.connect() as source, copy.engine.begin() as target:
            copy_rows(source, target)
    return make_club(database=address)


@pytest.mark.parametrize("dialect", ["sqlite", pytest.param("postgresql", marks=pytest.mark.long)])
def test_people_allowances_owners_and_a_tournaments_set_are_found(old):
    held = sorted((one.seat_id, one.name) for one in old.rows(FormerHolder))
    assert held == [(1, "Ann"), (2, "Bob"), (3, "Cat")]
    assert [seat.changed_hands for seat in old.rows(Seat)] == [False, True, True, False]
    old.moderate(
        seats.replace_player, lambda it: it.seats["B"], SeatHolder("Bob", "bob@example.org")
    )
    assert old.rows(Seat)[1].extended == 86_400
    assert [(one.name, one.owner_id) for one in old.rows(ComponentSet)] == [
        ("box", 1),
        ("other", None),
    ]

    with old.judge.desk() as desk:
        erasure.forget(desk, "ann@example.net", "a test")
        component_sets.delete_set(desk, "box", "mod")
        organising.start(LoadedTournament.locked(desk, 1), Act())
    assert old.rows(Address, Address.value.startswith("ann@")) == []
    assert old.rows(Deal)[-1].setup["components"]["name"] == "box"
