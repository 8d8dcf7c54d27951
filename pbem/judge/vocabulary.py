"""The names that orders in one game may use."""

from pbem.judge.sitting import Sitting
from pbem.orders.language import Vocabulary


def vocabulary_of(sitting: Sitting) -> Vocabulary:
    players = tuple(sitting.names.values())
    if not sitting.game.table:
        return Vocabulary(players=players)
    view = sitting.table.game.view()
    return Vocabulary(
        cities=tuple(city.name for city in view.components.cities),
        in_play=tuple(view.houses),
        fuels=tuple(view.rules.fuels),
        players=players,
    )
