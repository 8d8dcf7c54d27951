"""What is hidden from a moderator until they look, which is logged and announced."""

import re
from dataclasses import dataclass
from functools import partial

import engine
from pbem.errors import UserError
from pbem.judge.briefings import secrets_are_out
from pbem.judge.moderation.acts import Act, enter, permit
from pbem.judge.play import dry_run
from pbem.judge.positions import moves_of, setup_of
from pbem.judge.sitting import Sitting
from pbem.messages import KEY_ALPHABET, REPLY_KEY_LENGTH, SEAT_KEY_LENGTH
from pbem.reports import compose
from pbem.reports.briefing import Briefing, Reader
from pbem.reports.document import Document
from pbem.store.columns import Json

MASK = "••••"

_KEY = f"[{KEY_ALPHABET}]"
_SECRET = re.compile(
    rf"(?<![a-z0-9]){_KEY}{{{REPLY_KEY_LENGTH}}}(?![a-z0-9])"
    rf"|(?<=\[){_KEY}{{{SEAT_KEY_LENGTH}}}(?=\])"
    r"|\b[2-9][A-HJKMNP-Z2-9]{9}\b"  # a confirmation's code
    r"|(?<=/player/)\S+|(?<=/stop/)\S+",
    re.IGNORECASE,
)

mask = partial(_SECRET.sub, MASK)
"""Keys, codes and private links out of a text. Not even a look shows them."""


@dataclass(frozen=True)
class Hidden:
    sheets: dict[str, list[str]]
    money: dict[str, int]
    pile: list[str]


def look(sitting: Sitting, act: Act, what: str) -> None:
    """Call before showing anything secret. `what`: "sheets", "mail", "preview" or "record"."""
    if secrets_are_out(sitting.game):
        permit(sitting, act, running=False)
    else:
        permit(sitting, act, impartial=True, running=False)
        enter(sitting, act, "look", changes=False, what=what)


def hidden(sitting: Sitting, act: Act) -> Hidden:
    _require_dealt(sitting)
    look(sitting, act, "sheets")
    table = sitting.table
    players = table.game.checkpoint()["players"]
    return Hidden(
        sheets={letter: [line.text for line in table.sheet(letter)] for letter in sitting.seats},
        money={letter: players[letter]["money"] for letter in sitting.seats},
        pile=list(table.game.state.pile),
    )


def preview(sitting: Sitting, act: Act) -> Document:
    """What resolving now would do. Nothing is played."""
    permit(sitting, act)
    look(sitting, act, "preview")
    played, events = dry_run(sitting)
    trial = Briefing(
        sitting.game.name, sitting.names, played.view(), sitting.desk.now, events=events
    )
    return compose.log_document(Reader(), trial)


def export(sitting: Sitting, act: Act, reveal: bool = False) -> Json:
    """The record holds the seed and the pile, so a running game's needs `reveal`."""
    game = sitting.game
    _require_dealt(sitting)
    if not (reveal or secrets_are_out(game)):
        raise UserError(
            f"{game.name}, or a game that shares its pile, is still running, and its record shows "
            "the pile. --reveal exports it all the same; that is logged, and the players are told."
        )
    look(sitting, act, "record")
    return record_of(sitting)


def record_of(sitting: Sitting) -> Json:
    desk, game = sitting.desk, sitting.game
    return engine.export_record(setup_of(desk, game), moves_of(desk, game), game.name)


def _require_dealt(sitting: Sitting) -> None:
    if not sitting.game.table:
        raise UserError(f"{sitting.game.name} has not started.")
