"""`pbem components`: export the component tables, and load corrected ones."""

from pathlib import Path

import click

from engine import EDITIONS, tables_in
from pbem.commands.shared.context import open_judge
from pbem.commands.shared.files import INPUT_FILE, encoding_option, read_bytes, write_bytes
from pbem.errors import UserError
from pbem.files.components import as_csv, as_toml, table_names
from pbem.files.transcoding import Transcoder
from pbem.judge.games import component_sets as sets
from pbem.judge.moderation.acts import OPERATOR

_edition = click.option("--edition", type=click.Choice(list(EDITIONS), case_sensitive=False))
_map = click.option("--map", "map_", metavar="MAP", type=str.lower)
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


@click.group()
def components() -> None:
    """Correct plants, fuel, pay-outs or a map from your own box."""


@components.command()
@click.argument("tables", nargs=-1)
@_edition
@_map
@click.option("--set", "set_name", metavar="NAME", help="A loaded set, not the standard one.")
@click.option("--format", "form", type=click.Choice(["csv", "toml"], case_sensitive=False))
@click.option("--to", type=click.Path(path_type=Path), help="A file, or a folder for CSV files.")
def export(
    tables: tuple[str, ...],
    edition: str | None,
    map_: str | None,
    set_name: str | None,
    form: str | None,
    to: Path | None,
) -> None:
    """Write tables as CSV or TOML. Without TABLES, all of them.

    Tables: plants, fuel-cards, demolition, payout, map (cities, links) and fuel (fuel-supply,
    fuel-market, fuel-refill).
    """
    if set_name and (edition or map_):
        raise UserError("A set has its own edition and map: leave out --edition and --map.")
    if set_name:
        with open_judge().reading() as desk:
            source = sets.stored_components(desk, set_name)
    else:
        source = sets.standard_for(edition, map_)
    names = table_names(tables, tables_in(source))
    suffix = to.suffix.lower() if to and not to.is_dir() else ""
    if suffix in _WORKBOOKS:
        raise UserError(f"A table is not written as {suffix}. Any spreadsheet opens a .csv file.")
    if form is None:
        form = "toml" if suffix == ".toml" or (to is None and len(names) > 1) else "csv"
    if form == "toml":
        write_bytes(as_toml(source, names), to / "components.toml" if to and not suffix else to)
    elif to and not suffix:
        for name in names:
            write_bytes(as_csv(source, name), to / f"{name}.csv")
    elif len(names) == 1:
        write_bytes(as_csv(source, names[0]), to)
    else:
        raise UserError(f"A CSV file holds one table. For {', '.join(names)}, add --to FOLDER.")


@components.command()
@click.argument("name")
@click.argument("files", nargs=-1, required=True, type=INPUT_FILE)
@_edition
@_map
@encoding_option
def load(
    name: str, files: tuple[Path, ...], edition: str | None, map_: str | None, encoding: str | None
) -> None:
    """Check FILES and store them as the set NAME, for `game create --components NAME`."""
    with Transcoder(encoding, "load it again with --encoding, such as windows-1250") as reader:
        contents = [(str(file), reader.utf8(str(file), read_bytes(file))) for file in files]
        with open_judge().desk() as desk:
            loaded = sets.load_set(desk, name, contents, OPERATOR, edition, map_)
    click.echo("\n".join([f"Loaded {_line(loaded)}", *reader.notes]))


@components.command()
@click.argument("name")
def delete(name: str) -> None:
    """Delete a set. Games and tournaments keep their copies."""
    with open_judge().desk() as desk:
        sets.delete_set(desk, name, OPERATOR)
    click.echo(f"The set {name} is deleted.")


@components.command("list")
def list_() -> None:
    """Show the loaded sets."""
    with open_judge().reading() as desk:
        click.echo("\n".join(map(_line, sets.list_sets(desk))) or "No set has been loaded.")


def _line(loaded: sets.LoadedSet) -> str:
    game = ", ".join(filter(None, (loaded.edition, loaded.map)))
    line = f"{loaded.name} ({game}): changes {', '.join(loaded.changed) or 'nothing'}"
    return line + (f"; still house tables: {', '.join(loaded.house)}" if loaded.house else "")
