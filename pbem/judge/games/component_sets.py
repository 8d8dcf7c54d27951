"""Named sets of components, which owners of the box correct and load."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from sqlmodel import select

from engine import (
    EDITIONS,
    Components,
    SetupError,
    components_from_json,
    components_to_json,
    edition_named,
    standard_components,
    tables_in,
    to_rows,
    with_rows,
)
from pbem.errors import UserError
from pbem.files.components import TableFile, applied, read_file, with_table
from pbem.judge.accounts import find_account
from pbem.judge.context import Transaction
from pbem.judge.post.alerts import record
from pbem.store.games import ComponentSet
from pbem.store.people import Account
from pbem.store.tournaments import TournamentSet

STANDARD = "standard"


@dataclass(frozen=True)
class LoadedSet:
    name: str
    edition: str
    map: str | None
    changed: tuple[str, ...]  # the tables that differ from the standard ones
    house: tuple[str, ...]  # those that are still not the publisher's
    owner_id: int | None = None  # without one, it is the operator's


def load_set(
    desk: Transaction,
    name: str,
    files: Iterable[tuple[str, bytes]],
    who: str,
    edition: str | None = None,
    map: str | None = None,
) -> LoadedSet:
    """Stores these files' tables as a set, or in the set of that name. Games keep their copies.

    Without an edition or map, it is the one whose standard tables the files are most like.
    `who` is the name of a moderator's account, or else stands for the operator.
    """
    name = _checked_name(name)
    tables = [table for filename, data in files for table in read_file(filename, data)]
    if not tables:
        raise UserError("Give at least one file.")
    row, account = _find(desk, name), find_account(desk, who)
    if row and not may_change(account, row.owner_id):
        raise UserError(f"The set {name!r} is somebody else's. Choose another name.")
    if row is None:
        edition, map = _likest(tables, edition, map)
        row = ComponentSet(name=name, edition=edition, map=map, loaded_at=desk.now)
        row.owner_id = account.id if account else None
        base = standard_components(edition, map)
    elif edition in (None, row.edition) and map in (None, row.map):
        base = components_from_json(row.components, row.edition)
    else:
        raise UserError(f"The set {name!r} is for {_game(row)}. Choose another name.")
    components = replace(applied(base, row.edition, tables), name=name)
    row.components, row.loaded_at = components_to_json(components), desk.now
    desk.session.add(row)
    record(desk, None, who, "load-components", name=name, tables=[t.table for t in tables])
    return _described(row)


def delete_set(desk: Transaction, name: str, who: str) -> None:
    """Games and tournaments keep their copies."""
    row = _named(desk, name)
    if not may_change(find_account(desk, who), row.owner_id):
        raise UserError(f"The set {row.name!r} is somebody else's.")
    desk.session.delete(row)
    record(desk, None, who, "delete-components", name=row.name)


def may_change(account: Account | None, owner_id: int | None) -> bool:
    return account is None or account.administrator or account.id == owner_id


def copy_for_tournament(desk: Transaction, names: Iterable[str | None], tournament_id: int) -> None:
    for name in sorted({name.strip().lower() for name in names if name} - {STANDARD}):
        copied = _named(desk, name).model_dump(include={"name", "edition", "map", "components"})
        desk.session.add(TournamentSet(tournament_id=tournament_id, **copied))


def list_sets(desk: Transaction) -> list[LoadedSet]:
    rows = desk.session.exec(select(ComponentSet).order_by(ComponentSet.name))
    return [_described(row) for row in rows]


def stored_components(desk: Transaction, name: str) -> Components:
    row = _named(desk, name)
    return components_from_json(row.components, row.edition)


def components_for(
    desk: Transaction,
    name: str | None,
    edition: str,
    map: str | None,
    tournament_id: int | None = None,
) -> Components:
    """What a game plays with. A set serves other maps too, unless it changes its map's tables."""
    if name is None or name.lower() == STANDARD:
        return standard_for(edition, map)
    row = _copy(desk, name, tournament_id) or _named(desk, name)
    if row.edition != edition:
        raise UserError(f"The set {row.name!r} is for {_game(row)}.")
    standard = standard_for(edition, map or row.map)
    own = components_from_json(row.components, row.edition)
    base = standard_components(row.edition, row.map)
    for table in _differing(base, standard):
        if to_rows(own, table) != to_rows(base, table):
            raise UserError(f"The set {row.name!r} is for {_game(row)}.")
        own = with_rows(own, table, to_rows(standard, table))
    return own


def map_of_set(desk: Transaction, name: str) -> str | None:
    """The map of a game with this set, unless the game names one."""
    return None if name.lower() == STANDARD else _named(desk, name).map


def standard_for(edition: str | None, map: str | None) -> Components:
    """A map alone is enough to say which edition is meant."""
    return standard_components(*_bases(edition, map)[0])


def _bases(edition: str | None, map: str | None) -> list[tuple[str, str | None]]:
    try:
        if edition is not None:
            edition_named(edition).map_named(map)
    except SetupError as error:
        raise UserError(f"{str(error).capitalize()}.") from None
    every: list[tuple[str, str | None]] = []
    for name, each in EDITIONS.items():
        every += [(name, one) for one in each.maps] or [(name, None)]
    bases = [base for base in every if edition in (None, base[0]) and map in (None, base[1])]
    if not bases:
        maps = ", ".join(one for _, one in every if one)
        raise UserError(f"There is no map {map!r}. There are {maps}.")
    return bases


def _likest(
    tables: Sequence[TableFile], edition: str | None, map: str | None
) -> tuple[str, str | None]:
    likeness = {
        base: sum(_rows_in_common(standard_components(*base), table) for table in tables)
        for base in _bases(edition, map)
    }
    best = [base for base, rows in likeness.items() if rows == max(likeness.values())]
    editions = list(dict.fromkeys(edition for edition, _ in best))
    if len(editions) > 1:
        # The cards of a box may be quite unlike a house table.
        fitting = [base[0] for base in likeness if _fits(tables, *base)]
        choices = " or ".join(dict.fromkeys([*editions, *fitting]))
        raise UserError(f"Say which edition this is for: {choices}.")
    return best[0]


def _fits(tables: Sequence[TableFile], edition: str, map: str | None) -> bool:
    try:
        applied(standard_components(edition, map), edition, tables)
    except UserError:
        return False
    return True


def _rows_in_common(standard: Components, file: TableFile) -> int:
    if file.table not in tables_in(standard):
        return -len(file.rows)
    known = to_rows(standard, file.table)
    return sum(row in known for row in to_rows(with_table(standard, file), file.table))


def _differing(one: Components, other: Components) -> Iterator[str]:
    return (table for table in tables_in(one) if to_rows(one, table) != to_rows(other, table))


def _described(row: ComponentSet) -> LoadedSet:
    own = components_from_json(row.components, row.edition)
    changed = tuple(_differing(own, standard_components(row.edition, row.map)))
    return LoadedSet(row.name, row.edition, row.map, changed, own.house, row.owner_id)


def _game(row: ComponentSet | TournamentSet) -> str:
    return f"the {row.edition} edition" + (f" on the map {row.map}" if row.map else "")


def _checked_name(name: str) -> str:
    name = name.strip().lower()
    if name == STANDARD or not re.fullmatch(r"\w[\w-]{0,39}", name):
        raise UserError(
            f"Name the set with up to 40 letters, digits and hyphens, and not {STANDARD!r}."
        )
    return name


def _find(desk: Transaction, name: str) -> ComponentSet | None:
    query = select(ComponentSet).where(ComponentSet.name == name.strip().lower())
    return desk.session.exec(query).first()


def _copy(desk: Transaction, name: str, tournament_id: int | None) -> TournamentSet | None:
    query = select(TournamentSet).where(
        TournamentSet.tournament_id == tournament_id, TournamentSet.name == name.strip().lower()
    )
    return desk.session.exec(query).first()


def _named(desk: Transaction, name: str) -> ComponentSet:
    row = _find(desk, name)
    if row is None:
        raise UserError(f"There is no set named {name!r}. `pbem components list` shows them all.")
    return row
