"""The auction, scrapping and the Demolition Contractor."""

import pytest

from engine import TRUST, Bid, Decision, Decline, Open, Pass, Scrap, only_move, scrap_choices
from tests.engine.positions import (
    at,
    facts,
    finish_phase,
    give,
    player,
    refusal,
    removed,
    start,
    win,
)

MARKET = "3 4 5 6 8 9 10 11"


def test_bidding_follows_the_seating_and_choosing_follows_the_turn_order():
    game = start(players=4, turn_order="CADB")
    game.play(Open("C", "4", 4))
    assert game.pending == Decision("D", "bid", 1, "auction", "4", 5, ("A", "B", "C"))
    for move in (Pass("D"), Bid("A", 5), Pass("B"), Bid("C", 9), Bid("A", 10), Pass("C")):
        game.play(move)
    assert (player(game, "A").money, game.pending.seat) == (40, "C")
    win(game, "3")
    assert (game.pending.seat, game.pending.rivals) == ("D", ("B",))


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        ([], Open("B", "3", 3), "not_your_turn"),
        ([], Pass("A"), "wrong_move"),
        ([], Decline("A"), "must_buy_plant"),
        ([], Open("A", "7", 7), "plant_in_future_market"),
        ([], Open("A", "13", 13), "plant_not_in_market"),
        ([], Open("A", "3", 51), "not_enough_money"),
        ([Open("A", "3", 5)], Bid("B", 5), "bid_too_low"),
        ([Open("A", "3", 5)], Bid("B", 51), "not_enough_money"),
        ([Open("A", "3", 3), Pass("B")], Open("B", "4", 5), "last_buyer_pays_minimum"),
    ],
)
def test_illegal_moves(before, move, code):
    game = start(players=2)
    for earlier in before:
        game.play(earlier)
    assert refusal(game, move) == code


def test_who_can_afford_no_plant_in_round_1_buys_none_and_goes_last():
    game = start()
    give(game, "A", money=2)
    game.play(only_move(game.view()))
    win(game, "3")
    win(game, "4")
    assert game.view().turn_order == ("C", "B", "A")


def test_an_empty_market_has_no_auctions_or_removals():
    game = at("power", step=3, market="", pile="")
    events = finish_phase(game)
    assert (game.round, game.phase, removed(events)) == (3, "fuel", [])
    assert facts(events, "auctions_skipped")


def test_when_the_market_sells_out_the_others_can_only_decline():
    game = at("auction", step=3, market="20", pile="")
    win(game, "20")
    assert only_move(game.view()) == Decline("B")


def test_a_scrap_loses_only_what_cannot_fit_and_the_owner_chooses():
    game = at("auction", market="13 14 15 16")
    give(game, "A", "5 10 18", coal=5, oil=2)
    win(game, "13")
    assert refusal(game, Scrap("A", "13")) == "scrap_new_plant"
    assert refusal(game, Scrap("A", "14")) == "plant_not_owned"
    for returned in ({}, {"coal": 4}, {"coal": 3, "oil": 1}, {"oil": 3}):
        assert refusal(game, Scrap("A", "10", returned)) == "wrong_fuel_returned"
    choices = [move.returned for move in scrap_choices(game.view(), "A", "10")]
    assert choices == [{"coal": 3}, {"coal": 2, "oil": 1}, {"coal": 1, "oil": 2}]
    game.play(Scrap("A", "10", {"coal": 1, "oil": 2}))
    assert player(game, "A").fuel == {"coal": 4, "oil": 0, "garbage": 0, "uranium": 0}


def demolition_game(table, players=3):
    game = at("auction", table, players, market=MARKET, pile="30 31 32 33", variants=["demolition"])
    for seat, plants in zip("AB", ["20 21 22", "23 24 25"], strict=True):
        give(game, seat, plants, money=10)
    return game


def buy_and_scrap(game, plant, scrapped):
    win(game, plant)
    (paid,) = facts(game.play(Scrap(game.pending.seat, scrapped)), "demolition_paid")
    return paid["amount"]


def test_example_the_card_games_first_demolition_pays_1_and_0():
    game = demolition_game("cards")
    assert [buy_and_scrap(game, "4", "20"), buy_and_scrap(game, "5", "23")] == [1, 0]


@pytest.mark.parametrize("table", ["germany", "europe", "cards"])
def test_demolition_pays_after_the_purchase_and_rises_for_the_next_round(table):
    game = demolition_game(table)
    cards = game.setup.components.demolition
    assert refusal(game, Open("A", "4", 11)) == "not_enough_money"
    assert (buy_and_scrap(game, "4", "20"), buy_and_scrap(game, "5", "23")) == cards[0]
    assert player(game, "A").money == 10 - 4 + cards[0].first
    for next_round in (3, 4):
        while game.round < next_round:
            finish_phase(game)
        assert game.view().demolition == cards[1]


def test_two_players_of_the_original_are_paid_only_with_a_fifth_plant():
    game = demolition_game("germany", 2)
    give(game, "B", "26")
    assert not facts(win(game, "4"), "demolition_paid")
    assert buy_and_scrap(game, "5", "23") == game.setup.components.demolition[0].first


def test_the_last_demolition_card_stays():
    game = demolition_game("germany")
    game.state.demolition_card = 5
    buy_and_scrap(game, "4", "20")
    while game.round == 2:
        finish_phase(game)
    assert game.view().demolition == game.setup.components.demolition[-1]


def test_the_trust_is_not_the_first_to_scrap():
    game = demolition_game("cards", 2)
    give(game, TRUST, "26 27 28")
    assert facts(game.play(Decline("A")), "trust_took_plant")[0]["scrapped"] == "26"
    assert buy_and_scrap(game, "4", "23") == 1
