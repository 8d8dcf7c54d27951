"""Who is looking at a page: what their link stands for, and the language that they read."""

from contextlib import suppress
from typing import Any

from flask import Flask, abort, g, request
from werkzeug.routing import BaseConverter

from pbem.clock import ClockError, find_zone
from pbem.judge.context import Transaction
from pbem.judge.model import lookups
from pbem.languages import LANGUAGE_NAMES, LANGUAGES
from pbem.store.games import GameRow
from pbem.store.people import Person


class Key(BaseConverter):
    """Whatever else stands in a token's place never reaches the database."""

    regex = r"[A-Za-z0-9_-]{1,64}"


class Number(BaseConverter):
    regex = r"[0-9]{1,9}"

    def to_python(self, value: str) -> int:
        return int(value)


def install(app: Flask) -> None:
    app.url_map.converters.update(key=Key, number=Number)
    app.jinja_env.globals["language_names"] = LANGUAGE_NAMES
    app.url_defaults(_pass_on_zone)


def _pass_on_zone(endpoint: str, values: dict[str, Any]) -> None:
    """It goes wherever the language goes."""
    if values.get("lang") and g.get("zone"):
        values.setdefault("tz", g.zone)


def speak_to_the_public(default: str = "en") -> str:
    """`g.lang` and `g.zone` are the visitor's own, which links pass on in place of a cookie."""
    g.zone = None
    with suppress(ClockError):
        g.zone = find_zone(request.args["tz"]).key if request.args.get("tz") else None
    asked = request.args.get("lang")
    g.lang = asked if asked in LANGUAGES else None
    accepted = (tag[:2].lower() for tag, quality in request.accept_languages if quality)
    language = g.lang or next((one for one in accepted if one in LANGUAGES), default)
    g.language, g.offers_languages = language, True
    return language


def number_asked(name: str) -> int | None:
    """From the query."""
    text = request.args.get(name)
    if text is not None and not (text.isascii() and text.isdigit() and len(text) <= 9):
        abort(404)
    return int(text) if text else None


def game_with(desk: Transaction, token: str) -> GameRow:
    return lookups.by_token(desk, GameRow, token=token) or abort(404)


def player_with(desk: Transaction, token: str) -> Person:
    return greet(lookups.by_token(desk, Person, page_token=token))


def greet(person: Person | None) -> Person:
    """The page will be in their language."""
    if person is None or person.erased:
        abort(404)
    g.language, g.zone = person.language, person.timezone
    return person
