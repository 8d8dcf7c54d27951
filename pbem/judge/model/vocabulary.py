"""The names that orders in one game may use."""

from pbem.judge.model.game import LoadedGame
from pbem.orders.language import Vocabulary
from pbem.orders.vocabulary import vocabulary_in


def vocabulary_of(sitting: LoadedGame) -> Vocabulary:
    players = tuple(sitting.names.values())
    if not sitting.game.table:
        return Vocabulary(players=players)
    return vocabulary_in(sitting.table.game.view(), players)
