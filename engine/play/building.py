"""Connecting cities."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.codes import IllegalMove, Json
from engine.moves import Build
from engine.play import plant_market, trust
from engine.routes import Routes
from engine.rules import SLOT_COSTS
from engine.state import Position, State


class Connection(NamedTuple):
    city: str
    cost: int
    slot_cost: int
    route_cost: int
    route: tuple[str, ...]  # from the network to the city, both ends included

    def to_json(self) -> Json:
        return dict(zip(self._fields, self, strict=True), route=list(self.route))


def obstacle(position: Position, network: Sequence[str], city: str) -> IllegalMove | None:
    """Why this network cannot be extended to this city, money aside."""
    if city not in position.houses:
        return trust.off_the_board(position, city)
    if city in network:
        return IllegalMove("city_already_connected", {"city": city})
    if len(position.houses[city]) >= position.step:
        return IllegalMove("city_full", {"city": city, "step": position.step})
    if not network and position.houses[city] and not all(position.houses.values()):
        return IllegalMove("first_city_not_empty", {"city": city})
    if len(network) == position.rules.city_limit:
        return IllegalMove("too_many_cities", {"limit": position.rules.city_limit})
    return None


def connections(
    position: Position, routes: Routes, network: Sequence[str], cities: Iterable[str]
) -> list[Connection]:
    """What these cities cost in this order. Raises IllegalMove, but not for money."""
    network, made = list(network), []
    for city in cities:
        if error := obstacle(position, network, city):
            raise error
        slot = SLOT_COSTS[len(position.houses[city])]
        route_cost, route = routes.cheapest(network, city)
        made.append(Connection(city, slot + route_cost, slot, route_cost, route))
        network.append(city)
    return made


def build(state: State, move: Build) -> None:
    player = state.players[move.seat]
    made = connections(state, state.setup.routes, player.cities, move.cities)
    cost = sum(each.cost for each in made)
    player.check_money(cost)
    player.money -= cost
    player.cities += tuple(move.cities)
    state.largest_network = max(state.largest_network, len(player.cities))
    state.houses = {**state.houses, **{c: (*state.houses[c], move.seat) for c in move.cities}}
    facts = {"cost": cost, "network": len(player.cities), "money": player.money}
    state.emit("cities_built", seat=move.seat, cities=[each.to_json() for each in made], **facts)
    if state.trust:
        trust.block(state, state.trust, move.cities)
    plant_market.remove_too_low(state)
