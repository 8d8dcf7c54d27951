"""Plain words about running plants. Plants, fuel and cities each narrow down what can be meant."""

from collections import Counter
from dataclasses import dataclass, field

from engine import PowerPlan, View, best_power, plan_power, storage
from pbem.orders.language import Line, Nothing, PlantRun, Power, PowerMax
from pbem.orders.plain.auction import fitting_plants
from pbem.orders.plain.passage import Passage, as_figures
from pbem.orders.plain.terms import Terms, joined, tagged

_DESCRIBED = ("kind", "output", "lowest", "biggest")


@dataclass
class _Said:
    plants: list[str] = field(default_factory=list)
    fuel: dict[str, dict[str, int]] = field(default_factory=dict)  # by the plant before, or ""


def _burned(terms: Terms) -> Terms:
    count = tagged(terms, "num")
    return [joined(terms, "burned", f"{count[0].value if count else 0} {terms[-1].value}")]


def read_power(passage: Passage) -> list[list[Line]]:
    after = passage.situation.rehearsal(passage.earlier).desk
    view, seat = after.view, after.seat

    def all_of(terms: Terms) -> Terms:
        """`all six` are the plants if there are so many, and else cities."""
        if terms[-1].number == len(view.players[seat].plants):
            return [
                joined(terms, tag, "", terms[-1].number == len(view.players[seat].cities))
                for tag in ("all", "plant")
            ]
        return [joined(terms, "cities")]

    spared = passage.set_negated_aside("plant_no|num|kind|lowest|biggest|fuel")
    passage.rewrite(
        ("keep (i|the|num|fuel|fuels|and|comma|idle|kind|plant_no)+ | fuel keep i?", "saved"),
        ("all (i|the)* num (?=city)", "num"),
        ("all (i|the)* num (?!plant|kind|fuel|the)", all_of),
        ("(?<=all) (i|the)* num (the|plant)* | (i|the)+ num (?=plant)", "plant"),
        ("(?<=plant_no|num|kind) on (?=comma|and|$)", ""),
        ("(limit|num) city | (?<=city) colon num", "cities"),
        ("(?<!plant_no) num unit? fuel | (?<=plant_no) num unit? fuel | fuel", _burned),
        ("(at|income) num money? | num money", "figure"),
    )
    exact = [term.line for term in passage.take("line") if term.line]
    saved = passage.take("saved")
    said = _named(passage, view, seat)
    cities = passage.take("cities")
    best = best_power(view, seat)
    readings: list[Line]
    if spared and (passage.take("others") or any(x.has("all .* not") for x in passage.clauses)):
        readings = _all_but(passage, view, seat, spared)
        if said.plants or said.fuel:
            passage.guess()
            said.plants = [run.plant for x in readings if isinstance(x, Power) for run in x.runs]
            readings = _by_plants(passage, view, seat, said)
    elif said.plants or said.fuel:
        if said.plants and passage.has("all plant"):  # `all three, the hybrid on oil`
            said.plants = [plant.label for plant in view.players[seat].plants]
            passage.guess(passage.take("all"))
        readings = _by_plants(passage, view, seat, said)
        passage.figures += [term.as_tag("figure") for term in cities]
    elif spared and passage.has("not|none|idle|off") and not passage.has("plant_no|num"):
        passage.guess()
        readings = [Nothing("power")]
    elif spared and (passage.take("all") or not cities):
        readings = _all_but(passage, view, seat, spared)
    elif cities:
        passage.take("all")
        readings = _by_cities(passage, view, best, cities[0].number)
    else:
        readings = _by_extent(passage, view, best, bool(exact))
    if spared and exact:  # `power 8 15`, and then "leave the 8 out"
        idle = {term.value for term in spared}
        runs = [x.plant for line in exact if isinstance(line, Power) for x in line.runs]
        exact, readings = [], [_line([x for x in runs if x not in idle], {})]
        passage.guess()
    if saved or (spared and (said.plants or said.fuel)):
        named = {term.value for term in spared}
        passage.guessed += saved + (spared if named & set(said.plants) or not named - {""} else [])
    as_figures(passage)
    passage.finish("power", "run", "burn", "plant", "city", "instead", "open", "unit", "income")
    return [[*exact, line] for line in readings] or [exact]


def _named(passage: Passage, view: View, seat: str) -> _Said:
    said, plants = _Said(), view.players[seat].plants
    owned = [plant.label for plant in plants]
    terms = passage.take("plant_no", "num", "burned", *_DESCRIBED)
    if corrections := passage.take("correct"):
        passage.guess(corrections)
        terms = [
            x for x in terms if (x.part, x.start) > (corrections[-1].part, corrections[-1].start)
        ]
    last = ""
    for at, term in enumerate(terms):
        label = passage.situation.labelled(term.value, owned)
        if term.tag == "burned":
            count, fuel = term.value.split()
            ahead = [x.value for x in terms[at + 1 : at + 2] if x.value in owned]
            for_next = ahead and passage.has("burned (to|at|on) (plant_no|num)")
            mix = said.fuel.setdefault(ahead[0] if for_next else last, {})
            mix[fuel] = mix.get(fuel, 0) + int(count.rstrip("abcdefgh"))
        elif term.tag in _DESCRIBED:
            if at + 1 < len(terms) and terms[at + 1].tag == "kind" and term.tag != "kind":
                continue
            before = [one for one in terms[max(0, at - 1) : at] if one.tag in _DESCRIBED[1:]]
            fitting = [plant.label for plant in fitting_plants([*before, term], plants)]
            if len(fitting) != 1 and not (fitting and passage.has("both|all")):
                passage.guess([term])
            said.plants += fitting
            last = fitting[0] if len(fitting) == 1 else ""
        elif label or (
            term.tag == "plant_no"
            and not said.plants
            and passage.has("power")
            and not passage.has("not|none")
        ):
            said.plants.append(last := label or term.value)
        elif (
            len(tagged(terms, "num", "plant_no")) == 1
            and passage.has("power")
            and not passage.has("not|none")
        ):
            passage.terms.append(term.as_tag("cities"))
        else:
            passage.figures.append(term.as_tag("figure"))
    said.plants = list(dict.fromkeys(said.plants))
    passage.take(*(("both",) if len(said.plants) == 2 else ()))
    return said


def _by_plants(passage: Passage, view: View, seat: str, said: _Said) -> list[Line]:
    """Fuel that the named plants do not burn stands for the plants that do."""
    player = view.players[seat]
    stated = Counter[str]()
    for mix in said.fuel.values():
        stated.update(mix)
    fuels = {fuel for mix in said.fuel.values() for fuel in mix}
    named = [plant for plant in player.plants if plant.label in said.plants]
    mixes: dict[str, dict[str, int]] = {}
    for plant in (plant for plant in named if plant.fuel == "hybrid"):
        mix = said.fuel.get(plant.label) or said.fuel.get("", {})
        mix = {fuel: n for fuel, n in mix.items() if fuel in view.rules.hybrid}
        if list(mix.values()).count(0) == 1:  # a fuel without an amount makes up the rest
            mix = {fuel: n or plant.burns - sum(mix.values()) for fuel, n in mix.items()}
        mixes |= {plant.label: mix} if view.rules.is_one_run(plant, mix) else {}
        if mix and (plant.label not in mixes or (plant.label not in said.fuel and len(named) > 1)):
            passage.guess()
    as_named = _line(said.plants, mixes)
    burnable = {fuel for plant in named for fuel in view.rules.fuels_of(plant)}
    if said.plants and fuels <= burnable:
        plan = plan_power(view, seat, said.plants, mixes)
        if plan and any(plan.fuel.get(fuel, 0) < (stated[fuel] or 1) for fuel in fuels):
            passage.guess()
        if len(said.plants) == 1 and passage.has("power") and not passage.has("run|burn"):
            bare = not any(clause.has("plant_no|kind") for clause in passage.clauses)
            return [as_named, *other_reading(view, seat, as_named)] if bare else [as_named]
        return [as_named]
    plans = [
        plan
        for plan in _plans(view, seat)
        if set(said.plants) <= {run.plant for run in plan.runs}
        and all(
            plan.fuel.get(fuel, 0) == (stated[fuel] or plan.fuel.get(fuel) or -1) for fuel in fuels
        )
        and {fuel for fuel, units in plan.fuel.items() if units} <= fuels | burnable
    ]
    plans = [plan for plan in plans if plan.income == max(one.income for one in plans)]
    uncounted = [fuel for fuel in fuels - burnable if not stated[fuel]]
    shared = any(sum(x in view.rules.fuels_of(p) for p in player.plants) > 1 for x in uncounted)
    if shared or len({frozenset(plan.fuel.items()) for plan in plans}) != 1:
        passage.guess()
    return [_of_plan(view, plan) for plan in plans[:1]] or ([as_named] if said.plants else [])


def other_reading(view: View, seat: str, line: Line) -> list[Line]:
    """`power 3` may count cities. That matters if it would come to something else."""
    if not (isinstance(line, Power) and len(line.runs) == 1 and not line.runs[0].mix):
        return []
    label, best = line.runs[0].plant, best_power(view, seat)
    counts = (best.cities, len(view.players[seat].cities)) if view.rules.has_board else ()
    plan = plan_power(view, seat, [label])
    differs = plan is None or plan.income != best.income
    return [PowerMax()] if differs and label in map(str, counts) else []


def _plans(view: View, seat: str) -> list[PowerPlan]:
    """Every way to run the seat's plants, those with the most plants first."""
    first, second = view.rules.hybrid
    plans = []
    for some in sorted(storage.subsets(view.players[seat].plants), key=len, reverse=True):
        hybrids = [plant for plant in some if plant.fuel == "hybrid"]
        for share in range(sum(plant.burns for plant in hybrids) + 1):
            mixes = {}
            for plant in hybrids:
                part = min(share, plant.burns)
                share -= part
                mixes[plant.label] = {first: part, second: plant.burns - part}
            plans.append(plan_power(view, seat, [plant.label for plant in some], mixes))
    return [plan for plan in plans if plan and plan.runs]


def _line(plants: list[str], mixes: dict[str, dict[str, int]]) -> Power:
    mixed = ((label, mixes.get(label, {}).items()) for label in plants)
    return Power(tuple(PlantRun(x, tuple((f, n) for f, n in mix if n)) for x, mix in mixed))


def _of_plan(view: View, plan: PowerPlan) -> Power:
    hybrids = (run for run in plan.runs if view.components.plant[run.plant].fuel == "hybrid")
    return _line([run.plant for run in plan.runs], {run.plant: dict(run.fuel) for run in hybrids})


def _all_but(passage: Passage, view: View, seat: str, spared: Terms) -> list[Line]:
    plants = view.players[seat].plants
    idle = {term.value for term in tagged(spared, "plant_no", "num")}
    described = tagged(spared, *_DESCRIBED, "fuel")
    idle |= {plant.label for plant in fitting_plants(described, plants)} if described else set()
    running = [plant.label for plant in plants if plant.label not in idle]
    if len(running) != len(plants) - 1 or not any(x.has("all") for x in passage.clauses):
        passage.guess()
    return [_line(running, {})] if 0 < len(running) < len(plants) else []


def _by_cities(passage: Passage, view: View, best: PowerPlan, count: int) -> list[Line]:
    if count == 0:
        return [Nothing("power")]
    if count == best.cities:
        return [PowerMax()]
    passage.guess()
    plans = [plan for plan in _plans(view, best.seat) if plan.cities == count]
    plans.sort(key=lambda plan: sum(plan.fuel.values()))
    return [_of_plan(view, plan) for plan in plans[:1]] or [PowerMax()]


def _by_extent(passage: Passage, view: View, best: PowerPlan, ordered: bool) -> list[Line]:
    """All, the most, or nothing."""
    if not ordered and passage.declines():
        if passage.situation.phase != "power" and not passage.has("power"):
            passage.guess()
        return [Nothing("power")]
    owned = [plant.label for plant in view.players[best.seat].plants]
    most, every = passage.take("most", "max"), passage.take("all", "both")
    passage.take("free")
    of_plants = passage.has("plant") and not passage.has("city")
    if ordered or not (most or every or passage.has("power")):
        return []
    if not (most or every or (of_plants and len(owned) == 1)):
        passage.guess()
    each = plan_power(view, best.seat, owned)
    if every and not of_plants and passage.situation.phase != "power" and not passage.has("city"):
        passage.guess(every)  # what the plants can burn by then is not known yet
    if most or each is None or not (of_plants or passage.has("run|burn")):
        return [PowerMax()]
    if of_plants:
        return [_line(owned, {})]
    # To run everything may burn more than the most cities need.
    same = each.fuel == best.fuel
    readings: list[Line] = [_line(owned, {}), PowerMax()]
    return (
        [PowerMax()]
        if same
        else readings[:: 1 if view.phase == "power" and not passage.earlier else -1]
    )
