"""What plants are worth to a player, in Elektro."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from random import Random
from typing import NamedTuple

from engine import Plant, View, must_buy_plant, storage
from pbem.orders.bots.horizon import LATE_GROWTH, rounds_left

# What a round's profit is worth a round earlier. Plants get replaced, and cash buys cities.
PATIENCE = 0.6
ROUNDS_AHEAD = 4
# The worth of one more city powered, or one more point, when the game ends.
CITY_AT_END, POINT_AT_END = 25, 10
# The share of that worth which is left for each round that the end is further off.
LASTING = 0.6
# For each city's worth of a plant that is large enough to be kept to the end.
KEEPER = 8
# How much of a plant's advantage over the next best a bot will bid away.
EAGERNESS = 0.5


class Offer(NamedTuple):
    plant: Plant
    surplus: float  # its worth, less the minimum bid
    limit: int
    scrap: Plant | None


class Appraiser:
    """Values sets of plants for one seat, at today's fuel prices."""

    def __init__(self, view: View, seat: str) -> None:
        self.view, self.player = view, view.players[seat]
        self.left = rounds_left(view)
        self.supply = {fuel: self._unit_prices(fuel) for fuel in view.rules.fuels}
        dearest = max((lot.price for lots in view.offers.values() for lot in lots), default=4)
        sold_out = [1.5 * dearest] * sum(plant.burns for plant in view.components.plants)
        self._bills = {f: [0, *accumulate([*p, *sold_out])] for f, p in self.supply.items()}
        self._runs: dict[tuple[Plant, ...], tuple[int, float, bool]] = {}

    def worth(self, plants: Sequence[Plant]) -> float:
        runs = [self._run(some) for some in storage.subsets(plants)]
        total = 0.0
        for ahead in range(min(ROUNDS_AHEAD, ceil(self.left) - 1)):
            profit = max(self._income(output, ahead) - bill for output, bill, _ in runs)
            total += PATIENCE**ahead * profit
        at_end = max(self._score(out) - bill for out, bill, fed in runs if fed or self.left > 2)
        return total + LASTING ** (self.left - 1) * at_end + self._keepers(plants)

    def best_set(self, new: Plant) -> tuple[float, Plant | None]:
        """The worth of the player's plants with this one among them, and which has to go."""
        owned = [plant for plant in self.player.plants if plant != new]
        if len(owned) < self.view.rules.plant_limit:
            return self.worth([*owned, new]), None
        options = ((self.worth([*(p for p in owned if p != old), new]), old) for old in owned)
        worth, old = max(options, key=lambda option: option[0])
        demolition = self.view.demolition
        return worth + (demolition.others if demolition else 0), old

    def fuel_bill(self, plants: Sequence[Plant]) -> float:
        """What the plants' next run will cost, with the fuel in store used first."""
        return self._bill(*storage.shortage(self.view.rules, plants, self.player.fuel))

    def _unit_prices(self, fuel: str) -> list[float]:
        """What is left when the rivals have taken half of what they lack."""
        view, lacking = self.view, 0.0
        for rival in view.players.values():
            if rival.seat != self.player.seat:
                fixed, hybrid = storage.shortage(view.rules, rival.plants, rival.fuel)
                lacking += fixed[fuel] + (hybrid / 2 if fuel in view.rules.hybrid else 0)
        prices = [lot.price / lot.units for lot in view.offers[fuel] for _ in range(lot.units)]
        return sorted(prices)[round(lacking / 2) :]

    def _bill(self, fixed: dict[str, int], hybrid: int) -> float:
        bills = self._bills
        either = (bills[f][fixed[f] + hybrid] - bills[f][fixed[f]] for f in self.view.rules.hybrid)
        return sum(bills[fuel][units] for fuel, units in fixed.items()) + min(either)

    def _run(self, plants: tuple[Plant, ...]) -> tuple[int, float, bool]:
        """The output, the cost of its fuel, and whether that fuel can be had this round."""
        if plants not in self._runs:
            rules = self.view.rules
            at_hand = {f: units + len(self.supply[f]) for f, units in self.player.fuel.items()}
            bill = self._bill(*storage.demand(rules, plants))
            fed = storage.can_run(rules, plants, at_hand)
            self._runs[plants] = storage.output(plants), bill, fed
        return self._runs[plants]

    def _cities(self, ahead: float) -> int:
        growth = LATE_GROWTH if self.left < 3 else 1.7
        cities = round(len(self.player.cities) + growth * (ahead + 1))
        return min(cities, self.view.rules.city_limit or cities)

    def _income(self, output: int, ahead: int) -> int:
        if not self.view.rules.has_board:
            return output
        return self.view.components.income(min(output, self._cities(ahead)))

    def _score(self, output: int) -> int:
        if not self.view.rules.has_board:
            return POINT_AT_END * output
        return CITY_AT_END * min(output, self._cities(self.left))

    def _keepers(self, plants: Sequence[Plant]) -> float:
        """A large plant saves buying another later on."""
        rules = self.view.rules
        if not rules.end_at:
            return 0.0
        small = rules.end_at / rules.plant_limit * 0.55
        return KEEPER * min(1.0, self.left - 1) * sum(max(0, p.output - small) for p in plants)


def offers(view: View, seat: str, luck: Random) -> list[Offer]:
    """The plants in the market that are worth their minimum bid, best first.

    In round 1 these are all that the player can pay for.
    """
    appraiser, cash = Appraiser(view, seat), view.money(seat)
    owned, compulsory = view.players[seat].plants, must_buy_plant(view, seat)
    present, found = appraiser.worth(owned), []
    for plant in view.market:
        minimum = view.minimum_bid(plant)
        if minimum > cash:
            continue
        worth, old = appraiser.best_set(plant)
        spare = cash - ceil(appraiser.fuel_bill([plant, *(p for p in owned if p != old)]))
        surplus = (worth - present) * luck.uniform(0.95, 1.05) - minimum
        if compulsory or (surplus > 0 and minimum <= spare):
            found.append(Offer(plant, surplus, max(minimum, spare), old))
    found.sort(key=lambda offer: -offer.surplus)
    return [_with_limit(view, offer, found) for offer in found]


def _with_limit(view: View, offer: Offer, found: Sequence[Offer]) -> Offer:
    """Past its limit, a bot would rather have the next best plant that is on sale."""
    others = [x.surplus for x in found if x is not offer and x.plant in view.current]
    advantage = offer.surplus - 0.8 * max(others, default=0)
    limit = view.minimum_bid(offer.plant) + max(0, round(EAGERNESS * advantage))
    return offer._replace(limit=min(limit, offer.limit))
