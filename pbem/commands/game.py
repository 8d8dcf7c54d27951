"""`pbem game`: create games and look at them."""

import json
from typing import Any

import click

from pbem.commands.game_create import create
from pbem.commands.game_moderate import ACTIONS
from pbem.commands.shared.context import open_judge
from pbem.judge import links
from pbem.judge.games.statistics import summary
from pbem.judge.model import lookups
from pbem.judge.model.game import LoadedGame, named_game
from pbem.judge.moderation import secrets
from pbem.judge.moderation.acts import Act, require_started
from pbem.store.games import RUNNING


@click.group(commands=[create, *ACTIONS])
def game() -> None:
    """Create, show and moderate games."""


@game.command("list")
@click.option("--all", "ended_too", is_flag=True, help="Games that have ended too.")
def list_games(ended_too: bool) -> None:
    """List the games."""
    with open_judge().reading() as desk:
        for name, status, round_, phase in lookups.game_list(desk, ended_too):
            click.echo(f"{name}: {f'round {round_}, {phase}' if status == RUNNING else status}")


@game.command()
@click.argument("name")
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
def show(name: str, as_json: bool) -> None:
    """Show the position, and who is awaited."""
    with open_judge().reading() as desk:
        found = named_game(desk, name)
        facts = summary(LoadedGame(desk, found))
        page = links.link(desk.config, links.game_path(found))
    click.echo(json.dumps(facts, indent=1) if as_json else _readable(facts, page))


@game.command()
@click.argument("name")
@click.option("--reveal", is_flag=True, help="Export a running game. The players are told.")
def export(name: str, reveal: bool) -> None:
    """Print the game's record."""
    with open_judge().desk() as desk:
        record = secrets.export(LoadedGame.locked(desk, named_game(desk, name).id), Act(), reveal)
    click.echo(json.dumps(record))


@game.command()
@click.argument("name")
@click.option("--format", "markup", type=click.Choice(["bbcode", "markdown"]), default="bbcode")
def post(name: str, markup: str) -> None:
    """Print the public report, to paste into a forum."""
    from pbem.judge.post.letters import public_post

    with open_judge().reading() as desk:
        sitting = LoadedGame(desk, named_game(desk, name))
        require_started(sitting)
        click.echo(public_post(sitting, markup).text)


def _readable(facts: dict[str, Any], page: str | None) -> str:
    running = facts["status"] == RUNNING
    stage = f"round {facts['round']}, {facts['phase']}" if running else facts["status"]
    lines = [f"{facts['name']}: {stage}"]
    places = {row["seat"]: f"place {row['place']}" for row in facts["ranking"] or ()}
    for letter, seat in facts["seats"].items():
        state = "awaited" if letter in facts["waiting_for"] else places.get(letter)
        holder = seat["address"] or (seat["bot"] and f"{seat['bot']} bot") or "on a forum"
        lines.append(f"  {letter}  {seat['name']} ({holder}){f': {state}' if state else ''}")
    if facts["deadline"]:
        held = f" (held: {', '.join(facts['held'])})" if facts["held"] else ""
        lines.append(f"Deadline: {facts['deadline'][:16].replace('T', ' ')} UTC{held}")
    return "\n".join([*lines, *([page] if page else [])])
