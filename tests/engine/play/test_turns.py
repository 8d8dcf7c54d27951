"""Who acts when, and the exact figures in what a turn reports."""

import pytest

from engine import Bid, Build, Buy, Decline, IllegalMove, Open, Power, Run
from tests.engine.positions import (
    at,
    card_plant,
    facts,
    finish_phase,
    give,
    lay_columns,
    player,
    refusal,
)


def test_fuel_and_cities_go_in_reverse_order_and_auctions_and_powering_in_turn_order():
    game = at("auction")
    turns = []
    for nothing in (Decline, Buy, Build, Power):
        for _ in game.seats:
            turns.append(game.pending.seat)
            game.play(nothing(game.pending.seat))
    assert "".join(turns) == "ABC" + "CBA" + "CBA" + "ABC"


def test_a_bid_that_is_too_low_names_the_least_that_would_do():
    game = at("auction")
    game.play(Open("A", "4", 6))
    with pytest.raises(IllegalMove) as refused:
        game.play(Bid("B", 6))
    assert refused.value.facts == {"plant": "4", "bid": 6, "minimum": 7}


def test_bought_tokens_leave_the_market_and_are_reported_one_by_one():
    game = at("fuel")
    give(game, "C", "4")
    (bought,) = facts(game.play(Buy("C", {"coal": 4})), "fuel_bought")
    assert bought["lots"] == [
        {"fuel": "coal", "units": 1, "price": price, "kept": 1} for price in (1, 1, 1, 2)
    ]
    assert game.view().fuel_market == {"coal": 20, "oil": 18, "garbage": 6, "uranium": 2}


def test_room_left_in_a_coal_plant_is_no_room_for_oil():
    game = at("fuel")
    give(game, "C", "4 5")
    assert refusal(game, Buy("C", {"coal": 1, "oil": 5})) == "fuel_does_not_fit"
    game.play(Buy("C", {"coal": 4, "oil": 4}))


def test_the_card_games_market_counts_the_units_on_its_cards():
    game = at("fuel", "cards")
    lay_columns(game, two="coal 2, gas 3", four="coal 1")
    assert game.view().fuel_market == {"coal": 3, "gas": 3, "oil": 0, "uranium": 0}


def test_step_3_is_announced_only_when_it_begins():
    assert facts(finish_phase(at("auction", step=3)), "step_started") == []


def test_a_buried_plant_counts_as_buried_until_it_is_drawn_again():
    game = at("power", market="3 4 5 6 7 8 9 10", pile="")
    (buried,) = facts(events := finish_phase(game), "plant_buried")
    assert facts(events, "plant_drawn") == [buried]
    assert game.view().buried == ()


def test_the_trust_shows_no_money_and_the_demolition_cards_count_from_one():
    shown = at("auction", "europe", 2, variants=["demolition"]).checkpoint()
    assert (shown["trust"]["money"], shown["demolition_card"]) == (None, 1)


def test_step_2_is_announced_as_step_2():
    game = at("build")
    give(game, "A", cities=7)
    assert facts(finish_phase(game), "step_started") == [{"step": 2}]


def test_a_single_burns_before_a_card_with_one_unit_left():
    game = at("power", "cards")
    give(game, "A", [card_plant(9, "coal", 1)], cards=[("coal", 1), ("coal", 1, "single")])
    game.play(Power("A", (Run("9", {"coal": 1}),)))
    assert [held.card.mark for held in player(game, "A").cards] == ["from 2 players"]
