"""The names that orders in one game may use."""

from pbem.judge.sitting import Sitting
from pbem.orders.language import Vocabulary
from pbem.orders.vocabulary import vocabulary_in


def vocabulary_of(sitting: Sitting) -> Vocabulary:
    players = tuple(sitting.names.values())
    if not sitting.game.table:
        return Vocabulary(players=players)
    return vocabulary_in(sitting.table.game.view(), players)
