"""Dealing a new game from a seed."""

from collections.abc import Iterable
from itertools import combinations

from engine.components import Components
from engine.editions import edition_named
from engine.rules import SEATS, Rules
from engine.sets.loading import standard_components
from engine.sets.validation import check_components
from engine.setup import Setup, adjoin, check_setup, fuel_cards_in_play
from engine.shuffle import digest, shuffled


def deal(
    edition: str,
    map: str | None,
    players: int,
    seed: str,
    variants: Iterable[str] = (),
    regions: Iterable[str] | None = None,
    components: Components | None = None,
    *,
    hidden_money: bool = False,
    turn_order: Iterable[str] | None = None,
    pile_seed: str | None = None,
    salt: str = "",
) -> Setup:
    """Regions and turn order are drawn by lot unless given. Raises SetupError.

    Tables with one `pile_seed` draw their cards in one order, less what each puts away.
    """
    described = edition_named(edition)
    map = described.map_named(map)
    variants = tuple(sorted(set(variants)))
    described.check(players, variants)
    rules = described.rules(map, players, variants)
    if components is None:
        components = standard_components(edition, map)
    else:
        check_components(components, edition)
    seats = SEATS[:players]
    chosen = {"regions": _spelled(components, regions or ()), "turn_order": tuple(turn_order or ())}
    card_seed = seed if pile_seed is None else pile_seed
    market, pile, removed = deal_plants(components, rules, card_seed)
    setup = Setup(
        edition=edition,
        map=map,
        seats=seats,
        turn_order=chosen["turn_order"] or shuffled(seats, seed, "turn order"),
        components=components,
        regions=chosen["regions"] or regions_by_lot(components, rules.regions, seed),
        variants=variants,
        hidden_money=hidden_money,
        by_lot=tuple(key for key, given in chosen.items() if not given),
        market=market,
        pile=pile,
        removed=removed,
        fuel_pile=shuffled(fuel_cards_in_play(components, players), card_seed, "fuel"),
        seed=seed,
        pile_seed=pile_seed,
        salt=salt,
    )
    check_setup(setup)
    return setup


def _spelled(components: Components, regions: Iterable[str]) -> tuple[str, ...]:
    known = {name.casefold(): name for name in components.regions}
    return tuple(known.get(name.strip().casefold(), name) for name in regions)


def region_choices(components: Components, count: int) -> list[tuple[str, ...]]:
    """Every set of so many regions that adjoin."""
    choices = combinations(components.regions, count) if count else ()
    return [regions for regions in choices if adjoin(components, regions)]


def regions_by_lot(components: Components, count: int, seed: str) -> tuple[str, ...]:
    """Every adjoining choice is equally likely."""
    if not count:
        return ()
    choices = combinations(components.regions, count)
    drawn = sorted(choices, key=lambda regions: digest(seed, "regions", *regions))
    return next(regions for regions in drawn if adjoin(components, regions))


def deal_plants(
    components: Components, rules: Rules, seed: str
) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
    """The market, the pile and the plants put away."""
    plants = components.plant
    if rules.backs_differ:
        dark = [label for label, plant in plants.items() if plant.back == "dark"]
        opening = list(shuffled(dark, seed, "market"))
    else:
        opening = sorted(plants, key=lambda label: plants[label].number)
    market = sorted(opening[: rules.market_size], key=lambda label: plants[label].number)
    top = [rules.top_plant] if rules.top_plant else []
    if rules.dark_on_top:
        top = [opening[rules.market_size]]
    rest = shuffled(plants.keys() - {*market, *top}, seed, "removed")
    removed: list[str] = []
    for back, count in rules.removed:
        removed += [label for label in rest if plants[label].back == back][:count]
    pile = (*top, *shuffled(set(rest) - set(removed), seed, "pile"), rules.last_card)
    return tuple(market), pile, tuple(label for label in plants if label in removed)
