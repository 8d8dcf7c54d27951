"""The worked examples of the Deluxe edition's German and Dutch rulebooks, and its Trust."""

import pytest

from engine import (
    TRUST,
    Bid,
    Build,
    Buy,
    Open,
    Pass,
    Place,
    Power,
    Run,
    city_costs,
    income,
    plan_power,
    trust_sites,
)
from engine.dealing import region_choices
from tests.engine.positions import (
    EAST_COAST,
    at,
    facts,
    finish_phase,
    give,
    market,
    player,
    refusal,
    removed,
    start,
    win,
)


@pytest.mark.parametrize(
    ("table", "cheapest"), [("north-america", [2, 3, 4, 9]), ("europe", [2, 3, 3, 8])]
)
def test_opening_fuel_prices(table, cheapest):
    assert [lots[0].price for lots in start(table).view().offers.values()] == cheapest


@pytest.mark.parametrize(
    ("plant", "room"),
    [
        ("20", {"coal": 6}),
        ("22", {"gas": 6, "oil": 6}),
        ("36", {}),
        ("4", {"coal": 4}),
        ("35", {"gas": 4, "oil": 4}),
        ("31", {}),
    ],
)
def test_what_plants_store(plant, room):
    game = at("fuel", "europe")
    give(game, "C", plant)
    for fuel in game.rules.fuels:
        assert refusal(game, Buy("C", {fuel: room.get(fuel, 0) + 1})) == "fuel_does_not_fit"
        game.copy().play(Buy("C", {fuel: room.get(fuel, 0)}))


def test_the_two_cheapest_coal_cost_2_each():
    game = at("fuel", "north-america")
    give(game, "C", "4")
    assert game.play(Buy("C", {"coal": 2}))[0].facts["cost"] == 4


def test_plant_20_costs_at_least_20():
    game = at("auction", "north-america", market="19 20 21 22")
    assert refusal(game, Open("A", "20", 19)) == "bid_too_low"
    assert facts(win(game, "20"), "plant_bought")[0]["price"] == 20


@pytest.mark.parametrize("table", ["germany", "europe"])
def test_the_whole_payout_table(table):
    view = start(table).view()
    assert [income(view, cities) for cities in range(21)] == [
        *(10, 22, 33, 44, 54, 64, 73, 82, 90, 98, 105),
        *(112, 118, 124, 129, 134, 138, 142, 145, 148, 150),
    ]


def test_a_hybrid_stores_its_two_fuels_together():
    game = at("fuel", "europe")
    give(game, "C", "35")
    assert refusal(game, Buy("C", {"gas": 3, "oil": 2})) == "fuel_does_not_fit"


@pytest.mark.parametrize(
    ("plant", "fuel", "cities"),
    [
        ("20", {"coal": 3}, 4),
        ("22", {"gas": 3}, 5),
        ("22", {"oil": 3}, 5),
        ("22", {"gas": 1, "oil": 2}, 5),
        ("22", {"gas": 2, "oil": 1}, 5),
        ("36", {}, 5),
    ],
)
def test_what_plants_power(plant, fuel, cities):
    game = at("power", "europe")
    give(game, "A", plant, cities=6, **fuel)
    assert game.play(Power("A", (Run(plant, fuel),)))[0].facts["cities"] == cities


def test_turn_order_goes_by_cities_and_then_the_highest_plant():
    game = at("power", "europe", players=4)
    for seat, cities, plant in [("A", 4, "30"), ("B", 5, "15"), ("C", 5, "17"), ("D", 6, "3")]:
        give(game, seat, plant, cities=cities)
    finish_phase(game)
    assert game.view().turn_order == ("D", "C", "B", "A")


@pytest.mark.parametrize(
    ("step", "cities", "costs"),
    [
        (1, ["New York North"], [10]),
        (1, ["Toronto"], [21]),
        (1, ["Charlotte"], [29]),
        (2, ["Philadelphia"], [18]),
        (2, ["Washington"], [22]),
        (2, ["Philadelphia", "Washington"], [18, 20]),
    ],
)
def test_building_on_the_east_coast(step, cities, costs):
    game = at("build", "north-america", step=step, regions=EAST_COAST)
    give(game, "C", cities=["New York South", "Pittsburgh"])
    give(game, "B", cities=["Philadelphia", "Washington"])
    if step == 1:
        assert refusal(game, Build("C", ("Washington",))) == "city_full"
    built = game.play(Build("C", tuple(cities)))[0].facts
    assert [city["cost"] for city in built["cities"]] == costs


def test_power_for_seven_pays_for_six_cities():
    game = at("power", "europe")
    give(game, "A", "10 14 21", cities=6, oil=4, gas=2, uranium=2)
    powered = game.play(plan_power(game.view(), "A", ["10", "14", "21"]).move)[0].facts
    assert (powered["output"], powered["cities"], powered["income"]) == (7, 6, 73)
    assert player(game, "A").fuel == {"coal": 0, "gas": 1, "oil": 2, "uranium": 1}


def test_refill_for_five_players_in_north_america():
    game = at("power", "north-america", players=5)
    game.state.fuel_market = {"coal": 13, "gas": 16, "oil": 13, "uranium": 2}
    finish_phase(game)
    prices = {fuel: [lot.price for lot in lots[:5]] for fuel, lots in game.view().offers.items()}
    assert prices == {
        "coal": [3, 3, 4, 4, 4],
        "gas": [2, 3, 3, 3, 4],
        "oil": [2, 3, 3, 4, 4],
        "uranium": [7, 8, 8, 9, 9],
    }


@pytest.mark.parametrize("table", ["north-america", "europe", "cards"])
@pytest.mark.parametrize(
    ("players", "dark", "light"), [(2, 1, 5), (3, 2, 6), (4, 1, 3), (5, 0, 0), (6, 0, 0)]
)
def test_plants_are_put_away_by_their_backs(table, players, dark, light):
    setup = start(table, players).setup
    plants = setup.components.plant
    assert sorted(plants[p].back for p in setup.removed) == ["dark"] * dark + ["light"] * light
    assert {plants[p].back for p in setup.market} == {"dark"}
    assert table == "europe" or plants[setup.pile[0]].back == "dark"


@pytest.mark.parametrize(("players", "regions"), [(2, 3), (3, 3), (4, 4), (5, 5), (6, 5)])
def test_regions_in_play(players, regions):
    assert len(start("europe", players).view().houses) == 7 * regions


def test_both_halves_of_mexico_city_can_be_had_and_their_link_is_free():
    components = start("north-america").setup.components
    twins = tuple(city.name for city in components.cities if "Mexico City" in city.name)
    regions = next(
        choice
        for choice in region_choices(components, 3)
        if any(twins[0] in components.regions[region] for region in choice)
    )
    game = at("build", "north-america", regions=regions)
    assert game.play(Build("C", twins))[0].facts["cost"] == 20


def test_the_players_place_the_trusts_first_six_generators_side_by_side():
    game = start("north-america", 2, regions=EAST_COAST, turn_order="BA")
    assert refusal(game, Place("B", "Denver")) == "city_not_in_play"
    game.play(Place("B", "Boston"))
    assert refusal(game, Place("A", "Boston")) == "trust_already_there"
    assert refusal(game, Place("A", "Miami")) == "not_next_to_trust"
    assert trust_sites(game.view()) == ["Montreal", "New York South"]
    for seat, city in zip(
        "AABBA", ["Montreal", "Quebec", "Ottawa", "New York South", "Toronto"], strict=True
    ):
        assert game.phase == "setup"
        game.play(Place(seat, city))
    assert game.pending[:4] == ("B", "choose", 1, "auction")
    assert game.view().houses["Quebec"] == (TRUST,)


def test_the_trust_blocks_second_slots_while_it_has_generators():
    game = at("build", "north-america", 2, regions=EAST_COAST)
    others = [city for city in game.view().houses if not city.startswith("New York")]
    give(game, TRUST, cities=others[:15])
    assert refusal(game, Build("B", (others[0],))) == "city_full"
    game.play(Build("B", ("New York North", "New York South")))
    houses = game.view().houses
    assert (houses["New York North"], houses["New York South"]) == (("B", TRUST), ("B",))
    finish_phase(game)
    assert game.view().step == 1


def test_a_city_where_the_trust_started_opens_in_step_2():
    game = at("build", "north-america", 2, step=2, regions=EAST_COAST)
    give(game, TRUST, cities=["New York North"])
    give(game, "B", cities=["New York South"])
    assert game.play(Build("B", ("New York North",)))[0].facts["cost"] == 15
    assert game.view().houses["New York North"] == (TRUST, "B")


@pytest.mark.parametrize(("step", "cost"), [(2, None), (3, 20)])
def test_a_city_that_the_trust_blocked_opens_in_step_3(step, cost):
    game = at("build", "north-america", 2, step=step, regions=EAST_COAST)
    game.play(Build("B", ("New York North",)))
    give(game, "A", cities=["New York South"])
    costs = {each.city: each.cost for each in city_costs(game.view(), "A")}
    assert costs.get("New York North") == cost


@pytest.mark.parametrize("table", ["north-america", "cards"])
def test_the_trust_takes_the_highest_current_plant_after_the_first_purchase(table):
    game = at("auction", table, 2, market="3 4 5 6 8 9 10 11", pile="20 21 22")
    game.play(Open("A", "4", 4))
    game.play(Bid("B", 5))
    events = game.play(Pass("A"))
    assert facts(events, "trust_took_plant") == [{"plant": "8", "scrapped": None}]
    assert market(game) == "3 5 6 9 / 10 11 20 21"
    assert not facts(win(game, "5"), "trust_took_plant")


@pytest.mark.parametrize(
    ("gas", "oil", "taken"),
    [(9, 9, {"gas": 3, "oil": 1}), (1, 9, {"gas": 1, "oil": 3}), (2, 0, {"gas": 2})],
)
def test_the_trust_takes_one_runs_fuel_between_the_players_and_returns_it(gas, oil, taken):
    game = at("fuel", "europe", 2)
    game.state.fuel_market = {"coal": 9, "gas": gas, "oil": oil, "uranium": 1}
    give(game, TRUST, "22 14")
    assert facts(game.play(Buy("B")), "trust_took_fuel")[0]["fuel"] == taken
    while game.round == 2:
        assert not facts(finish_phase(game), "trust_took_fuel")
    assert not any(game.view().trust.fuel.values())


@pytest.mark.parametrize(("owned", "gone"), [("20 21 22", [("3", "none_sold")]), ("20 21", [])])
def test_in_europe_a_plant_for_the_trust_counts_as_sold(owned, gone):
    game = at("auction", "europe", 2, market="3 4 5 6 7 8 9 10 11", pile="30 31")
    give(game, TRUST, owned)
    assert removed(finish_phase(game)) == gone
