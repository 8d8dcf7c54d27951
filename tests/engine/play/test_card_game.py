"""The card game: its rulebook's worked examples, and our rulings."""

from itertools import product

import pytest

from engine import (
    TRUST,
    Basket,
    Buy,
    Decline,
    FuelCard,
    Lot,
    Open,
    Power,
    Run,
    Scrap,
    best_power,
    standard_components,
)
from tests.engine.positions import (
    at,
    card_plant,
    column,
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

MARKET = "3 4 5 6 8 9 10 11"


def house(fuel, burns, **wanted):
    """The house plants of this kind."""
    plants = standard_components("card").plants
    wanted |= {"fuel": fuel, "burns": burns}
    return [p for p in plants if all(getattr(p, key) == value for key, value in wanted.items())]


@pytest.mark.parametrize(
    ("number", "kind", "fuel", "stores", "earns"),
    [
        (12, "oil", {"oil": 3}, 6, 9),
        (7, "hybrid", {"gas": 3}, 6, 8),
        (7, "hybrid", {"gas": 2, "oil": 1}, 6, 8),
        (8, "eco", {}, 0, 6),
    ],
)
def test_example_plants(number, kind, fuel, stores, earns):
    plant = house(kind, sum(fuel.values()), number=number)[0]
    game = at("power", "cards")
    give(game, "A", [plant])
    assert Basket(game.view(), "A").room("oil") == stores
    give(game, "A", cards=fuel.items())
    assert game.play(Power("A", (Run(plant.label, fuel),)))[0].facts["income"] == earns


def test_example_hybrid_7_stores_three_oil_with_three_gas():
    game = at("fuel", "cards")
    give(game, "C", house("hybrid", 3, number=7), cards=[("oil", 3)])
    lay_columns(game, two="gas 3, gas 2")
    three, two = Lot("gas", 3, 2), Lot("gas", 2, 2)
    assert refusal(game, Buy("C", cards=(three, two))) == "fuel_does_not_fit"
    assert game.play(Buy("C", cards=(three,)))[0].facts["fuel"] == {"gas": 3}


def test_example_the_third_plant_is_bought_for_its_number_and_the_market_sorted_anew():
    game = at("auction", "cards", market="3 4 12 13 14 15 17 18", pile="16")
    assert refusal(game, Open("A", "12", 11)) == "bid_too_low"
    assert facts(win(game, "12"), "plant_bought")[0]["price"] == 12
    assert market(game) == "3 4 13 14 / 15 16 17 18"


def test_a_plant_drawn_with_the_discounted_number_stays_and_so_does_the_discount():
    game = at("auction", "cards", market="7b 8 9 10 11 12 13 14", pile="7a 20")
    win(game, "8")
    assert (market(game), game.view().discount) == ("7b 7a 9 10 / 11 12 13 14", "7b")
    assert removed(finish_phase(game)) == [("7b", "discount_unsold")]


def anna(phase):
    kinds = house("uranium", 1), house("coal", 1), house("coal", 2)
    plants = next(trio for trio in product(*kinds) if sum(p.output for p in trio) == 16)
    game = at(phase, "cards", 2, turn_order="BA")
    give(game, "A", plants)
    return game


def test_example_anna_buys_for_7_and_leaves_a_single():
    game = anna("fuel")
    give(game, "A", cards=[("coal", 2)])
    lay_columns(game, two="coal 2, coal 3", three="uranium 1")
    events = game.play(Buy("A", cards=(Lot("uranium", 1, 3), Lot("coal", 3, 2), Lot("coal", 2, 2))))
    assert (events[0].facts["cost"], events[0].facts["fuel"]) == (7, {"uranium": 1, "coal": 4})
    assert (player(game, "A").fuel["coal"], column(game, 1)) == (6, "coal 1")


def test_example_the_trust_takes_fuel():
    game = at("fuel", "cards", 2)
    give(
        game, TRUST, [card_plant(4, "coal", 1), card_plant(5, "gas", 1), card_plant(7, "hybrid", 3)]
    )
    lay_columns(game, one="coal 1", two="coal 2, gas 2, gas 3, oil 2")
    (taken,) = facts(game.play(Buy("B")), "trust_took_fuel")
    lots = [(lot["fuel"], lot["units"], lot["kept"]) for lot in taken["lots"]]
    assert lots == [("coal", 1, 1), ("gas", 2, 2), ("gas", 3, 2)]
    assert column(game, 1) == "gas 1"


def test_example_anna_earns_16_and_passes_debbie():
    game = anna("power")
    give(game, "A", cards=[("uranium", 1), ("coal", 2), ("coal", 2)])
    give(game, "B", [card_plant(30, "eco", 0, 14)])
    game.play(best_power(game.view(), "B").move)
    assert game.play(best_power(game.view(), "A").move)[0].facts["income"] == 16
    assert [(held.card.fuel, held.left) for held in player(game, "A").cards] == [("coal", 1)]
    assert game.view().turn_order == ("A", "B")


def test_example_fuel_cards_slide_down_before_new_ones_are_drawn():
    game = at("power", "cards")
    lay_columns(game, two="oil 3", three="coal 3, gas 3", four="gas 2, oil 2, oil 3, uranium 1")
    game.state.fuel_pile = tuple(FuelCard(300 + n, "coal", 2, "plus") for n in range(6))
    (refill,) = facts(finish_phase(game), "fuel_cards_refilled")
    assert column(game, 2) == "coal 3, gas 2, gas 3, oil 3"
    assert column(game, 3) == "coal 2, oil 2, oil 3, uranium 1"
    assert [lot["price"] for lot in refill["lots"]] == [3, 4, 4, 4, 4]


def last_fuel_phase(players=3):
    game = at("fuel", "cards", players)
    game.state.last_round, game.state.last_card = True, "gone"
    return game


def test_example_anna_scores_28():
    game = last_fuel_phase()
    plants = [
        card_plant(9, "gas", 1, 7),
        card_plant(12, "oil", 3, 9),
        card_plant(19, "coal", 1, 10),
    ]
    give(game, "A", plants, money=23, cards=[("gas", 1), ("oil", 3), ("coal", 1)])
    finish_phase(game)
    figures = {"points": 28, "output": 26, "money": 23, "highest_plant": 19}
    assert game.ranking[0] == {"place": 1, "seat": "A", **figures}


def test_ties_go_to_spare_change_then_the_highest_plant_then_are_shared():
    game = last_fuel_phase(4)
    for seat, number, output, money in [
        ("A", 9, 8, 23),
        ("B", 9, 8, 23),
        ("C", 10, 8, 23),
        ("D", 3, 10, 4),
    ]:
        give(game, seat, [card_plant(number, "eco", 0, output)], money=money)
    finish_phase(game)
    assert [f"{row['place']}{row['seat']}" for row in game.ranking] == ["1D", "2C", "3A", "3B"]


def test_the_score_is_the_best_set_that_the_fuel_allows_and_the_trust_has_none():
    game = last_fuel_phase(2)
    plants = [card_plant(9, "gas", 1, 6), card_plant(10, "gas", 1, 6), card_plant(20, "gas", 2, 11)]
    give(game, "A", plants, cards=[("gas", 2)])
    finish_phase(game)
    assert [(row["seat"], row["output"]) for row in game.ranking] == [("A", 12), ("B", 0)]


def test_in_the_last_round_fuel_is_bought_for_one_run():
    game = last_fuel_phase()
    give(game, "C", [card_plant(9, "gas", 2), card_plant(10, "coal", 1)], cards=[("coal", 2)])
    lay_columns(game, two="coal 2, gas 3")
    assert refusal(game, Buy("C", cards=(Lot("coal", 2, 2),))) == "fuel_does_not_fit"
    game.play(Buy("C", cards=(Lot("gas", 3, 2),)))
    assert (player(game, "C").fuel["coal"], column(game, 1)) == (2, "gas 1")


def test_of_equal_plants_the_one_drawn_later_is_higher_in_the_market():
    game = at("auction", "cards", market="3 4 7c 8 9 10 11 12", pile="7a 7b")
    win(game, "3")
    win(game, "4")
    assert market(game) == "7c 7a 7b 8 / 9 10 11 12"


def test_after_the_first_auctions_equal_numbers_change_places():
    game = at("auction", "cards", 4, round=1, market="7a 7b 7c 8 9 10 11 12", pile="20 21 22 23")
    for plant in ("7c", "7b", "8", "7a"):
        win(game, plant)
    assert game.view().turn_order == ("C", "D", "B", "A")


def test_turn_order_is_income_then_highest_plant_then_reversed():
    game = at("power", "cards", 4)
    for seat, plant in zip("ABCD", ["7c", "7a", "8", card_plant(3, "eco", 0, 2)], strict=True):
        give(game, seat, [plant])
    assert [game.play(Power(seat))[0].facts["income"] for seat in "ABC"] == [1, 1, 1]
    game.play(Power("D", (Run("3", {}),)))
    assert game.view().turn_order == ("D", "C", "B", "A")


def test_a_card_needs_room_for_one_unit_and_surplus_is_lost_without_singles():
    game = at("fuel", "cards")
    give(game, "C", [card_plant(6, "uranium", 1)], cards=[("uranium", 1)])
    lay_columns(game, two="uranium 3, uranium 2")
    three, two = Lot("uranium", 3, 2), Lot("uranium", 2, 2)
    assert refusal(game, Buy("C", cards=(three, two))) == "fuel_does_not_fit"
    assert refusal(game, Buy("C", cards=(Lot("uranium", 3, 3),))) == "card_not_in_market"
    assert refusal(game, Buy("C", {"uranium": 1})) == "fuel_is_on_cards"
    events = game.play(Buy("C", cards=(three,)))
    assert facts(events, "singles_added") == [{"fuel_name": "uranium", "count": 1, "lost": 1}]
    finish_phase(game)
    finish_phase(game)
    assert column(game, 1) == "uranium 1"


def test_fuel_lost_by_scrapping_makes_no_singles():
    game = at("auction", "cards", market=MARKET)
    give(game, "A", [card_plant(50, "gas", 1), "20", "21"], cards=[("gas", 2)])
    win(game, "3")
    game.play(Scrap("A", "50", {"gas": 2}))
    assert (column(game, 1), player(game, "A").cards) == ("", ())


@pytest.mark.parametrize(("named", "left"), [((), [1, 3]), (((100, 2),), [1, 1, 2])])
def test_singles_burn_first_then_the_emptiest_card_unless_cards_are_named(named, left):
    game = at("power", "cards")
    cards = [("coal", 3), ("coal", 2), ("coal", 1, "single")]
    give(game, "A", [card_plant(9, "coal", 2)], cards=cards)
    runs = (Run("9", {"coal": 2}),)
    for wrong in [((100, 1),), ((102, 2),), ((7, 2),), ((100, 1), (100, 1))]:
        assert refusal(game, Power("A", runs, wrong)) == "wrong_cards_burned"
    game.play(Power("A", runs, named))
    assert sorted(held.left for held in player(game, "A").cards) == left


def test_a_reshuffle_waits_until_a_card_is_needed():
    game = at("power", "cards")
    game.state.fuel_pile = ()
    assert not facts(finish_phase(game), "fuel_reshuffled")


def test_each_reshuffle_costs_the_lowest_plant_and_empty_piles_leave_gaps():
    game = at("power", "cards", market=MARKET, pile="20 21 22 one-more-round")
    lay_columns(game)
    game.state.fuel_pile = ()
    events = finish_phase(game)
    assert removed(events) == [("3", "fuel_reshuffle"), ("4", "fuel_reshuffle")]
    marks = [[card.mark for card in game.view().columns[price]] for price in (2, 3, 4)]
    assert marks == [["plus"] * 4, ["plus-plus"] * 4, []]
    assert facts(events, "fuel_cards_refilled")[0]["gaps"] == 4


def test_one_more_round_drawn_in_the_auctions():
    game = at("auction", "cards", market=MARKET, pile="one-more-round 20 21 22")
    win(game, "4")
    assert (market(game), game.view().last_card) == ("3 5 6 8 / 9 10 11", "market")
    assert removed(finish_phase(game)) == [("3", "discount_unsold"), ("5", "last_card")]
    assert (len(game.view().market), game.view().last_round) == (6, False)
    finish_phase(game)
    assert removed(finish_phase(game)) == [("6", "market_update")]
    assert (len(game.view().current), game.view().last_round) == (6, True)
    finish_phase(game)
    finish_phase(game)
    assert (game.phase, game.round) == ("over", 3)


def test_one_more_round_drawn_in_the_market_update():
    game = at("power", "cards", market=MARKET, pile="one-more-round 20")
    finish_phase(game)
    assert (market(game), game.view().last_round) == ("4 5 6 8 9 10", True)


def test_one_more_round_drawn_through_a_reshuffle_skips_the_update():
    game = at("power", "cards", market=MARKET, pile="one-more-round 20")
    game.state.fuel_pile = ()
    game.state.columns = {**game.state.columns, 4: ()}
    finish_phase(game)
    assert (market(game), game.view().last_round) == ("5 6 8 9 10 11", True)


def test_in_the_last_round_the_discount_holds_and_the_trust_takes_the_sixth_plant():
    game = at("power", "cards", 2, market=MARKET, pile="one-more-round 20")
    finish_phase(game)
    assert game.view().discount == "4"
    events = game.play(Decline(game.pending.seat))
    assert facts(events, "trust_took_plant")[0]["plant"] == "10"


def test_at_equal_price_the_trust_takes_gas_and_then_the_smallest_card():
    game = at("fuel", "cards", 2)
    give(game, TRUST, [card_plant(7, "hybrid", 2)])
    lay_columns(game, one="oil 1", two="oil 1, gas 3, gas 2")
    (taken,) = facts(game.play(Buy("B")), "trust_took_fuel")
    assert [(lot["fuel"], lot["units"]) for lot in taken["lots"]] == [("oil", 1), ("gas", 2)]


@pytest.mark.parametrize(("players", "cards"), [(2, 4), (3, 4), (4, 5), (5, 6), (6, 6)])
def test_set_up(players, cards):
    view = start("cards", players).view()
    assert [len(column) for column in view.columns.values()] == [0, cards, cards, cards]
    numbers = [plant.number for plant in view.market]
    assert (numbers, view.discount) == (sorted(numbers), view.market[0].label)
    assert {each.money for each in view.players.values()} == {12}
