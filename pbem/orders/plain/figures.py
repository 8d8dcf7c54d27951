"""A price or sum that the writer states is a check on the reading."""

from collections.abc import Iterator, Sequence

from engine import Connection, plan_build
from pbem.orders.language import Line
from pbem.orders.plain.situation import Situation
from pbem.orders.plain.terms import Terms
from pbem.orders.preview.forecasting import Rehearsal, powered
from pbem.orders.seat_context import SeatContext


def unexplained(situation: Situation, lines: Sequence[Line], figures: Terms) -> Terms:
    if not figures:
        return []
    rehearsal = situation.rehearsal(lines)
    turns = rehearsal.turns.values()
    costs = {*_costs(rehearsal), rehearsal.price, situation.context.cash - rehearsal.desk.cash}
    cash = {situation.context.cash, rehearsal.desk.cash, *(turn.after.cash for turn in turns)}
    known = {"cost": costs, "cash_figure": cash, "figure": {*costs, *cash, *_others(rehearsal)}}
    return [term for term in figures if term.number not in known[term.tag]]


def _costs(rehearsal: Rehearsal) -> Iterator[int]:
    total = 0
    for phase, turn in rehearsal.turns.items():
        spent = abs(turn.before.cash - turn.after.cash)
        total += 0 if phase == "power" else spent
        yield from (spent, total)
        view = turn.before.view
        for fuel, units in turn.plan.facts.get("fuel", {}).items():
            yield sum(lot.price for lot in view.offers[fuel][:units])
        if phase == "build":
            yield from (one.cost for one in _connections(turn.before, turn.plan.facts["cities"]))


def _others(rehearsal: Rehearsal) -> Iterator[int]:
    """What a writer may mention on the way: single prices, plants, and numbers of cities."""
    player = rehearsal.desk.view.players[rehearsal.desk.seat]
    yield from (len(player.cities), *(plant.number for plant in player.plants))
    for phase, turn in rehearsal.turns.items():
        view = turn.before.view
        for fuel, units in turn.plan.facts.get("fuel", {}).items():
            yield from (lot.price for lot in view.offers[fuel][:units])
        if phase == "build":
            for one in _connections(turn.before, turn.plan.facts["cities"]):
                yield from (one.slot_cost, one.cost - one.slot_cost)
        elif phase == "power":
            yield powered(turn)
            yield from (view.components.plant[x].output for x in turn.plan.facts["plants"])


def _connections(context: SeatContext, cities: list[str]) -> list[Connection]:
    """In the cheapest order, and each as if it were built alone."""
    groups = [cities, *([city] for city in cities)]
    return [
        one for some in groups for one in plan_build(context.view, context.seat, some).connections
    ]
