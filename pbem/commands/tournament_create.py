"""`pbem tournament create`."""

from pathlib import Path
from typing import Any

import click

from pbem.commands.shared.context import open_judge
from pbem.commands.shared.files import INPUT_FILE, encoding_option, read_bytes
from pbem.commands.shared.parameters import read_thread
from pbem.commands.shared.sign_up import open_for_entry
from pbem.errors import UserError
from pbem.files.spreadsheet import SpreadsheetError
from pbem.files.transcoding import Transcoder
from pbem.judge.model.tournament import LoadedTournament
from pbem.judge.moderation.acts import Act
from pbem.judge.tournaments import organising
from pbem.judge.tournaments.games import house_warnings
from pbem.judge.tournaments.plans import read_plan
from pbem.tournaments.entrants import EntryList, read_entrants
from pbem.tournaments.scoring import SCORINGS

REMEDY = (
    "give --encoding, such as windows-1250; "
    "if wrong names are stored already, `pbem tournament enter --encoding` corrects them"
)


def entrants_in(file: Path, files: Transcoder | None = None) -> EntryList:
    data = read_bytes(file)
    try:
        return read_entrants(files.utf8(str(file), data) if files else data)
    except SpreadsheetError as error:
        raise UserError(f"{file}: {error}") from None


def started(contest: LoadedTournament) -> str:
    heat = contest.started_heats[-1]
    tables = (f"  {t.game_name}: {', '.join(contest.names(t))}" for t in contest.tables[heat.id])
    return "\n".join([f"{heat.title} of {contest.name} has started.", *tables])


@click.command()
@click.argument("name")
@click.option("--players", type=INPUT_FILE, help="A CSV of names and addresses.")
@click.option("--open", "stay_open", is_flag=True, help="Take more entries before starting.")
@click.option("--plan", type=INPUT_FILE, help="A TOML file of stages and options.")
@encoding_option
@click.option("--format", type=click.Choice(["championship", "league"]))
@click.option("--heats", type=int, help="Games for everybody. Default: 3.")
@click.option("--edition")
@click.option("--map")
@click.option("--variant", "variants", multiple=True)
@click.option("--components", metavar="SET", help="A set from `pbem components load`.")
@click.option("--deadline", "--clock", "clock", help="A length, or a preset. Default: 48h.")
@click.option("--cut-off", metavar="LENGTH", help="Adjudicate games that take longer.")
@click.option("--scoring", help=f"Points by place: {' or '.join(SCORINGS)}.")
@click.option("--places", type=int, help="Later entrants go on a waiting list.")
@click.option("--hidden-money", is_flag=True)
@click.option("--draft", is_flag=True, help="The players pick the regions.")
@click.option("--shared-plants", is_flag=True, help="One order of plants for a heat's tables.")
@click.option("--automatic", is_flag=True, help="Start each heat without asking.")
@click.option("--seed", metavar="TEXT", help="Of the draw. It is published.")
@click.option("--forum", metavar="NAME", help="A forum of the config, with --thread.")
@click.option("--thread", metavar="LINK", help="For entries, draws and standings.")
def create(
    name: str,
    players: Path | None,
    stay_open: bool,
    plan: Path | None,
    encoding: str | None,
    seed: str | None,
    forum: str | None,
    thread: str | None,
    **chosen: Any,
) -> None:
    """Start a tournament from a list of players or, without one, open it for entry."""
    judge, act = open_judge(), Act()
    given = {k: v for k, v in chosen.items() if v is not None and v is not False and v != ()}
    bound = read_thread(judge.config, forum, thread)
    with Transcoder(encoding, REMEDY) as files:
        text = files.utf8(str(plan), read_bytes(plan)) if plan else b""
        if plan and not text.strip():
            raise UserError(f"{plan} is empty.")
        planned = read_plan(text, given, judge.config.judge.timezone)
        listed = entrants_in(players, files) if players else None
    remarks = [f"{players}: {note}." for note in listed.notes] if listed else []
    with files, judge.desk() as desk:
        contest = organising.create(desk, act, name, planned, seed)
        remarks += house_warnings(contest)
        if bound:
            organising.bind(contest, act, *bound)
        if listed:
            remarks += organising.enter(contest, act, listed.entrants, tell=stay_open)
        if listed and not stay_open:
            remarks += organising.start(contest, act)
            outcome = started(contest)
        else:
            outcome = open_for_entry(contest.name, judge.config.judge.address)
    click.echo("\n".join([outcome, *remarks, *files.notes]))
