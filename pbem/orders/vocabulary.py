"""The names that orders for one position may use."""

from engine import View
from pbem.orders.language import Vocabulary


def vocabulary_in(view: View, players: tuple[str, ...] = ()) -> Vocabulary:
    cities = tuple(city.name for city in view.components.cities)
    placing = view.phase == "setup"
    plants = tuple(view.components.plant)
    return Vocabulary(cities, tuple(view.houses), view.rules.fuels, players, (), placing, plants)
