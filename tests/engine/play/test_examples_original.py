"""The worked examples of the original edition's Dutch and Swedish rulebooks."""

import pytest

from engine import Build, Buy, Power, Run, cheapest_cities, income, plan_power
from tests.engine.positions import (
    WEST,
    at,
    facts,
    finish_phase,
    give,
    labels,
    market,
    player,
    refusal,
    removed,
    start,
)


def test_plant_14_burns_two_garbage_for_two_cities_and_stores_four():
    game = at("fuel")
    give(game, "C", "14", cities=4)
    assert game.view().minimum_bid(player(game, "C").plants[0]) == 14
    assert refusal(game, Buy("C", {"garbage": 5})) == "fuel_does_not_fit"
    game.play(Buy("C", {"garbage": 4}))
    finish_phase(game)
    finish_phase(game)
    game.play(Power("A"))
    game.play(Power("B"))
    run = Run("14", {"garbage": 2})
    for garbage in (1, 4):
        half_or_double = Power("C", (Run("14", {"garbage": garbage}),))
        assert refusal(game, half_or_double) == "wrong_fuel_for_plant"
    assert refusal(game, Power("C", (run, run))) == "plant_run_twice"
    assert game.play(Power("C", (run,)))[0].facts["cities"] == 2


@pytest.mark.parametrize("mix", [{"coal": 2}, {"oil": 2}, {"coal": 1, "oil": 1}])
def test_hybrid_5_runs_on_any_mix(mix):
    game = at("power")
    give(game, "A", "5", cities=1, coal=2, oil=2)
    assert game.play(Power("A", (Run("5", mix),)))[0].facts["income"] == 22


def test_opening_markets():
    game = start()
    prices = {fuel: lots[0].price for fuel, lots in game.view().offers.items()}
    assert prices == {"coal": 1, "oil": 3, "garbage": 7, "uranium": 14}
    assert market(game) == "3 4 5 6 / 7 8 9 10"
    assert (game.setup.pile[0], game.setup.pile[-1]) == ("13", "step3")


@pytest.mark.parametrize(
    ("step", "seat", "cities", "costs"),
    [
        (1, "A", ["Duisburg"], [10]),
        (1, "A", ["Dortmund"], [12]),
        (1, "A", ["Aachen"], [21]),
        (1, "B", ["Duisburg"], [12]),
        (2, "A", ["Düsseldorf"], [17]),
        (2, "A", ["Köln"], [21]),
        (2, "A", ["Düsseldorf", "Köln"], [17, 19]),
    ],
)
def test_building_in_the_ruhr(step, seat, cities, costs):
    game = at("build", step=step, regions=WEST)
    give(game, "A", cities=["Essen", "Münster"])
    give(game, "B", cities=["Düsseldorf", "Köln"])
    game.state.waiting = (seat, "C")
    built = game.play(Build(seat, tuple(cities)))[0].facts
    assert [city["cost"] for city in built["cities"]] == costs
    assert player(game, seat).money == 50 - sum(costs)


@pytest.mark.parametrize("table", ["germany", "north-america"])
@pytest.mark.parametrize("cities", [6, 7])
def test_a_sixth_or_seventh_city_removes_plant_6_but_no_plant_that_is_owned(table, cities):
    game = at("build", table, market="6 8 9 10 11 12 13 14", pile="20 step3")
    give(game, "C", "3 4 5", cities=5, money=500)
    events = game.play(cheapest_cities(game.view(), "C", cities - 5).move)
    assert removed(events) == [("6", "too_low")]
    assert market(game) == "8 9 10 11 / 12 13 14 20"
    assert labels(player(game, "C").plants) == "3 4 5"


@pytest.mark.parametrize(("cities", "paid"), [(0, 10), (4, 54), (20, 150), (21, 150)])
def test_payout(cities, paid):
    assert income(start().view(), cities) == paid


@pytest.mark.parametrize(("plants", "cities"), [(["15", "16"], 6), (["15", "16", "19"], 7)])
def test_three_plants_of_three_power_six_or_all_seven_cities(plants, cities):
    game = at("power")
    give(game, "A", "15 16 19", cities=7, coal=2, oil=2, garbage=2)
    assert game.play(plan_power(game.view(), "A", plants).move)[0].facts["cities"] == cities


def test_refill_for_five_players_runs_short_of_coal():
    game = at("power", players=5)
    game.state.fuel_market = {"coal": 14, "oil": 16, "garbage": 5, "uranium": 2}
    give(game, "A", "8", coal=6)
    (refill,) = facts(finish_phase(game), "fuel_refilled")
    assert refill == {
        "added": {"coal": 4, "oil": 4, "garbage": 3, "uranium": 2},
        "short": {"coal": 1},
    }
    prices = {fuel: [lot.price for lot in lots[:4]] for fuel, lots in game.view().offers.items()}
    assert prices == {
        "coal": [3, 3, 3, 4],
        "oil": [2, 2, 3, 3],
        "garbage": [6, 6, 7, 7],
        "uranium": [10, 12, 14, 16],
    }


@pytest.mark.parametrize(
    ("fuel", "table"),
    [
        ("coal", "343 453 564 575 796"),
        ("oil", "224 234 345 456 567"),
        ("garbage", "123 123 234 335 356"),
        ("uranium", "111 111 122 232 233"),
    ],
)
def test_the_refill_table_for_two_to_six_players_in_each_step(fuel, table):
    refill = start().setup.components.refill
    found = ["".join(str(refill(n, step)[fuel]) for step in (1, 2, 3)) for n in range(2, 7)]
    assert found == table.split()


@pytest.mark.parametrize(
    ("players", "regions", "put_away", "step2", "end"),
    [(2, 3, 8, 10, 21), (3, 3, 8, 7, 17), (4, 4, 4, 7, 17), (5, 5, 0, 7, 15), (6, 5, 0, 6, 14)],
)
def test_changes_by_player_count(players, regions, put_away, step2, end):
    setup = start(players=players).setup
    assert (len(setup.regions), len(setup.removed)) == (regions, put_away)
    assert (setup.rules.step2_at, setup.rules.end_at) == (step2, end)
