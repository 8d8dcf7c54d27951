"""Plain words about which plant goes, and which fuel stays."""

from pbem.orders.language import LOWEST, Line, Scrap
from pbem.orders.phases import scrapping
from pbem.orders.plain.auction import fitting_plants
from pbem.orders.plain.passage import Passage
from pbem.orders.plain.terms import has, tagged

_DESCRIBED = ("kind", "output", "lowest", "cheapest", "biggest")


def read_scrap(passage: Passage) -> list[list[Line]]:
    situation = passage.situation
    allowed = scrapping.candidates(situation.context)
    own = tuple(situation.view.components.plant[label] for label in allowed)
    spared = passage.set_negated_aside("plant_no|num|kind", also="|keep|stay")
    passage.rewrite(
        ("keep (i|the)* fuel | fuel keep", "kept_fuel"),
        ("^(i|the|take)* fuel $", "kept_fuel" if situation.kind == "keep_fuel" else "kind?"),
        ("(?<=comma) the? fuel (on|to) the? (kind|plant_no)", "filler?"),  # it moves by itself
        ("(?<=scrap) (i|the)* fuel (?=comma|and|$)", "kind?"),
    )
    exact = [term.line for term in passage.take("line") if term.line]
    keep = next((term.value for term in passage.take("kept_fuel")), None)
    kept = {term.value for term in tagged(spared, "plant_no", "num")}
    for kind in tagged(spared, "kind"):
        kept |= {plant.label for plant in fitting_plants([kind], own)}
    numbers, description = passage.take("plant_no", "num"), passage.take(*_DESCRIBED)
    plants = [label for term in numbers if (label := situation.labelled(term.value, allowed))]
    # The new plant may be named beside the old: `24 replaces 7`.
    new = [x for x in (situation.context.won, situation.running) if x]
    new += [getattr(line, "plant", "") for line in passage.earlier]
    strangers = [x for x in numbers if not situation.labelled(x.value, [*allowed, *new])]
    if numbers and not plants and passage.has("scrap"):
        plants, strangers = [numbers[0].value], []  # the table says why not
    passage.unread += strangers
    if description:
        fitting = [plant.label for plant in fitting_plants(description, own)]
        if not plants:
            by_rank = has(description, "^(lowest|cheapest)$")
            plants = [LOWEST] if by_rank else fitting
        elif plants[0] not in fitting:
            passage.guess(description)
    if kept and not (plants or exact):
        plants = [label for label in allowed if label not in kept]
        plants = plants if len(plants) <= 2 and (len(plants) == 1 or has(spared, "keep")) else []
        passage.guess()
    if passage.take("correct"):
        plants = plants[-1:]
        passage.guess()
    if kept & set(plants) or len(set(plants)) > 1 or has(spared, "scrap|drop|off"):
        passage.guess()
    passage.finish("scrap", "replace", "plant", "go", "lose", "drop", "off", "instead", "by")
    if not plants:
        return [[*exact, *([Scrap(keep=keep)] if keep else [])]]
    return [[*exact, Scrap(plant, keep)] for plant in dict.fromkeys(plants)]
