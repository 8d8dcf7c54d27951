"""Where the games differ and look alike: one test for each row of that table."""

import pytest

from engine import TRUST, Basket, Decline, Open, Power, Run
from tests.engine.positions import (
    at,
    card_plant,
    facts,
    finish_phase,
    give,
    labels,
    market,
    refusal,
    removed,
    start,
    win,
)

TABLES = ["germany", "north-america", "europe", "cards"]
MARKET = "4 5 6 8 9 10 11 12"


def row(*cells):
    return pytest.mark.parametrize(("table", "expected"), list(zip(TABLES, cells, strict=True)))


@row((4, 4), (4, 4), (4, 5), (4, 4))
def test_market(table, expected):
    view = start(table).view()
    assert (len(view.current), len(view.future)) == expected


@pytest.mark.parametrize("table", TABLES[:3])
def test_every_market_has_eight_plants_in_step_2(table):
    nine = "10 11 12 13 14 15 16 17 18"
    game = at("build", table, market=nine if table == "europe" else nine[:-3], pile="18 step3")
    give(game, "A", cities=7)
    assert removed(finish_phase(game)) == [("10", "step2")]
    assert (game.view().step, market(game)) == (2, "11 12 13 14 / 15 16 17 18")


@row(4, 1, 4, 1)
def test_discount(table, expected):
    game = at("auction", table, market=MARKET)
    assert refusal(game, Open("A", "4", expected - 1)) == "bid_too_low"
    assert facts(win(game, "4"), "plant_bought")[0]["price"] == expected
    assert game.view().discount is None


@pytest.mark.parametrize(
    ("table", "expected"),
    [("north-america", "3 4 6 8 / 9 10 11 12"), ("cards", "4 6 8 9 / 10 11 12 20")],
)
def test_a_lower_plant_drawn_under_the_discount(table, expected):
    game = at("auction", table, market=MARKET, pile="3 20 21")
    win(game, "5")
    assert (market(game), game.view().discount) == (expected, None)
    assert removed(finish_phase(game)) == []


def test_a_plant_too_low_to_enter_the_market_leaves_the_discount():
    game = at("auction", "north-america", market=MARKET, pile="3 20")
    give(game, "B", cities=3)
    assert removed(win(game, "5")) == [("3", "too_low")]
    assert game.view().discount == "4"


@row("none_sold", "discount_unsold", "none_sold", "discount_unsold")
def test_the_lowest_plant_is_replaced_when_nobody_buys(table, expected):
    game = at("auction", table, market=MARKET, pile="20 21")
    assert removed(finish_phase(game)) == [("4", expected)]
    assert market(game) == "5 6 8 9 / 10 11 12 20"


@row(False, True, False, True)
def test_the_lowest_plant_goes_although_another_was_sold(table, expected):
    game = at("auction", table, market=MARKET, pile="20 21")
    win(game, "5")
    assert bool(removed(finish_phase(game))) == expected


@pytest.mark.parametrize("table", TABLES)
def test_nothing_else_goes_when_the_lowest_plant_was_sold(table):
    game = at("auction", table, market=MARKET, pile="20 21")
    win(game, "4")
    assert removed(finish_phase(game)) == []


@row(["coal", "oil"], ["gas", "oil"], ["gas", "oil"], ["gas", "oil"])
def test_hybrids(table, expected):
    game = at("fuel", table)
    give(game, "C", [card_plant(60, "hybrid", 2)])
    assert [fuel for fuel in game.rules.fuels if Basket(game.view(), "C").room(fuel)] == expected


@row("coal", "gas", "gas", "gas")
def test_a_hybrid_runs_on_oil_with_only_one_other_fuel(table, expected):
    for fuel in start(table).rules.fuels:
        game = at("power", table)
        give(game, "A", [card_plant(60, "hybrid", 2)], oil=1)
        give(game, "A", **{fuel: 1})
        mix = {"oil": 2} if fuel == "oil" else {"oil": 1, fuel: 1}
        move = Power("A", (Run("60", mix),))
        if fuel in ("oil", expected):
            assert game.play(move)[0].facts["output"] == 5
        else:
            assert refusal(game, move) == "wrong_fuel_for_plant"


@row(4, 3, 3, 3)
def test_two_players_scrap_only_beyond_their_limit(table, expected):
    for owned, kind in [(expected - 1, "choose"), (expected, "scrap")]:
        game = at("auction", table, 2, market=MARKET, pile="30 31")
        give(game, "A", ["20", "21", "22", "23"][:owned])
        win(game, "5")
        assert game.pending.kind == kind


@pytest.mark.parametrize("table", TABLES[:3])
@pytest.mark.parametrize(
    ("players", "step2", "end"), [(2, 7, 18), (3, 7, 17), (4, 7, 17), (5, 7, 15), (6, 6, 14)]
)
def test_the_cities_that_start_step_2_and_end_the_game(table, players, step2, end):
    def after_building(cities):
        game = at("build", table, players, market="30 31 32 33", pile="34 step3")
        give(game, "B", cities=cities)
        finish_phase(game)
        return "over" if game.phase == "over" else game.view().step

    if (table, players) == ("germany", 2):
        step2, end = 10, 21
    assert [after_building(n) for n in (step2 - 1, step2, end - 1, end)] == [1, 2, 2, "over"]


@row((False, 4, 10, 21), (True, 3, 7, 18), (True, 3, 7, 18), (True, 3, None, None))
def test_two_players(table, expected):
    view = start(table, 2).view()
    rules = view.rules
    assert (view.trust is not None, rules.plant_limit, rules.step2_at, rules.end_at) == expected


@pytest.mark.parametrize(
    ("table", "owned", "after"),
    [
        ("north-america", "20 7 21", "20 21 8"),
        ("north-america", "20 13 21", "20 13 21"),
        ("europe", "20 7 21", "20 21 8"),
        ("europe", "20 13 21", "20 13 21"),
        ("cards", "20 13 21", "13 21 8"),
        ("cards", "20 3 21", "3 21 8"),
    ],
)
def test_the_trust_with_three_plants(table, owned, after):
    game = at("auction", table, 2, market=MARKET, pile="30 31")
    give(game, TRUST, owned)
    game.play(Decline("A"))
    assert labels(game.view().trust.plants) == after


@row(None, "dark", "dark", "dark")
def test_the_back_of_the_top_card_is_public(table, expected):
    assert at("auction", table, pile="13 20").view().top_back == expected
    assert at("auction", table, pile="20 13").view().top_back == (expected and "light")
