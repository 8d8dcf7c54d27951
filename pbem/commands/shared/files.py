"""Files that a command reads or writes."""

import sys
from pathlib import Path

import click

from pbem.errors import UserError
from pbem.files.spreadsheet import MAX_BYTES

INPUT_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

encoding_option = click.option(
    "--encoding", metavar="NAME", help="Of files that are not Unicode. Default: windows-1252."
)


def read_bytes(file: Path) -> bytes:
    """No more than it takes for a reader to see that the file is too large."""
    try:
        with file.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}.") from None


def write_bytes(data: bytes, file: Path | None) -> None:
    """To a new file, since an old one may hold somebody's corrections; or to standard output."""
    if file is None:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        return
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("xb") as stream:
            stream.write(data)
    except OSError as error:
        raise UserError(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Wrote {file}")
