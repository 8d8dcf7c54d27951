"""`pbem orders read`: how the judge would read a message. It needs no config."""

import json
import sys
from itertools import islice
from typing import BinaryIO

import click

from engine import MAX_RECORD_BYTES, Game, RecordError, replay_record
from pbem.decoding import decode
from pbem.files.records import read_record
from pbem.orders.language import read_message
from pbem.orders.plain import Situation, understand
from pbem.orders.plain.exact import text_of
from pbem.orders.table import Table, vocabulary_in

MAX_MESSAGE_BYTES = 1_000_000


@click.group()
def orders() -> None:
    """Try out how orders are read."""


@orders.command()
@click.argument("record", type=click.File("rb"))
@click.option(
    "--moves",
    type=click.IntRange(min=0),
    required=True,
    metavar="N",
    help="How many of the record's moves have been played.",
)
@click.option("--json", "as_json", is_flag=True, help='Print {"outcome", "lines"}.')
def read(record: BinaryIO, moves: int, as_json: bool) -> None:
    """Read standard input as the answer of the player whose decision is pending."""
    game = _position(record, moves)
    data = sys.stdin.buffer.read(MAX_MESSAGE_BYTES + 1)
    if len(data) > MAX_MESSAGE_BYTES:
        raise click.ClickException("A message may have at most 1 MB.")
    outcome, readings, why = answer(game, decode(data).text)
    if as_json:
        click.echo(json.dumps({"outcome": outcome, "lines": readings[0] if readings else []}))
        return
    click.echo(outcome)
    for number, lines in enumerate(readings, 1):
        click.echo("\n".join(f"{number}: {x}" if len(readings) > 1 else x for x in lines))
    for cause in why:
        click.echo(f"  {cause}")


def _position(record: BinaryIO, moves: int) -> Game:
    try:
        replayed = replay_record(read_record(record.read(MAX_RECORD_BYTES + 1)))
    except RecordError as error:
        raise click.ClickException(f"{record.name}: {error}") from None
    if moves > len(replayed.moves):
        raise click.ClickException(f"{record.name} has only {len(replayed.moves)} moves.")
    game = Game(replayed.game.setup, islice(replayed.moves, moves))
    if game.pending is None:
        raise click.ClickException(f"After {moves} moves the game is over: nobody is to decide.")
    return game


def answer(game: Game, text: str) -> tuple[str, list[list[str]], list[str]]:
    """The outcome, each reading in English, and the codes of what is doubted or refused."""
    assert game.pending
    seat, table = game.pending.seat, Table(game, pace="turn")
    table.resolve()
    situation, vocabulary = Situation.at(table, seat), vocabulary_in(game.view(seat))
    understood = understand(text.splitlines(), vocabulary, "en", situation)
    reading, refusal = understood.reading, understood.refusal
    if understood.outcome == "accepted" and reading.lines:
        refusal = situation.refusal(reading.lines)
    if refusal or reading.errors:
        faults = [refusal] if refusal else reading.errors
        return "refused", [], [_described(one.code, one.facts) for one in faults]
    readings = [read_message(option, vocabulary) for option in understood.options] or [reading]
    texts = [
        [
            text_of(x, [y for y in one.lines if y.phase != "power"], "en", situation)
            for x in (*one.commands, *one.lines)
        ]
        for one in readings
    ]
    return (
        understood.outcome,
        list(filter(None, texts)),
        [_described(x.code, x.facts) for x in understood.doubts],
    )


def _described(code: str, facts: dict[str, object]) -> str:
    return f"{code}: {facts}"
