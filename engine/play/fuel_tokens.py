"""The board games' fuel market."""

from engine import storage
from engine.codes import IllegalMove, Json
from engine.moves import Buy, Fuel, changed, counted
from engine.state import Player, State


def lay_out(state: State) -> None:
    start = {supply.fuel: supply.start for supply in state.components.fuel_supply}
    state.fuel_market = {fuel: start[fuel] for fuel in state.rules.fuels}


def check_amounts(state: State, fuel: Fuel) -> None:
    for name, amount in fuel.items():
        if name not in state.rules.fuels:
            raise IllegalMove("unknown_fuel", {"fuel": name, "fuels": list(state.rules.fuels)})
        if amount < 0:
            raise IllegalMove("negative_amount", {"fuel": name, "amount": amount})


def buy(state: State, move: Buy) -> None:
    if move.cards:
        raise IllegalMove("no_fuel_cards")
    player, order = state.players[move.seat], counted(move.fuel)
    check_amounts(state, order)
    own, shared = storage.shortage(state.rules, player.plants, player.fuel, state.stored_runs)
    for fuel, wanted in order.items():
        room = own[fuel] + (shared if fuel in state.rules.hybrid else 0)
        if wanted > room:
            raise IllegalMove("fuel_does_not_fit", {"fuel": fuel, "wanted": wanted, "room": room})
        if wanted > state.fuel_market[fuel]:
            facts = {"fuel": fuel, "wanted": wanted, "available": state.fuel_market[fuel]}
            raise IllegalMove("fuel_sold_out", facts)
        shared -= max(0, wanted - own[fuel])
    lots = _lots(state, order)
    cost = sum(lot["price"] for lot in lots)
    player.check_money(cost)
    player.money -= cost
    _hand_over(state, player, order)
    state.emit("fuel_bought", seat=move.seat, fuel=order, lots=lots, cost=cost, money=player.money)


def supply_trust(state: State, trust: Player) -> None:
    """One run's fuel, as far as it is there. A hybrid takes its two fuels by turns."""
    fixed, _ = storage.demand(state.rules, trust.plants)
    taken = {fuel: min(need, state.fuel_market[fuel]) for fuel, need in fixed.items()}
    for plant in trust.plants:
        for unit in range(plant.burns if plant.fuel == "hybrid" else 0):
            for fuel in state.rules.hybrid[:: -1 if unit % 2 else 1]:
                if taken[fuel] < state.fuel_market[fuel]:
                    taken[fuel] += 1
                    break
    state.emit("trust_took_fuel", fuel=counted(taken), lots=_lots(state, taken))
    _hand_over(state, trust, taken)


def refill(state: State) -> None:
    due = state.components.refill(len(state.seats), state.step)
    added = {}
    for fuel, tokens, _ in state.components.fuel_supply:
        held = sum(owner.fuel[fuel] for owner in state.owners)
        added[fuel] = min(due[fuel], tokens - held - state.fuel_market[fuel])
    state.fuel_market = changed(state.fuel_market, added)
    short = {fuel: due[fuel] - added[fuel] for fuel in added}
    state.emit("fuel_refilled", added=counted(added), short=counted(short))


def _lots(state: State, order: Fuel) -> list[Json]:
    return [
        {"fuel": fuel, "units": 1, "price": price, "kept": 1}
        for fuel in state.rules.fuels
        if fuel in order
        for price in state.components.token_prices(fuel, state.fuel_market[fuel])[: order[fuel]]
    ]


def _hand_over(state: State, owner: Player, order: Fuel) -> None:
    owner.change_fuel(order)
    state.fuel_market = changed(state.fuel_market, order, -1)
