"""A backup is a gzipped SQLite database, whichever kind of database it was taken from."""

import gzip
import json
import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, create_engine

from pbem.errors import UserError
from pbem.store.copying import copy_rows
from pbem.store.database import Database
from pbem.store.migrate import migrate, revision_of, revisions

_SQLITE_HEADER = b"SQLite format 3\0"


@dataclass(frozen=True)
class Label:
    judge: str  # its address
    taken_at: datetime


def back_up(database: Database, file: Path, label: Label) -> None:
    """One moment of a database that others go on using."""
    with database.engine.connect() as connection:
        if database.file:
            connection.execution_options(read_only=True)
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        write_backup(database, connection, file, label)


def write_backup(database: Database, connection: Connection, file: Path, label: Label) -> None:
    """The file appears whole or not at all. It replaces an older backup, and nothing else."""
    revision = revision_of(connection)
    if revision is None:
        raise UserError(f"There is nothing to back up: {database.url} is empty.")
    try:
        if file.exists() and not (file.is_file() and _begins_like_a_backup(file)):
            raise UserError(f"{file} exists and is no backup. Choose another name.")
        with TemporaryDirectory(prefix=".pbem-", dir=file.parent) as folder:
            plain, packed = Path(folder, "plain"), Path(folder, "packed")
            _copy_out(database, connection, revision, plain)
            _attach_label(plain, label)
            _pack(plain, packed)
            packed.replace(file)
        _sync_folder(file.parent)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise UserError(f"Cannot write {file}: {cause}.") from None


@contextmanager
def opened_backup(file: Path, scratch: Path) -> Iterator[tuple[Connection, Label]]:
    """A checked copy in that folder, brought up to this release."""
    try:
        temporary = TemporaryDirectory(prefix=".pbem-", dir=scratch)
    except OSError as error:
        raise UserError(f"Cannot write in {scratch}: {error.strerror}.") from None
    with temporary as folder:
        plain = Path(folder, "plain")
        _unpack(file, plain)
        label = _take_label(file, plain)
        with closing(Database(f"sqlite:///{plain}")) as copy, copy.engine.connect() as connection:
            yield connection, label


def _copy_out(database: Database, connection: Connection, revision: str, plain: Path) -> None:
    if database.file:
        with closing(sqlite3.connect(database.file)) as live, closing(sqlite3.connect(plain)) as to:
            live.backup(to)
        return
    engine = create_engine(f"sqlite:///{plain}", hide_parameters=True)
    migrate(engine, revision)
    with engine.begin() as target:
        copy_rows(connection, target)
    engine.dispose()


def _attach_label(plain: Path, label: Label) -> None:
    value = json.dumps({"judge": label.judge, "taken_at": label.taken_at.isoformat()})
    with closing(sqlite3.connect(plain)) as copy, copy:
        copy.execute("INSERT OR REPLACE INTO setting (name, value) VALUES ('backup', ?)", [value])


def _take_label(file: Path, plain: Path) -> Label:
    with closing(sqlite3.connect(plain)) as copy:
        try:
            (revision,) = copy.execute("SELECT version_num FROM alembic_version").fetchone()
            (value,) = copy.execute("SELECT value FROM setting WHERE name = 'backup'").fetchone()
        except (sqlite3.Error, TypeError):
            raise _no_backup(file) from None
        if revision not in revisions():
            raise UserError(f"{file} was written by a newer release. Upgrade this judge first.")
        try:
            sound = copy.execute("PRAGMA quick_check").fetchall() == [("ok",)]
        except sqlite3.Error:
            sound = False
        if not sound:
            raise UserError(f"The database in {file} is damaged. Try an older backup.")
        with copy:
            copy.execute("DELETE FROM setting WHERE name = 'backup'")
    label = json.loads(value)
    return Label(label["judge"], datetime.fromisoformat(label["taken_at"]))


def _pack(plain: Path, packed: Path) -> None:
    packed.touch(0o600)
    with packed.open("wb") as stream:
        with plain.open("rb") as source, gzip.GzipFile("", "wb", 3, stream) as target:
            shutil.copyfileobj(source, target)
        stream.flush()
        os.fsync(stream.fileno())


def _unpack(file: Path, plain: Path) -> None:
    """Its checksum shows whether it is whole."""
    try:
        if not _begins_like_a_backup(file):
            raise _no_backup(file)
        with gzip.open(file) as source, plain.open("wb") as target:
            shutil.copyfileobj(source, target)
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise UserError(f"{file} is cut short or damaged. Try another copy of it.") from None
    except OSError as error:
        raise UserError(f"Cannot unpack {file}: {error.strerror}.") from None


def _begins_like_a_backup(file: Path) -> bool:
    try:
        with gzip.open(file) as stream:
            return stream.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
    except (EOFError, gzip.BadGzipFile, zlib.error):
        return False


def _no_backup(file: Path) -> UserError:
    return UserError(f"{file} is not a file that `pbem backup` wrote.")


def _sync_folder(folder: Path) -> None:
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        os.fsync(descriptor)
        os.close(descriptor)
