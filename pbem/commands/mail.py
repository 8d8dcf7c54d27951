"""`pbem mail`: how the judge reads a mail, and its first login with OAuth2."""

import json
from datetime import UTC, datetime
from typing import BinaryIO

import click

from pbem.channels.mail.oauth2_consent import Consent
from pbem.channels.mail.reading import limits, read_mail
from pbem.config.mail import is_encrypted
from pbem.errors import UserError
from pbem.messages import ChannelDown
from pbem.orders.language import looks_like_order, read_message


@click.group()
def mail() -> None:
    """Look at mail as the judge does, or give it access to a mailbox."""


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


@mail.command()
@click.argument("url")
@click.option("--redirect-uri", default="http://localhost", show_default=True)
def authorize(url: str, redirect_uri: str) -> None:
    """Get the first OAuth2 refresh token. URL is the provider's authorization endpoint."""
    from pbem.commands.shared.context import open_config

    imap = open_config().imap
    if imap is None or imap.oauth2 is None:
        raise UserError("Fill in [imap.oauth2] first, and leave `refresh_token` out.")
    if not is_encrypted(url):
        raise UserError("The authorization endpoint must start with https://.")
    consent = Consent(imap, redirect_uri)
    click.echo(f"Open this in any browser, and log in as {imap.user}:\n\n{consent.page(url)}\n")
    click.echo(f"You end at {redirect_uri}, where no page need load.")
    try:
        token = consent.refresh_token(click.prompt("Paste that whole address"))
    except ChannelDown as error:
        raise UserError(str(error)) from None
    click.echo("\nPut this under [imap.oauth2] and [smtp.oauth2], and run `pbem doctor`:\n")
    click.echo(f"refresh_token = {json.dumps(token)}")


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
