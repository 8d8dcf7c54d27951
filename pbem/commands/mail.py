"""`pbem mail`: how the judge reads a mail."""

import json
from datetime import UTC, datetime
from typing import BinaryIO

import click

from pbem.channels.mail.reading import limits, read_mail
from pbem.orders.language import looks_like_order, read_message


@click.group()
def mail() -> None:
    """Look at mail as the judge does."""


@mail.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def read(file: BinaryIO, as_json: bool) -> None:
    """Show the orders in a raw mail (an .eml file, or - for standard input)."""
    incoming = read_mail(file.read(limits.MAX_MESSAGE_BYTES + 1), datetime.now(UTC))
    if incoming.unreadable:
        raise click.ClickException(
            f"this mail is not read: {limits.CATALOGUE[incoming.unreadable]}"
        )
    lines, ended = order_lines(incoming.text)
    unclear = [] if ended else list(incoming.unclear)
    if as_json:
        answer = {"kind": incoming.kind, "lines": lines}
        click.echo(json.dumps(answer, ensure_ascii=False))
        for line in unclear:
            click.echo(f"unclear: {line}", err=True)
        return
    click.echo(f"kind: {incoming.kind}\nfrom: {incoming.sender or '(no single sender)'}")
    for label, values in (("order", lines), ("unclear", unclear), ("failed", incoming.bounced)):
        for value in values:
            click.echo(f"{label}: {value}")


def order_lines(text: tuple[str, ...]) -> tuple[list[str], bool]:
    """The order-like lines above `end`, and whether there was one."""
    lines: list[str] = []
    for line in filter(looks_like_order, text):
        alone = read_message([line])
        if alone.lines or alone.commands or alone.errors:
            lines.append(line)
        if alone.ended:
            return lines, True
    return lines, False
