"""Runs the Alembic migrations."""

from typing import TYPE_CHECKING

from sqlalchemy import Connection, Engine, inspect, text

from pbem.errors import UserError
from pbem.resources import MIGRATIONS

if TYPE_CHECKING:
    from alembic.config import Config


def revisions() -> list[str]:
    """Oldest first. A revision's id is the number that its file's name begins with."""
    return sorted(file.name.split("_")[0] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    """None for an empty database."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def is_current(engine: Engine) -> bool:
    """Checked without Alembic, which is slow to import."""
    with engine.connect() as connection:
        revision = revision_of(connection)
    known = revisions()
    if revision is not None and revision not in known:
        raise UserError("The database was written by a newer release. Upgrade this judge.")
    return bool(revision == known[-1])


def alembic_config() -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    config.set_main_option("file_template", "%%(rev)s_%%(slug)s")
    return config


def migrate(engine: Engine, revision: str = "head") -> None:
    from alembic import command

    config = alembic_config()
    with engine.connect() as connection:
        sqlite = connection.connection.driver_connection if engine.name == "sqlite" else None
        if sqlite:  # it alters a table by copying it, which its foreign keys would forbid
            sqlite.execute("PRAGMA foreign_keys = OFF")
        with connection.begin():
            config.attributes["connection"] = connection
            command.upgrade(config, revision)
        connection.invalidate()  # so that nobody else gets it with its foreign keys off
