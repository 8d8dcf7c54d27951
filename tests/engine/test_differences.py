"""Where the games differ and look alike: one test for each row of that table."""

import pytest

from engine import TRUST, Basket, Decline, Open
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


@row(["coal", "oil"], ["gas", "oil"], ["gas", "oil"], ["gas", "oil"])
def test_hybrids(table, expected):
    game = at("fuel", table)
    give(game, "C", [card_plant(60, "hybrid", 2)])
    assert [fuel for fuel in game.rules.fuels if Basket(game.view(), "C").room(fuel)] == expected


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
