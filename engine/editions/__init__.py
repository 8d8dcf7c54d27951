"""The registry of editions."""

from engine.codes import SetupError
from engine.editions import card, deluxe, original
from engine.fields import shown
from engine.rules import Edition

__all__ = ["EDITIONS", "Edition", "edition_named"]

EDITIONS = {edition.name: edition for edition in (original.EDITION, deluxe.EDITION, card.EDITION)}


def edition_named(name: str) -> Edition:
    if name not in EDITIONS:
        raise SetupError(f"there is no edition {shown(name)}; there are {', '.join(EDITIONS)}")
    return EDITIONS[name]
