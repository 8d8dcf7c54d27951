"""`pbem tournament`: what an organiser does, from the command line."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click

from pbem.addresses import listed_people, named_address
from pbem.clock import find_zone, parse_duration
from pbem.commands.shared.context import open_config, open_judge
from pbem.commands.shared.files import INPUT_FILE, encoding_option, write_bytes
from pbem.commands.shared.parameters import read_thread
from pbem.commands.tournament_create import REMEDY, create, entrants_in, started
from pbem.errors import UserError
from pbem.files.transcoding import Transcoder
from pbem.judge.model.tournament import LoadedTournament, named_tournament
from pbem.judge.moderation.acts import Act
from pbem.judge.tournaments import announcing, organising, overview, spelling
from pbem.judge.tournaments.ratings import ratings as all_ratings
from pbem.tournaments.entrants import Entrant

_name = click.argument("name")
_why = click.option("--why", default="", help="A reason, for the log.")
_json = click.option("--json", "as_json", is_flag=True)


@click.group(commands=[create])
def tournament() -> None:
    """Run a championship or a league."""


@contextmanager
def _changing(name: str) -> Iterator[LoadedTournament]:
    with open_judge().desk() as desk:
        yield LoadedTournament.locked(desk, named_tournament(desk, name).id)


@contextmanager
def _looking(name: str) -> Iterator[LoadedTournament]:
    with open_judge().reading() as desk:
        yield LoadedTournament(desk, named_tournament(desk, name))


@tournament.command("list")
def list_() -> None:
    """Show all tournaments."""
    with open_judge().reading() as desk:
        lines = [f"{one.name}: {one.status}" for one in overview.list_tournaments(desk)]
    click.echo("\n".join(lines) or "There is no tournament yet.")


@tournament.command()
@_name
@_json
def show(name: str, as_json: bool) -> None:
    """Show the tables and standings, and a draw that waits for approval."""
    with _looking(name) as contest:
        if as_json:
            click.echo(json.dumps(overview.organisers_overview(contest), indent=2))
            return
        click.echo(announcing.standings_text(contest, "text"))
        _show_draw(contest)


def _show_draw(contest: LoadedTournament) -> None:
    if heat := contest.drawn_heat:
        click.echo(f"{heat.title} is drawn, and waits for `pbem tournament start`:")
        for table in contest.tables[heat.id]:
            click.echo(f"  {table.game_name}: {', '.join(contest.names(table))}")


@tournament.command()
@_name
@click.option("--format", "markup", type=click.Choice(["bbcode", "markdown"]), default="bbcode")
def post(name: str, markup: str) -> None:
    """Print the standings, to paste into a forum."""
    with _looking(name) as contest:
        click.echo(announcing.standings_text(contest, markup))


@tournament.command()
@_name
@click.option("--to", type=click.Path(path_type=Path), help="Default: standard output.")
def export(name: str, to: Path | None) -> None:
    """Write the standings as CSV."""
    with _looking(name) as contest:
        write_bytes(overview.standings_csv(contest), to)


@tournament.command()
@_name
@click.option("--players", type=INPUT_FILE, help="A CSV of names and addresses.")
@click.option("--player", "typed", multiple=True, metavar='"NAME <ADDRESS>"')
@encoding_option
def enter(name: str, players: Path | None, typed: tuple[str, ...], encoding: str | None) -> None:
    """Add entrants. With --encoding, also correct the names that were misread."""
    try:
        entrants = [Entrant(*named_address(text)) for text in listed_people("\n".join(typed))]
    except ValueError as error:
        raise UserError(f"--player: {error}") from None
    with Transcoder(encoding, REMEDY) as files:
        listed = entrants_in(players, files) if players else None
    entrants += listed.entrants if listed else ()
    if not entrants:
        raise UserError("Give --players FILE or --player.")
    take = spelling.enter_or_respell if encoding else organising.enter
    with _changing(name) as contest:
        remarks = take(contest, Act(), entrants)
    click.echo("\n".join(["Entered.", *(listed.notes if listed else ()), *remarks, *files.notes]))


@tournament.command()
@_name
def draw(name: str) -> None:
    """Close entry, and show the first heat before `start` approves it."""
    with _changing(name) as contest:
        organising.draw_first(contest, Act())
        _show_draw(contest)


@tournament.command()
@_name
def start(name: str) -> None:
    """Start the first heat, or approve the one that is drawn."""
    with _changing(name) as contest:
        remarks = organising.start(contest, Act())
        outcome = started(contest)
    click.echo("\n".join([outcome, *remarks]))


@tournament.command()
@_name
@click.argument("player")
@_why
def drop(name: str, player: str, why: str) -> None:
    """Take an entrant out, by name or address."""
    with _changing(name) as contest:
        organising.drop(contest, Act(why=why), player)
    click.echo(f"{player} is out.")


@tournament.command()
@_name
@click.argument("player")
@_why
def reinstate(name: str, player: str, why: str) -> None:
    """Take a drop-out back, or give a place to one who waits."""
    with _changing(name) as contest:
        organising.reinstate(contest, Act(why=why), player)
    click.echo(f"{player} is in.")


@tournament.command()
@_name
@click.argument("players", nargs=-1)
def apart(name: str, players: tuple[str, ...]) -> None:
    """Keep these entrants at different tables from the next draw on."""
    with _changing(name) as contest:
        organising.keep_apart(contest, Act(), players)
    click.echo("They will be kept apart wherever there are enough tables.")


@tournament.command()
@_name
@click.option("--forum", metavar="NAME")
@click.option("--thread", metavar="LINK", required=True)
def bind(name: str, forum: str | None, thread: str) -> None:
    """Take entries in a forum thread, and post draws and standings there."""
    bound = read_thread(open_config(), forum, thread)
    assert bound is not None
    with _changing(name) as contest:
        organising.bind(contest, Act(), *bound)
    click.echo("The worker posts the standings there.")


@tournament.command("cut-off")
@_name
@click.argument("when")
@_why
def cut_off(name: str, when: str, why: str) -> None:
    """Adjudicate the running heat at WHEN: 14d, 2027-03-01, "2027-03-01 18:00" or never."""
    with _changing(name) as contest:
        moment = _moment(when, contest.desk.now, contest.desk.config.judge.timezone)
        organising.set_cut_off(contest, Act(why=why), moment)
    click.echo(f"The cut-off is {moment:%Y-%m-%d %H:%M} UTC." if moment else "There is no cut-off.")


def _moment(text: str, now: datetime, zone: str) -> datetime | None:
    """A date alone means the end of that day, in the judge's time zone."""
    try:
        if text.lower() == "never":
            return None
        if "-" not in text:
            return now + parse_duration(text)
        moment = datetime.fromisoformat(text if ":" in text else f"{text} 23:59")
        return moment.replace(tzinfo=moment.tzinfo or find_zone(zone)).astimezone(UTC)
    except (ValueError, OverflowError):
        raise UserError(f"{text!r} is no cut-off: write 14d, 2027-03-01 or never.") from None


@tournament.command()
@_name
@click.argument("game")
@_why
def adjudicate(name: str, game: str, why: str) -> None:
    """End a stalled game now, ranked by its last full round."""
    with _changing(name) as contest:
        organising.adjudicate(contest, Act(why=why), game)
    click.echo(f"{game} is adjudicated.")


@tournament.command()
@_name
@click.argument("game")
@click.argument("changes", nargs=-1, required=True, metavar="PLAYER=PLACE[:CITIES]...")
@click.option("--why", required=True, help="A reason, which the players are told.")
def correct(name: str, game: str, changes: tuple[str, ...], why: str) -> None:
    """Correct the result of a game."""
    places, cities = {}, {}
    for change in changes:
        found = re.fullmatch(r"(.+)=\s*([0-9]{1,3})(?::([0-9]{1,3}))?", change)
        if found is None:
            raise UserError(f"Write Ann=1, or Ann=1:15 with the cities powered, not {change!r}.")
        places[found[1]] = int(found[2])
        if found[3]:
            cities[found[1]] = int(found[3])
    with _changing(name) as contest:
        organising.correct(contest, Act(why=why), game, places, cities)
    click.echo(f"{game} is corrected.")


@tournament.command()
@_name
def log(name: str) -> None:
    """Show who did what, when and why."""
    with _looking(name) as contest:
        for entry in organising.log_of(contest):
            facts = {key: value for key, value in entry.facts.items() if key != "tournament_id"}
            details = (entry.who, entry.action, json.dumps(facts) if facts else "", entry.why)
            click.echo("  ".join([f"{entry.at:%Y-%m-%d %H:%M}", *filter(None, details)]))


@tournament.command()
@_json
def ratings(as_json: bool) -> None:
    """Show ratings from all finished games."""
    with open_judge().reading() as desk:
        rows = all_ratings(desk)
    lines = ["{place:>4}  {rating:>5.1f}  {name} ({games})".format_map(row) for row in rows]
    click.echo(json.dumps(rows, indent=2) if as_json else "\n".join(lines) or "No game has ended.")
