"""Opens the database, brings it up to date, and hands out transactions."""

import errno
import json
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic_core import from_json
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import (
    ArgumentError,
    DBAPIError,
    InterfaceError,
    InternalError,
    NoSuchModuleError,
    OperationalError,
    SQLAlchemyError,
)
from sqlmodel import Session

from pbem.errors import UserError
from pbem.store.migrate import is_current, migrate

BUSY_SECONDS = 60
_OLDEST_SQLITE = (3, 35)  # the first with RETURNING
_PRAGMAS = ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON")


# Whatever the database raises. Its text may hold the database's password.
DatabaseError = SQLAlchemyError
# A lost connection, a deadlock or a full disk is not the fault of the work at hand.
TROUBLE = (OperationalError, InterfaceError, InternalError)
_DISK_TROUBLE = (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES)


class Busy(Exception):
    """Another process is doing this job."""


class Database:
    def __init__(self, address: str, upgrade: bool = True) -> None:
        self.url = read_url(address)
        self.file = sqlite_file(self.url)
        try:
            if self.file:
                _check_sqlite()
                _create_private(self.file)
                self.engine = _sqlite_engine(self.url, synchronous="FULL")
                self._unsynced = _sqlite_engine(self.url, synchronous="NORMAL")
            else:
                # Each job that waits for a server holds its lock on a connection.
                self.engine = _engine(self.url, pool_pre_ping=True, max_overflow=-1)
                self._unsynced = self.engine
            self._reader = self.engine.execution_options(read_only=True)
            if not is_current(self._reader) and upgrade:
                with self.exclusively("migrate"):
                    migrate(self.engine)
        except (ModuleNotFoundError, NoSuchModuleError) as error:
            raise UserError(
                "judge.database: PostgreSQL needs the `postgres` extra of this package."
            ) from error
        except (DBAPIError, OSError) as error:
            cause = _cause(error)
            raise UserError(f"judge.database: cannot open {self.url}: {cause}") from error

    @contextmanager
    def transaction(self, synced: bool = True) -> Iterator[Session]:
        """All of it is committed, or none.

        Unless `synced`, SQLite does not wait for the disk. A power cut can then undo all of it,
        until the next synced commit has been made.
        """
        engine = self.engine if synced else self._unsynced
        with Session(engine, expire_on_commit=False) as session, session.begin():
            yield session

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """A session that waits for no writer and commits nothing."""
        with Session(self._reader, autoflush=False) as session:
            yield session

    @contextmanager
    def exclusively(self, *jobs: str, wait: bool = True) -> Iterator[None]:
        """Lets one process at a time do a job, or raises `Busy`. A lock dies with its holder."""
        numbers = sorted(zlib.crc32(job.encode()) for job in jobs)
        with ExitStack() as held:
            if self.file:
                folder = self.file.with_name(self.file.name + "-locks")
                folder.mkdir(exist_ok=True)
                try:
                    for number in numbers:
                        lock = FileLock(folder / f"{number:08x}")
                        held.enter_context(lock.acquire(blocking=wait))
                except Timeout:
                    raise Busy from None
            else:
                take = func.pg_advisory_xact_lock if wait else func.pg_try_advisory_xact_lock
                connection = held.enter_context(self.engine.begin())
                if any(connection.scalar(select(take(number))) is False for number in numbers):
                    raise Busy
            yield

    def try_writing(self) -> None:
        """Changes nothing, but raises if the database is read-only."""
        with self.engine.begin() as connection:
            connection.exec_driver_sql("DELETE FROM alembic_version WHERE 1 = 0")

    def purge(self) -> None:
        """Empties SQLite's write-ahead log, which still holds the pages as they were."""
        if self.file:
            with closing(self.engine.raw_connection()) as connection:
                connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def rewrite(self) -> None:
        """Leaves no trace of what was deleted. Even with `secure_delete`, SQLite keeps old copies
        of moved rows in the unused parts of its pages."""
        if self.file:
            with closing(self.engine.raw_connection()) as connection:
                connection.cursor().execute("VACUUM")
        self.purge()

    def close(self) -> None:
        self.engine.dispose()
        self._unsynced.dispose()


def storage_trouble(error: BaseException) -> str | None:
    """The cause, if the database or the disk is at fault. These texts quote no stored value."""
    if isinstance(error, OSError) and error.errno in _DISK_TROUBLE:
        return f"{error.strerror}: {error.filename}" if error.filename else error.strerror
    # SQLite reports a damaged file with the class from which all its other errors derive.
    if isinstance(error, TROUBLE) or type(getattr(error, "orig", None)) is sqlite3.DatabaseError:
        said = _cause(error)
        if "readonly" in said:
            said += " (its folder and its -wal and -shm files must be writable too)"
        return f"the database says: {said}" if said else None
    return None


@contextmanager
def failures_explained() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise UserError(f"The database failed, and nothing was changed: {_cause(error)}") from None


def _cause(error: BaseException) -> str:
    """The driver's first line, without the statement that SQLAlchemy adds."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def read_url(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("")
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise UserError(
        'judge.database: write "sqlite:///pbem.db" or "postgresql://user:password@host/name".'
    )


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def _read_json(text: str | bytes) -> Any:
    try:
        return from_json(text)
    except ValueError:  # the slower reader also takes a lone surrogate
        return json.loads(text)


def _check_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise UserError(
            f"The judge needs SQLite {needed} or newer, but this Python has "
            f"{sqlite3.sqlite_version}. Use a Python with a newer SQLite, or set judge.database "
            "to a PostgreSQL server."
        )


def _create_private(file: Path) -> None:
    # It holds every key and sheet. Closing a file drops this process's locks on it, so an
    # existing one is left alone.
    if not file.exists():
        os.close(os.open(file, os.O_CREAT | os.O_WRONLY, 0o600))


def _engine(url: URL, **options: Any) -> Engine:
    return create_engine(url, hide_parameters=True, json_deserializer=_read_json, **options)


def _sqlite_engine(url: URL, synchronous: str) -> Engine:
    def configure(connection: Any, _record: object) -> None:
        connection.isolation_level = None  # we say BEGIN ourselves
        for pragma in (*_PRAGMAS, f"synchronous = {synchronous}"):
            connection.execute(f"PRAGMA {pragma}")

    engine = _engine(url, connect_args={"timeout": BUSY_SECONDS})
    event.listen(engine, "connect", configure)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def _begin_sqlite(connection: Connection) -> None:
    # A writer takes its lock at once: one that upgraded later would fail instead of waiting.
    read_only = connection.get_execution_options().get("read_only")
    connection.exec_driver_sql("BEGIN" if read_only else "BEGIN IMMEDIATE")
