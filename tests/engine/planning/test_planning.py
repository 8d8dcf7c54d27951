"""The planning helpers, against worked cases and against brute force."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations, permutations, product
from math import inf

import pytest

from engine import (
    Basket,
    Build,
    Buy,
    Game,
    IllegalMove,
    Lot,
    Run,
    after_move,
    after_winning,
    best_power,
    cheapest_cities,
    city_costs,
    deal,
    missing_fuel,
    plan_build,
    plan_power,
)
from tests.engine.positions import WEST, at, card_plant, give, lay_columns, snapshot, start
from tests.support.random_play import random_moves


def test_a_basket_buys_the_cheaper_of_two_fuels_unit_by_unit_and_coal_at_a_tie():
    game = at("fuel")
    game.state.fuel_market = {**game.state.fuel_market, "coal": 17, "oil": 19}
    give(game, "C", "46")
    basket = Basket(game.view(), "C")
    assert basket.add(("oil", "coal"), 4) == 4
    assert (basket.fuel, basket.cost, basket.shortfall) == ({"coal": 2, "oil": 2}, 11, None)


@pytest.mark.parametrize(
    ("fuel", "units", "max_price", "budget", "got", "why"),
    [
        ("coal", 4, None, None, 4, None),
        ("coal", 10**9, None, None, 6, "storage"),
        ("coal", 4, 1, None, 3, "price"),
        ("coal", 6, None, 6, 4, "money"),
        ("uranium", 3, None, None, 2, "market"),
        ("oil", 1, None, None, 0, "storage"),
        ("gas", 1, None, None, 0, "storage"),
    ],
)
def test_a_basket_says_why_it_fell_short(fuel, units, max_price, budget, got, why):
    game = at("fuel")
    give(game, "C", "8 11 17")
    basket = Basket(game.view(), "C", budget)
    assert (basket.add(fuel, units, max_price), basket.shortfall) == (got, why)


def test_a_basket_takes_the_cheapest_cards_that_give_the_units():
    game = at("fuel", "cards")
    give(game, "C", [card_plant(9, "coal", 3)])
    lay_columns(game, one="coal 1", two="coal 1", three="coal 3")
    basket = Basket(game.view(), "C")
    assert (basket.add("coal", 3), basket.lots) == (3, (Lot("coal", 3, 3),))
    assert not basket.take(Lot("coal", 3, 3))


def test_refuel_is_all_or_nothing_and_refuel_best_does_what_it_can():
    game = at("fuel")
    give(game, "C", "4 11 15", money=10)
    basket = Basket(game.view(), "C")
    assert (basket.refuel(), basket.shortfall, basket.lots) == (False, "money", ())
    assert missing_fuel(game.view(), "C") == {"coal": 4, "uranium": 1}
    enough = basket.copy()
    assert (enough.refuel_best(cities=2), enough.fuel) == (2, {"coal": 2})
    assert (basket.refuel_best(), basket.fuel) == (4, {"coal": 4})


def positions(edition, kind, count=12):
    """Views of seeded random games, at decisions of one kind."""
    found = []
    for seed in range(2):
        game = Game(deal(edition, None, 4, str(seed)))
        views = [game.view() for _ in random_moves(game, seed) if game.phase in ("fuel", "build")]
        found += [view for view in views if view.pending and view.pending.kind == kind][::2]
    assert len(found) >= count
    return found[:: len(found) // count]


def legal_purchases(view, seat):
    if not view.rules.has_fuel_cards:
        ranges = [range(Basket(view, seat).room(fuel) + 1) for fuel in view.rules.fuels]
        moves = [Buy(seat, dict(zip(view.rules.fuels, n, strict=True))) for n in product(*ranges)]
    else:
        lots = [
            lot for f, lots in view.offers.items() for lot in lots if Basket(view, seat).room(f)
        ]
        moves = [Buy(seat, cards=some) for n in range(4) for some in combinations(lots, n)]
    for move in moves[:400]:
        with suppress(IllegalMove):
            yield after_move(view, move)


@pytest.mark.parametrize("edition", ["original", "card"])
def test_no_purchase_refuels_more_cheaply_than_refuel(edition):
    compared = 0
    for view in positions(edition, "buy", 12):
        seat = view.pending.seat
        basket = Basket(view, seat)
        done = basket.refuel()
        assert not done or not missing_fuel(after_move(view, basket.move), seat)
        for after in legal_purchases(view, seat):
            if not missing_fuel(after, seat):
                assert done and basket.cost <= view.money(seat) - after.money(seat)
                compared += 1
    assert compared > 50


def test_no_order_of_cities_is_cheaper_than_the_planned_one():
    for view in positions("original", "build"):
        seat = view.pending.seat
        rich = replace(view, players={**view.players, seat: replace(view.players[seat], money=999)})
        cities = [each.city for each in city_costs(view, seat)][::2][:4]
        left = [after_move(rich, Build(seat, order)).money(seat) for order in permutations(cities)]
        assert plan_build(view, seat, cities).cost == 999 - max(left)


def test_no_pair_of_cities_is_cheaper_than_the_cheapest_two():
    for view in positions("deluxe", "build", 12):
        seat = view.pending.seat
        pairs = combinations([each.city for each in city_costs(view, seat)], 2)
        cheapest = min((plan_build(view, seat, pair).cost for pair in pairs), default=inf)
        plan = cheapest_cities(view, seat, 2)
        assert plan.cost == cheapest if cheapest <= view.money(seat) else len(plan.cities) < 2


def test_without_a_network_the_cheapest_cities_start_where_the_set_is_cheapest():
    view = at("build", regions=WEST).view()
    assert cheapest_cities(view, "C", 3).cities == ("Duisburg", "Essen", "Düsseldorf")
    assert cheapest_cities(view, "C", 3, budget=19).cities == ("Aachen",)
    assert cheapest_cities(view, "C", 1, also=["Kiel"]).cities == ("Flensburg", "Kiel")


def test_power_max_burns_the_fuel_that_is_cheapest_to_replace_and_no_more():
    game = at("power")
    give(game, "A", "11 12 13", cities=3, coal=2, oil=2, uranium=1)
    plan = best_power(game.view(), "A")
    assert (plan.runs, plan.income) == ((Run("12", {"coal": 2}), Run("13", {})), 44)
    game.state.fuel_market = {**game.state.fuel_market, "coal": 0}
    assert best_power(game.view(), "A").fuel == {"oil": 2}


def test_a_power_plan_keeps_a_given_mix_and_is_none_if_it_cannot_be_run():
    game = at("power")
    give(game, "A", "4 5", cities=2, coal=3, oil=2)
    view = game.view()
    assert plan_power(view, "A", ["4", "5"]).fuel == {"coal": 3, "oil": 1}
    assert plan_power(view, "A", ["4", "5"], {"5": {"oil": 2}}).fuel == {"coal": 2, "oil": 2}
    for plants, mixes in [
        (["4", "5"], {"5": {"coal": 2}}),
        (["6"], {}),
        (["5"], {"5": {"oil": 1}}),
    ]:
        assert plan_power(view, "A", plants, mixes) is None


def test_looking_ahead_changes_neither_the_game_nor_the_view():
    game = start(regions=WEST, hidden_money=True)
    view, before = game.view("B"), snapshot(game)
    ahead = after_winning(view, "B", "10", 12)
    for move in (Buy("B", {"coal": 2}), Build("B", ("Essen",))):
        ahead = after_move(ahead, move)
    ahead = after_move(ahead, best_power(ahead, "B").move)
    assert (ahead.money("B"), ahead.players["A"].money) == (50 - 12 - 2 - 10 + 22, None)
    assert (view, snapshot(game)) == (game.view("B"), before)
