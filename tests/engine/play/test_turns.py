"""Who acts when, and the exact figures in what a turn reports."""

import pytest

from engine import Bid, Build, Buy, Decline, IllegalMove, Open, Power, Run, scrap_choices
from tests.engine.positions import (
    at,
    card_plant,
    facts,
    finish_phase,
    give,
    lay_columns,
    market,
    player,
    refusal,
    removed,
    start,
    win,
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
    game = at("auction", step=2, pile="step3 20 21")
    events = [*win(game, "3"), *finish_phase(game)]
    assert facts(events, "step_started") == [{"step": 3}]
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


def test_who_has_exactly_the_lowest_price_in_round_1_must_buy():
    game = start()
    give(game, "A", money=3)
    assert refusal(game, Decline("A")) == "must_buy_plant"


def test_a_drawn_plant_that_is_too_low_is_replaced_at_once():
    game = at("auction", market="10 11 12 13 14 15 16 17", pile="5 20 21")
    give(game, "B", cities=5)
    assert removed(win(game, "10")) == [("5", "too_low")]
    assert market(game) == "11 12 13 14 / 15 16 17 20"


def test_a_scrap_that_leaves_one_unit_too_many_gives_up_one_of_either_fuel():
    game = at("auction", market="13 14 15 16 17 18 19 20", pile="21")
    give(game, "A", "4 5 6", coal=1, oil=4)
    win(game, "13")
    choices = scrap_choices(game.view(), "A", "4")
    assert [choice.returned for choice in choices] == [{"coal": 1}, {"oil": 1}]


def test_a_card_that_is_named_must_give_some_fuel():
    game = at("power", "cards")
    give(game, "A", [card_plant(9, "coal", 1)], cards=[("coal", 1), ("coal", 2)])
    move = Power("A", (Run("9", {"coal": 1}),), ((100, 1), (101, 0)))
    assert refusal(game, move) == "wrong_cards_burned"


def test_money_counts_for_a_place_in_the_card_game_and_not_against_it():
    game = at("fuel", "cards")
    for seat, money in zip("ABC", (10, 30, 20), strict=True):
        give(game, seat, money=money)
    assert [(row["seat"], row["points"]) for row in game.standings()] == [
        ("B", 3),
        ("C", 2),
        ("A", 1),
    ]


def test_the_record_shows_hidden_money_and_only_the_card_game_has_fuel_cards():
    shown = start(hidden_money=True).checkpoint()
    assert [each["money"] for each in shown["players"].values()] == [50, 50, 50]
    assert "fuel_cards" not in shown
    assert start("cards").checkpoint()["fuel_cards"]
