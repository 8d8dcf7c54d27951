"""Planning a building turn."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.codes import IllegalMove
from engine.moves import Build
from engine.play import building, trust
from engine.play.building import Connection
from engine.rules import SLOT_COSTS
from engine.view import View


class BuildPlan(NamedTuple):
    seat: str
    connections: tuple[Connection, ...]

    @property
    def cities(self) -> tuple[str, ...]:
        return tuple(each.city for each in self.connections)

    @property
    def cost(self) -> int:
        return sum(each.cost for each in self.connections)

    @property
    def move(self) -> Build:
        return Build(self.seat, self.cities)


def city_obstacle(view: View, seat: str, city: str) -> IllegalMove | None:
    """Why the seat cannot build this city next, money aside."""
    return building.obstacle(view, view.players[seat].cities, city)


def city_costs(view: View, seat: str) -> list[Connection]:
    """Every city that the seat could build next, cheapest first and then by the alphabet."""
    network = view.players[seat].cities
    free = (city for city in _open_cities(view, network) if not city_obstacle(view, seat, city))
    found = (building.connections(view, view.routes, network, [city])[0] for city in free)
    return sorted(found, key=lambda each: each.cost)


def plan_build(view: View, seat: str, cities: Iterable[str]) -> BuildPlan:
    """These cities in their cheapest order. Raises IllegalMove, but not for money."""
    network, wanted = view.players[seat].cities, list(dict.fromkeys(cities))
    for city in wanted:
        if city not in view.houses:
            raise trust.off_the_board(view, city)
    left = [city for city in view.routes.cities if city in wanted]
    order: list[str] = []
    if left and not network:
        order.append(min(left, key=lambda first: bool(view.houses[first])))
    start = (*network, *order)
    costs = {city: _route_cost(view, start, city) for city in left if city not in order}
    while costs:
        # Always joining the nearest city gives a minimum spanning tree.
        order.append(min(costs, key=costs.__getitem__))
        del costs[order[-1]]
        near = view.routes.distances(order[-1])
        costs = {city: min(cost, near[city]) for city, cost in costs.items()}
    return BuildPlan(seat, tuple(building.connections(view, view.routes, network, order)))


def cheapest_cities(
    view: View, seat: str, count: int, budget: int | None = None, also: Iterable[str] = ()
) -> BuildPlan:
    """The cities in `also`, and up to `count` more: as many as the budget pays for, cheaply.

    Each city is tried as the first, and followed by the cheapest, one at a time.
    """
    base = plan_build(view, seat, also)
    network = (*view.players[seat].cities, *base.cities)
    cash = view.money(seat)
    money = (cash if budget is None else min(budget, cash)) - base.cost
    if view.rules.city_limit is not None:
        count = min(count, view.rules.city_limit - len(network))
    slots = {city: SLOT_COSTS[len(view.houses[city])] for city in _open_cities(view, network)}
    costs = {city: slot + _route_cost(view, network, city) for city, slot in slots.items()}
    best, best_cost = list[str](), 0
    for first in sorted(costs, key=costs.__getitem__):
        limit = money if len(best) < count else best_cost - 1
        if count < 1 or costs[first] + SLOT_COSTS[0] * max(0, len(best) - 1) > limit:
            break
        if network or not building.obstacle(view, network, first):
            others = costs if network else {}
            chosen, cost = _grow(view, slots, others, first, costs[first], count, limit)
            if (len(chosen), -cost) > (len(best), -best_cost):
                best, best_cost = chosen, cost
    return plan_build(view, seat, (*base.cities, *best))


def trust_sites(view: View) -> list[str]:
    """Where the next of the Trust's first generators may go, by the alphabet."""
    return trust.sites(view, view.routes)


def _grow(
    view: View,
    slots: dict[str, int],
    costs: dict[str, int],
    first: str,
    cost: int,
    count: int,
    limit: int,
) -> tuple[list[str], int]:
    chosen = [first]
    costs = costs or dict.fromkeys(slots, limit + 1)
    while len(chosen) < count:
        last = chosen[-1]
        near = view.routes.distances(last)
        costs = {c: min(known, slots[c] + near[c]) for c, known in costs.items() if c != last}
        city = min(costs, key=costs.__getitem__, default=None)
        if city is None or cost + costs[city] > limit:
            break
        chosen.append(city)
        cost += costs[city]
    return chosen, cost


def _open_cities(view: View, network: Sequence[str]) -> list[str]:
    houses = view.houses
    return [c for c in view.routes.cities if len(houses[c]) < view.step and c not in network]


def _route_cost(view: View, network: Sequence[str], city: str) -> int:
    return min(map(view.routes.distances(city).__getitem__, network), default=0)
