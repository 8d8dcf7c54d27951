"""The course of a game: whose turn it is, and what happens between turns and phases."""

from collections.abc import Callable
from typing import Any

from engine.moves import Buy, Decision, Move
from engine.play import auction, building, fuel_cards, fuel_tokens, plant_market, powering, trust
from engine.rules import TRUST
from engine.setup import Setup
from engine.state import Player, Position, State

_DECISIONS = {
    "setup": "place",
    "auction": "choose",
    "fuel": "buy",
    "build": "build",
    "power": "power",
}


def start(setup: Setup) -> State:
    rules, plants = setup.rules, setup.components.plant
    no_fuel = dict.fromkeys(rules.fuels, 0)
    state = State(
        setup=setup,
        rules=rules,
        components=setup.components,
        seats=setup.seats,
        turn_order=setup.turn_order,
        players={seat: Player(seat, rules.start_money, no_fuel) for seat in setup.seats},
        trust=Player(TRUST, 0, no_fuel) if rules.trust else None,
        market=tuple(sorted((plants[label] for label in setup.market), key=lambda p: p.number)),
        pile=setup.pile,
        houses=dict.fromkeys(setup.routes.cities, ()),
    )
    (fuel_cards.lay_out if rules.has_fuel_cards else fuel_tokens.lay_out)(state)
    if rules.trust_generators:
        state.waiting = tuple(setup.turn_order[place] for place in trust.PLACING_ORDER)
    _advance(state)
    return state


def turn(position: Position) -> tuple[str, str]:
    """Who decides next, and the kind of decision, in a game that is not over."""
    if position.auction:
        return position.auction.bidders[0], "bid"
    if position.scrapping:
        return position.scrapping, "scrap"
    return position.waiting[0], _DECISIONS[position.phase]


def pending(position: Position) -> Decision | None:
    if not position.waiting and not position.scrapping:
        return None
    (seat, kind), when = turn(position), (position.round, position.phase)
    if position.auction:
        plant, bid, bidders, _ = position.auction
        return Decision(seat, kind, *when, plant.label, bid + 1, bidders[1:])
    if kind == "scrap":
        return Decision(seat, kind, *when, position.bought[seat])
    rivals = auction.rivals(position, seat) if kind == "choose" else ()
    return Decision(seat, kind, *when, rivals=rivals)


def _buy(state: State, move: Buy) -> None:
    (fuel_cards.buy if state.rules.has_fuel_cards else fuel_tokens.buy)(state, move)


EFFECTS: dict[str, Callable[[State, Any], None]] = {
    "place": trust.place,
    "open": auction.open_auction,
    "bid": auction.raise_bid,
    "pass": auction.leave_auction,
    "decline": auction.decline,
    "scrap": auction.scrap,
    "buy": _buy,
    "build": building.build,
    "power": powering.power,
}


def play(state: State, move: Move) -> None:
    """The move is known to answer the pending decision."""
    EFFECTS[move.do](state, move)
    if state.phase != "auction":
        state.waiting = state.waiting[1:]
    if state.phase == "fuel" and state.trust and state.waiting:
        supply = fuel_cards.supply_trust if state.rules.has_fuel_cards else fuel_tokens.supply_trust
        supply(state, state.trust)
    _advance(state)


def _advance(state: State) -> None:
    while not state.waiting and not state.scrapping and state.phase != "over":
        _AFTER[state.phase](state)


def _after_auctions(state: State) -> None:
    auction.finish(state)
    if state.round == 1:
        _set_turn_order(state)
        state.emit("turn_order_set", turn_order=list(state.turn_order))
    _begin_step3_if_due(state)
    state.phase, state.waiting = "fuel", state.turn_order[::-1]


def _after_fuel(state: State) -> None:
    if state.rules.has_board:
        state.phase, state.waiting = "build", state.turn_order[::-1]
    elif state.last_round:
        _end(state)
    else:
        state.phase, state.waiting = "power", state.turn_order


def _after_building(state: State) -> None:
    rules, largest = state.rules, state.largest_network
    board_full = not rules.has_steps and all(state.houses.values())
    if board_full or (rules.end_at and largest >= rules.end_at):
        _end(state)
        return
    if rules.step2_at and largest >= rules.step2_at and not state.step2_change_made:
        state.step = 2
        state.emit("step_started", step=2)
        plant_market.make_step2_change(state)
    _begin_step3_if_due(state)
    state.phase, state.waiting = "power", state.turn_order


def _after_powering(state: State) -> None:
    if state.trust:
        fuel_cards.give_up(state, state.trust, state.trust.fuel)
    last_card = state.last_card
    (fuel_cards.refill if state.rules.has_fuel_cards else fuel_tokens.refill)(state)
    # A fuel reshuffle that draws the last card has already cut the market to six.
    if state.last_card == last_card:
        plant_market.update(state)
    _begin_step3_if_due(state)
    auction.raise_demolition(state)
    _set_turn_order(state)
    state.last_round = state.last_card == "gone" and not state.rules.has_board
    state.round += 1
    auction.begin(state)


_AFTER = {
    "setup": auction.begin,
    "auction": _after_auctions,
    "fuel": _after_fuel,
    "build": _after_building,
    "power": _after_powering,
}


def _begin_step3_if_due(state: State) -> None:
    if state.rules.has_steps and state.last_card == "gone" and state.step < 3:
        state.step = 3
        state.emit("step_started", step=3)


def _set_turn_order(state: State) -> None:
    board = state.rules.has_board

    def standing(seat: str) -> tuple[int, int]:
        player = state.players[seat]
        return -(len(player.cities) if board else player.income), -player.highest_plant

    # In the card game, players who are tied on both counts change places.
    before = state.turn_order if board else state.turn_order[::-1]
    state.turn_order = tuple(sorted(before, key=standing))


def _end(state: State) -> None:
    state.phase, state.ranking = "over", powering.ranking(state)
    state.emit("game_over", ranking=state.ranking)
