"""A sheet's building lines, played against a board."""

from collections.abc import Sequence

from engine import BuildPlan, IllegalMove, cheapest_cities, city_costs, plan_build
from pbem.orders.language import Build, BuildCheapest, Line
from pbem.orders.notes import note
from pbem.orders.phases.plans import PhasePlan
from pbem.orders.seat_context import SeatContext

_OBSTACLES = {
    "city_already_connected": "yours",
    "city_full": "taken",
    "first_city_not_empty": "taken",
    "too_many_cities": "limit",
}


def plan(desk: SeatContext, lines: Sequence[Line]) -> PhasePlan:
    """Earlier entries have first call on the money; the set is built in its cheapest order."""
    named_first = sorted(lines, key=lambda line: isinstance(line, BuildCheapest))
    made = _plan(desk, named_first)
    # While there is money for all, `build cheapest` must not use up a city that is named after it.
    if named_first == list(lines) or not (made.short or made.capped):
        return made
    return _plan(desk, lines)


def _plan(desk: SeatContext, lines: Sequence[Line]) -> PhasePlan:
    cities = BuildPlan(desk.seat, ())
    made = PhasePlan(cities.move, {})
    for line in lines:
        before = cities
        match line:
            case Build():
                cities = _named(desk, cities, line, made)
            case BuildCheapest():
                cities = _cheapest(desk, cities, line, made)
            case _:
                continue
        added = [city for city in cities.cities if city not in before.cities]
        made.parts.append((line, {"cities": added, "cost": cities.cost - before.cost}))
    made.move, made.facts = cities.move, {"cities": list(cities.cities), "cost": cities.cost}
    return made


def _with(desk: SeatContext, cities: BuildPlan, more: Sequence[str]) -> BuildPlan | str:
    """The plan with these cities added, or why that cannot be."""
    together = (*cities.cities, *more)
    if len(set(together)) < len(together):
        return "yours"
    try:
        extended = plan_build(desk.view, desk.seat, together)
    except IllegalMove as error:
        return _OBSTACLES.get(error.code, "unreachable")
    if extended.cost > desk.budget("build"):
        return "money" if extended.cost > desk.cash else "keep"
    return extended


def _named(desk: SeatContext, cities: BuildPlan, line: Build, made: PhasePlan) -> BuildPlan:
    # A later entry can make an earlier one possible, as a stepping stone or an empty first city.
    whole = _with(desk, cities, [entry[0] for entry in line.entries])
    if isinstance(whole, BuildPlan):
        return whole
    picked = {c for x, part in made.parts if isinstance(x, BuildCheapest) for c in part["cities"]}
    for entry in (entry for entry in line.entries if entry[0] not in picked):
        causes = []
        for city in entry:
            tried = _with(desk, cities, [city])
            if isinstance(tried, BuildPlan):
                cities = tried
                break
            causes.append(tried)
        else:
            made.short.append(note("short_city", line=line.text, cities=list(entry), causes=causes))
    return cities


def _cheapest(
    desk: SeatContext, cities: BuildPlan, line: BuildCheapest, made: PhasePlan
) -> BuildPlan:
    view, seat = desk.view, desk.seat
    if made.capped:
        # An earlier `build cheapest` has already taken all that can be had.
        facts = made.capped[0].facts | {"line": line.text, "wanted": line.count, "got": 0}
        made.capped.append(note("short_cheapest", **facts))
        return cities
    extended = cheapest_cities(view, seat, line.count, desk.budget("build"), cities.cities)
    got = len(extended.cities) - len(cities.cities)
    if got < line.count:
        if len(view.players[seat].cities) + len(extended.cities) == view.rules.city_limit:
            cause = "limit"
        elif all(each.city in extended.cities for each in city_costs(view, seat)):
            cause = "taken"
        else:
            cause = desk.money_cause("build")
        facts = {"wanted": line.count, "got": got, "cause": cause}
        made.capped.append(note("short_cheapest", line=line.text, **facts))
    return extended
