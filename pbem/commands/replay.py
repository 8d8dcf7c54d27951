"""`pbem replay` and `pbem verify`: check a game record. Neither needs a config or a database."""

import json
from collections.abc import Iterator
from typing import Any, BinaryIO

import click

from engine import (
    MAX_RECORD_BYTES,
    RecordError,
    Replay,
    replay_record,
    verify_record,
)
from pbem.files.records import read_record


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print the checkpoints and ranking as JSON.")
def replay(file: BinaryIO, as_json: bool) -> None:
    """Replay a game record, and check every move and stated result."""
    try:
        replayed = replay_record(_read(file))
    except RecordError as error:
        raise click.ClickException(f"{file.name}: {error}") from None
    click.echo(json.dumps(replayed.to_json()) if as_json else "\n".join(_summary(replayed)))


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--hash", "published", metavar="HASH", help="The hash in the game's first report.")
def verify(file: BinaryIO, published: str | None) -> None:
    """Check that a record's shuffles follow from its seed."""
    try:
        record = _read(file)
        seed_hash = verify_record(record, published)
    except RecordError as error:
        raise click.ClickException(f"{file.name}: {error}") from None
    click.echo("Every move is legal, and every shuffle follows from the seed.")
    for key, what in (("regions", "The regions were"), ("turn_order", "The turn order was")):
        if record["setup"].get(key) and key not in (record["setup"].get("by_lot") or ()):
            click.echo(f"{what} chosen, not drawn by lot.")
    if published is None:
        click.echo(f"Compare the seed's hash with the one in the first report: {seed_hash}")
    else:
        click.echo(f"The seed has the published hash: {seed_hash}")


def _read(file: BinaryIO) -> dict[str, Any]:
    return read_record(file.read(MAX_RECORD_BYTES + 1))


def _summary(replayed: Replay) -> Iterator[str]:
    game = replayed.game
    view = game.view()
    terms = [view.edition_title, view.map_title, *view.variants, f"{len(view.seats)} players"]
    yield ", ".join(term for term in terms if term)
    yield f"All {len(replayed.moves)} moves are legal, and every stated result is right."
    if game.pending:
        seat, kind = game.pending.seat, game.pending.kind
        yield f"Unfinished: in round {game.round}, seat {seat} is to {kind}. If it ended now:"
    else:
        yield f"The game ended in round {game.round}."
    rows = game.standings()
    yield "  ".join(key.replace("_", " ").capitalize() for key in rows[0])
    for row in rows:
        yield "  ".join(str(value).rjust(len(key)) for key, value in row.items())
