"""The board games: building, the steps, the end and the beginners' game."""

import pytest

from engine import Build, Buy, Lot, Power, Run, cheapest_cities, city_costs
from tests.engine.positions import (
    WEST,
    at,
    facts,
    finish_phase,
    give,
    market,
    player,
    refusal,
    removed,
    win,
)

MARKET = "8 9 10 11 12 13 14 15"


@pytest.mark.parametrize(
    ("cities", "code"),
    [
        (("Atlantis",), "unknown_city"),
        (("München",), "city_not_in_play"),
        (("Essen",), "first_city_not_empty"),
        (("Köln", "Köln"), "city_already_connected"),
        (("Köln", "Kiel"), "not_enough_money"),
    ],
)
def test_illegal_building(cities, code):
    game = at("build", step=2, regions=WEST)
    give(game, "A", cities=["Essen"])
    assert refusal(game, Build("C", cities)) == code


def test_a_first_city_may_be_shared_once_none_is_empty():
    game = at("build", step=2, regions=WEST)
    give(game, "A", cities=11)
    give(game, "B", cities=10)
    assert game.play(Build("C", ("Essen",)))[0].facts["cost"] == 15


@pytest.mark.parametrize(
    ("third", "cost", "stop"), [("west", 23, "Kassel"), ("north-east", 32, "Erfurt")]
)
def test_routes_stay_inside_the_regions_in_play(third, cost, stop):
    game = at("build", regions=("north-west", "east", third))
    give(game, "C", cities=["Hannover"])
    (built,) = game.play(Build("C", ("Fulda",)))[0].facts["cities"]
    assert (built["route_cost"], built["route"]) == (cost, ["Hannover", stop, "Fulda"])


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Buy("C", {"gas": 1}), "unknown_fuel"),
        (Buy("C", {"coal": -1}), "negative_amount"),
        (Buy("C", {"uranium": 3}), "fuel_sold_out"),
        (Buy("C", {"uranium": 2}), "not_enough_money"),
        (Buy("C", cards=(Lot("coal", 2, 2),)), "no_fuel_cards"),
    ],
)
def test_illegal_purchases(move, code):
    game = at("fuel")
    give(game, "C", "4 11 17", money=29)
    assert refusal(game, move) == code


def test_uranium_can_be_bought_in_round_1():
    game = at("fuel", round=1)
    give(game, "C", "11")
    assert game.play(Buy("C", {"uranium": 1}))[0].facts["cost"] == 14


def test_two_plants_cannot_burn_the_same_fuel():
    game = at("power")
    give(game, "A", "4 5", coal=3)
    runs = (Run("4", {"coal": 2}), Run("5", {"coal": 2}))
    assert refusal(game, Power("A", runs)) == "not_enough_fuel"


def test_a_plant_as_low_as_the_largest_network_leaves_as_it_is_drawn_even_as_the_last_card():
    game = at("auction", step=3, market="20 21", pile="12")
    give(game, "B", cities=12)
    assert removed(win(game, "20")) == [("12", "too_low")]
    assert market(game) == "21"


def test_step_3_drawn_in_the_auctions_begins_with_the_fuel_phase():
    game = at("auction", step=2, market=MARKET, pile="step3 30 31 32")
    win(game, "8")
    assert (market(game), game.view().step) == ("9 10 11 12 / 13 14 15", 2)
    top = game.state.pile_shuffle[0]
    win(game, "9")
    assert removed(finish_phase(game)) == [("10", "last_card")]
    assert (market(game), game.view().step) == (f"11 12 13 14 15 {top}", 3)


def test_step_3_drawn_for_an_unsold_plant_begins_with_the_fuel_phase():
    game = at("auction", step=2, market=MARKET, pile="step3 30")
    finish_phase(game)
    assert (market(game), game.view().step) == ("10 11 12 13 14 15", 3)


def test_step_3_drawn_in_building_begins_after_it():
    game = at("build", step=2, market=MARKET, pile="step3 30")
    give(game, "C", cities=7, money=200)
    game.play(cheapest_cities(game.view(), "C", 1).move)
    assert (market(game), game.view().step) == ("10 11 12 13 14 15", 2)
    finish_phase(game)
    assert facts(finish_phase(game), "fuel_refilled")[0]["added"]["garbage"] == 3
    assert market(game) == "11 12 13 14 15 30"


def test_step_3_drawn_in_bureaucracy_comes_after_the_refill():
    game = at("power", step=2, market=MARKET, pile="step3")
    assert facts(finish_phase(game), "fuel_refilled")[0]["added"]["garbage"] == 2
    assert (market(game), game.view().step, game.state.pile) == ("9 10 11 12 13 14", 3, ("15",))


@pytest.mark.parametrize(
    ("table", "before", "after"),
    [("germany", MARKET, "11 12 13 14 15 30"), ("europe", MARKET + " 16", "11 12 13 14 15 16")],
)
def test_step_3_before_step_2_makes_that_change_once(table, before, after):
    game = at("auction", table, market=before, pile="step3 30")
    win(game, "8")
    assert removed(finish_phase(game)) == [("9", "step2"), ("10", "last_card")]
    give(game, "A", cities=7)
    finish_phase(game)
    assert removed(finish_phase(game)) == []
    assert (market(game), game.view().step) == (after, 3)


def test_step_3_drawn_by_the_change_to_step_2_counts_as_drawn_in_building():
    game = at("build", market=MARKET, pile="step3 30")
    give(game, "A", cities=7)
    assert removed(finish_phase(game)) == [("8", "step2"), ("9", "last_card")]
    assert (game.phase, game.view().step) == ("power", 3)


def test_the_end_pays_nothing_and_ranks_by_power_then_money_then_cities():
    game = at("build", players=6, step=3, market="", pile="")
    holdings = [
        ("13", 14, 99),
        ("18", 5, 9),
        ("22", 5, 9),
        ("27", 2, 10),
        ("33", 2, 9),
        ("37", 3, 0),
    ]
    for seat, (plant, cities, money) in zip("ABCDEF", holdings, strict=True):
        give(game, seat, plant, cities=cities, money=money)
    finish_phase(game)
    assert " ".join(f"{row['place']}{row['seat']}" for row in game.ranking) == "1F 2D 3B 3C 5E 6A"
    assert player(game, "A").money == 99
    assert refusal(game, Power("A")) == "game_over"


def test_beginners_stop_at_seven_cities_and_the_others_may_catch_up():
    game = at("build", variants=["beginner"])
    give(game, "C", cities=6, money=500)
    free = [each.city for each in city_costs(game.view(), "C")]
    assert refusal(game, Build("C", tuple(free[:2]))) == "too_many_cities"
    game.play(cheapest_cities(game.view(), "C", 3).move)
    assert game.pending.seat == "B"
    finish_phase(game)
    assert (game.phase, game.view().step) == ("over", 1)


def test_the_beginners_game_ends_when_the_last_city_is_taken():
    game = at("build", players=6, variants=["beginner"])
    for seat in "ABCDE":
        give(game, seat, cities=6)
    give(game, "F", cities=5)
    finish_phase(game)
    assert game.phase == "over"


def test_beginners_set_the_step_3_card_aside():
    game = at("auction", market=MARKET, pile="step3 30", variants=["beginner"])
    win(game, "8")
    finish_phase(game)
    assert (market(game), game.view().step) == ("9 10 11 12 / 13 14 15 30", 1)
