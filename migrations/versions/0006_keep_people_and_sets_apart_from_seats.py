"""Keep former holders of seats, owners of sets, and tournaments' own sets"""

from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

FRESH: dict[str, Any] = {"misses": 0, "bank_spent": 0, "extended": 0, "absences": []}


def upgrade() -> None:
    _change_tables()
    found = sa.MetaData()
    found.reflect(op.get_bind())
    _find_former_holders(found.tables)
    _find_corrected_addresses(found.tables)
    _find_owners(found.tables)
    _copy_sets(found.tables)


def _change_tables() -> None:
    op.create_table(
        "formerholder",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("seat_id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False, index=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("used", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["seat_id"], ["seat.id"], name=op.f("fk_formerholder_seat_id")),
        sa.ForeignKeyConstraint(
            ["person_id"], ["person.id"], name=op.f("fk_formerholder_person_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_formerholder")),
    )
    op.create_table(
        "tournamentset",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("edition", sa.String(), nullable=False),
        sa.Column("map", sa.String(), nullable=True),
        sa.Column("components", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournament.id"], name=op.f("fk_tournamentset_tournament_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tournamentset")),
        sa.UniqueConstraint(
            "tournament_id", "name", name=op.f("uq_tournamentset_tournament_id_name")
        ),
    )
    with op.batch_alter_table("componentset") as batch:
        batch.add_column(sa.Column("owner_id", sa.Integer(), nullable=True))
        batch.create_foreign_key(op.f("fk_componentset_owner_id"), "account", ["owner_id"], ["id"])
    op.add_column("person", sa.Column("same_as", sa.Integer(), nullable=True))
    op.create_index(op.f("ix_person_same_as"), "person", ["same_as"])
    op.add_column(
        "seat", sa.Column("changed_hands", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("heat", sa.Column("tied", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("heattable", sa.Column("by_lot", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("heattable", sa.Column("remind_at", sa.DateTime(timezone=True), nullable=True))


def _rows(query: Any) -> list[Any]:
    return list(op.get_bind().execute(query))


def _holders(tables: Any, seat: Any) -> dict[int, int]:
    """The person of each tenure, known by the notices that they were sent."""
    notice = tables["notice"].c
    query = sa.select(notice.tenure, notice.person_id).distinct()
    held = dict(_rows(query.where(notice.seat_id == seat.id, notice.person_id.is_not(None))))
    return {**held, seat.tenure: seat.person_id} if seat.person_id else held


def _find_former_holders(tables: Any) -> None:
    seats, notice = tables["seat"], tables["notice"].c
    for seat in _rows(seats.select().where(seats.c.tenure > 1)):
        news = sa.select(notice.facts).where(
            notice.game_id == seat.game_id, notice.code == "seat-handed-over"
        )
        names = {
            facts["tenure"] - 1: facts["former"]
            for (facts,) in _rows(news)
            if facts.get("seat") == seat.letter
        }
        held = _holders(tables, seat)
        for tenure in sorted(held.keys() - {seat.tenure}):
            # A bot left the seat's allowances as they were. Those of earlier holders are lost.
            kept = seat.person_id is None and tenure == max(held)
            used = {key: getattr(seat, key) for key in FRESH} if kept else FRESH
            row = {"person_id": held[tenure], "name": names.get(tenure, ""), "used": used}
            op.get_bind().execute(tables["formerholder"].insert().values(seat_id=seat.id, **row))


def _find_corrected_addresses(tables: Any) -> None:
    seats, people, log, notice = (tables[name] for name in ("seat", "person", "logentry", "notice"))
    run, corrections = op.get_bind().execute, Counter[int]()
    for entry in _rows(log.select().where(log.c.action == "address").order_by(log.c.id)):
        there = seats.c.game_id == entry.game_id, seats.c.letter == entry.facts.get("seat")
        for seat in _rows(seats.select().where(*there)):
            corrections[seat.id] += 1
            told = sa.select(sa.func.min(notice.c.tenure)).where(
                notice.c.seat_id == seat.id, notice.c.created_at == entry.at
            )
            tenure, held = run(told).scalar() or 0, _holders(tables, seat)
            both = people.c.id.in_([held.get(tenure, 0), held.get(tenure + 1, 0)])
            pair = _rows(people.select().where(both, ~people.c.erased))
            # Under another name, a mistyped address may have been another player's.
            if len(pair) == 2 and pair[0].name.casefold() == pair[1].name.casefold():
                first, later = sorted(one.same_as or one.id for one in pair)
                theirs = sa.or_(people.c.id == later, people.c.same_as == later)
                run(people.update().where(theirs, people.c.id != first).values(same_as=first))
    for seat in _rows(seats.select().where(seats.c.tenure > 1)):
        changed = seat.tenure - 1 > corrections[seat.id]
        run(seats.update().where(seats.c.id == seat.id).values(changed_hands=changed))


def _find_owners(tables: Any) -> None:
    """A set belongs to whoever first loaded it."""
    log, account, sets = tables["logentry"].c, tables["account"].c, tables["componentset"]
    accounts = dict(_rows(sa.select(account.name, account.id)))
    loads = sa.select(log.who, log.facts).where(log.action == "load-components")
    first = {facts["name"]: who for who, facts in _rows(loads.order_by(log.id.desc()))}
    for name, who in first.items():
        op.get_bind().execute(
            sets.update().where(sets.c.name == name).values(owner_id=accounts.get(who))
        )


def _copy_sets(tables: Any) -> None:
    sets = tables["componentset"].c
    for tournament in _rows(tables["tournament"].select()):
        plays = tournament.plan.get("stage") or [tournament.plan]
        names = [play["components"].strip().lower() for play in plays if play.get("components")]
        used = sa.select(sets.name, sets.edition, sets.map, sets.components)
        for row in _rows(used.where(sets.name.in_(names))):
            copy = {"tournament_id": tournament.id, **row._mapping}
            op.get_bind().execute(tables["tournamentset"].insert().values(**copy))
