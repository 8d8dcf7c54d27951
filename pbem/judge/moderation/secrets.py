"""What is hidden from a moderator until they look, which is logged and announced."""

import json
from dataclasses import dataclass

import engine
from pbem.errors import UserError
from pbem.judge.accounts import LOOK, digest
from pbem.judge.games.play import dry_run
from pbem.judge.model import timer
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.positions import moves_of, setup_of
from pbem.judge.moderation.acts import Act, enter, permit, require_started
from pbem.judge.post.briefings import secrets_are_out
from pbem.reports.briefing import Briefing, Reader
from pbem.reports.markup.document import Document
from pbem.store.columns import Json


@dataclass(frozen=True)
class Hidden:
    sheets: dict[str, list[str]]
    money: dict[str, int]
    pile: list[str]


def look(sitting: LoadedGame, act: Act, what: str, **facts: int) -> None:
    """Call before showing anything secret. `what`: "sheets", "mail", "preview" or "record"."""
    if what == "record" and secrets_are_out(sitting.game):  # anybody can download it
        permit(sitting, act, running=False)
    else:
        permit(sitting, act, impartial=True, running=False)
        enter(sitting, act, LOOK, changes=False, what=what, **facts)


def hidden(sitting: LoadedGame, act: Act) -> Hidden:
    require_started(sitting)
    look(sitting, act, "sheets")
    table = sitting.table
    players = table.game.checkpoint()["players"]
    return Hidden(
        sheets={letter: [line.text for line in table.sheet(letter)] for letter in sitting.seats},
        money={letter: players[letter]["money"] for letter in sitting.seats},
        pile=list(table.game.state.pile),
    )


def preview(sitting: LoadedGame, act: Act) -> Document:
    """What resolving now would do. Nothing is played."""
    permit(sitting, act)
    look(sitting, act, "preview")
    played, events = dry_run(sitting)
    trial = Briefing(
        sitting.game.name, sitting.names, played.view(), sitting.desk.now, events=events
    )
    from pbem.reports import compose  # slow to import, and every `pbem game` would pay

    return compose.log_document(Reader(), trial)


def preview_stamp(sitting: LoadedGame) -> str:
    """Changes with all that a preview depends on. The table's lot keeps it from being guessed."""
    return digest(json.dumps([sitting.game.table, timer.is_overdue(sitting)], sort_keys=True))


def export(sitting: LoadedGame, act: Act, reveal: bool = False) -> Json:
    """The record holds the seed and the pile, so a running game's needs `reveal`."""
    game = sitting.game
    require_started(sitting)
    if not (reveal or secrets_are_out(game)):
        raise UserError(
            f"{game.name}, or a game that shares its pile, is still running, and its record shows "
            "the pile. --reveal exports it all the same; that is logged, and the players are told."
        )
    look(sitting, act, "record")
    return record_of(sitting)


def record_of(sitting: LoadedGame) -> Json:
    desk, game = sitting.desk, sitting.game
    return engine.export_record(setup_of(desk, game), moves_of(desk, game), game.name)
