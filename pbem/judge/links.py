"""The addresses of pages. Mail that was sent holds them, so their form never changes."""

import hmac

from pbem.config import Config
from pbem.store.games import GameRow
from pbem.store.people import Person


def link(config: Config, path: str) -> str | None:
    """None if the judge has no public address."""
    return f"{config.judge.base_url}{path}" if config.judge.base_url else None


def game_path(game: GameRow) -> str:
    return f"/game/{game.token}"


def position_path(game: GameRow, line: int, count: int) -> str:
    return f"{game_path(game)}/{line}/{count}"


def player_path(person: Person) -> str:
    return f"/player/{person.page_token}"


def stop_path(person: Person) -> str:
    return f"/stop/{person.stop_token}"


def calendar_token(person: Person) -> str:
    """Calendar services get to see it, and the page's token cannot be had from it."""
    return hmac.new(person.page_token.encode(), b"calendar", "sha256").hexdigest()[:32]


def calendar_path(person: Person) -> str:
    return f"/calendar/{person.id}/{calendar_token(person)}.ics"


HELP_PATH = "/help"
PANEL_PATH = "/admin"
