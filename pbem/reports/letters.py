"""The entry points: each puts one kind of notice into words for one reader."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from pbem.messages import Letter
from pbem.reports import compose
from pbem.reports.briefing import Answer, Briefing, Facts, Links, Reader
from pbem.reports.i18n.words import words
from pbem.reports.markup import render
from pbem.reports.markup.document import Block, Link
from pbem.reports.notices import word_notice
from pbem.reports.notices.message_answers import last_answer
from pbem.reports.scene import Scene
from pbem.reports.writer import Voice, Writer

_NO_LINKS = Links()


def subject(game: str, seat_key: str | None = None) -> str:
    """The same all game and in every language, so that a seat's mail threads."""
    # Square brackets are the key's alone: a game's name must not pose as one.
    name = game.replace("[", "(").replace("]", ")") or "Power Grid judge"
    return f"[{seat_key}] {name}" if seat_key else name


def report(reader: Reader, briefing: Briefing, answers: Sequence[Answer] = ()) -> Letter:
    scene = Scene.of(reader, briefing)
    return _letter(scene, compose.report(scene, answers))


def receipt(reader: Reader, briefing: Briefing, answers: Sequence[Answer]) -> Letter:
    scene = Scene.of(reader, briefing)
    return _letter(scene, compose.receipt(scene, answers))


def reminder(reader: Reader, briefing: Briefing) -> Letter:
    scene = Scene.of(reader, briefing)
    return _letter(scene, compose.reminder(scene))


def status(reader: Reader, briefing: Briefing, answers: Sequence[Answer] = ()) -> Letter:
    scene = Scene.of(reader, briefing)
    return _letter(scene, compose.status(scene, answers))


def history(reader: Reader, briefing: Briefing) -> Letter:
    scene = Scene.of(reader, briefing)
    return _letter(scene, compose.history(scene))


def map_letter(reader: Reader, briefing: Briefing) -> Letter:
    scene = Scene.of(reader, replace(briefing, picture=True))
    return _letter(scene, compose.picture(scene))


def help_letter(
    reader: Reader,
    briefing: Briefing | None = None,
    links: Links = _NO_LINKS,
    topic: str | None = None,
    cap: str | None = None,
) -> Letter:
    document = compose.help_document(reader, briefing.view if briefing else None, topic)
    if url := links.help or (briefing and briefing.links.help):
        document.append(Link(words(reader.language).gettext("All the orders, on the web"), url))
    document += last_answer(Voice(reader), cap)
    title = subject(briefing.game, briefing.seat_key) if briefing else subject("")
    return render.letter(reader, title, document)


def public_report(reader: Reader, briefing: Briefing) -> Letter:
    scene = _public(reader, briefing)
    return _letter(scene, compose.public_report(scene))


def public_reminder(reader: Reader, briefing: Briefing) -> Letter:
    scene = _public(reader, briefing)
    return _letter(scene, compose.public_reminder(scene))


def notice(
    reader: Reader,
    code: str,
    facts: Facts,
    *,
    now: datetime,
    game: str = "",
    seat_key: str | None = None,
    links: Links = _NO_LINKS,
) -> Letter:
    document = word_notice(Writer(reader, now, game, links), code, facts)
    document += last_answer(Voice(reader), facts.get("last_answer"))
    return render.letter(reader, subject(game, seat_key), document)


def _public(reader: Reader, briefing: Briefing) -> Scene:
    if briefing.view.reader is not None:
        raise ValueError("A public letter needs the public view, not a seat's.")
    return Scene.of(reader, replace(briefing, seat_key=None))


def _letter(scene: Scene, blocks: Iterable[Block]) -> Letter:
    document = [*blocks, *last_answer(scene, scene.briefing.last_answer)]
    return render.letter(scene.reader, subject(scene.game, scene.briefing.seat_key), document)
