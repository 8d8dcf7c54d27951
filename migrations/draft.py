"""Drafts the next migration from the tables: `python -m migrations.draft "Add something"`."""

import subprocess
import sys
from pathlib import Path

from alembic import command
from sqlalchemy import create_engine

from pbem.resources import MIGRATIONS
from pbem.store.migrate import alembic_config, revisions


def draft(message: str) -> Path:
    config = alembic_config()
    revision = f"{len(revisions()) + 1:04}"
    with create_engine("sqlite://").begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        command.revision(config, message, autogenerate=True, rev_id=revision)
    (file,) = (MIGRATIONS / "versions").glob(f"{revision}_*.py")
    # Plain column types, so that a migration never changes with the sqlmodel that runs it.
    text = file.read_text().replace("sqlmodel.sql.sqltypes.AutoString()", "sa.String()")
    text = text.replace("sqlmodel.sql.sqltypes.UTCDateTime()", "sa.DateTime(timezone=True)")
    file.write_text("".join(line for line in text.splitlines(True) if "# ###" not in line))
    for step in (["format"], ["check", "--fix"]):
        subprocess.run([sys.executable, "-m", "ruff", *step, "--quiet", file], check=False)
    return file


if __name__ == "__main__":
    print(draft(sys.argv[1]))
