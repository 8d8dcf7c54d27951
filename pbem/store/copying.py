"""Copies all rows between two databases of one revision, each SQLite or PostgreSQL."""

from contextlib import suppress

from sqlalchemy import Connection, MetaData, Table, func, select, text
from sqlalchemy.exc import OperationalError

from pbem.store.migrate import revision_of, revisions
from pbem.store.schema import metadata

ROWS_AT_ONCE = 500
LOCK_TRIES = 300


def lock_all(connection: Connection) -> None:
    """Waits for every open transaction, and keeps new ones out. SQLite's writers do so anyway."""
    if connection.dialect.name != "postgresql":
        return
    names = map(connection.dialect.identifier_preparer.format_table, _tables(connection))
    lock = text(f"LOCK TABLE {', '.join(names)} IN ACCESS EXCLUSIVE MODE")
    # A worker that holds one table may want another, so all are let go before that is a deadlock.
    connection.execute(text("SET LOCAL lock_timeout = '200ms'"))
    for _ in range(LOCK_TRIES):
        with suppress(OperationalError), connection.begin_nested():
            connection.execute(lock)
            return
    connection.execute(lock)


def copy_rows(source: Connection, target: Connection) -> None:
    """In place of the target's own."""
    on_server = [one for one in (source, target) if one.dialect.name == "postgresql"]
    for connection in on_server:  # SQLite's times are in UTC, and do not say so
        connection.execute(text("SET LOCAL TIME ZONE 'UTC'"))
    originals, copies = {table.name: table for table in _tables(source)}, _tables(target)
    _empty(target, copies)
    for table in copies:
        query = originals[table.name].select().execution_options(yield_per=ROWS_AT_ONCE)
        for rows in source.execute(query).mappings().partitions():
            target.execute(table.insert(), list(map(dict, rows)))
        if target in on_server:
            counter = func.pg_get_serial_sequence(f'"{table.name}"', "id")
            # Never back: a counter is not rolled back if the copy fails.
            last = func.greatest(func.max(table.c.id), func.nextval(counter))
            target.execute(select(func.setval(counter, last)).select_from(table))


def _tables(connection: Connection) -> list[Table]:
    """Parents come first. Those of an older release are read from the database."""
    if revision_of(connection) == revisions()[-1]:
        return metadata.sorted_tables
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name != "alembic_version")
    return found.sorted_tables


def _empty(connection: Connection, tables: list[Table]) -> None:
    if connection.dialect.name == "postgresql":
        names = map(connection.dialect.identifier_preparer.format_table, tables)
        connection.execute(text(f"TRUNCATE {', '.join(names)}"))
    else:
        for table in reversed(tables):
            connection.execute(table.delete())
