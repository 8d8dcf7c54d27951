"""The plant market and its pile, up to the step 3 or "one more round" card."""

from engine.codes import RecordError
from engine.components import Plant
from engine.shuffle import shuffled
from engine.state import State


def take(state: State, plant: Plant) -> None:
    state.market = tuple(other for other in state.market if other != plant)
    if state.discount == plant.label:
        state.discount = None


def remove(state: State, plant: Plant, reason: str) -> None:
    take(state, plant)
    state.gone += (plant.label,)
    state.emit("plant_removed", plant=plant.label, reason=reason)


def replace_lowest(state: State, reason: str) -> None:
    if state.market:
        remove(state, state.market[0], reason)
        draw(state)


def remove_too_low(state: State) -> None:
    while state.market and state.market[0].number <= state.largest_network:
        replace_lowest(state, "too_low")


def update(state: State) -> None:
    """The change at the end of a round."""
    if not state.future:
        replace_lowest(state, "market_update")
        return
    highest = state.market[-1]
    take(state, highest)
    state.pile += (highest.label,)
    state.buried += (highest.label,)
    state.emit("plant_buried", plant=highest.label)
    draw(state)


def draw(state: State) -> None:
    """Fill one place in the market, if the pile can."""
    while state.pile:
        label, state.pile = state.pile[0], state.pile[1:]
        if label != state.rules.last_card:
            if _admit(state, state.components.plant[label]):
                return
        elif _last_card_drawn(state):
            return


def _admit(state: State, plant: Plant) -> bool:
    state.emit("plant_drawn", plant=plant.label)
    if plant.label in state.buried:
        state.buried = tuple(label for label in state.buried if label != plant.label)
    if plant.number <= state.largest_network:
        remove(state, plant, "too_low")
        return False
    if state.discount and plant.number < state.components.plant[state.discount].number:
        state.emit("discount_removed", plant=state.discount, drawn=plant.label)
        state.discount = None
        if state.rules.discount_rejects_lower:
            remove(state, plant, "below_discount")
            return False
    # The sort is stable: of equal numbers, the one drawn later is higher.
    state.market = tuple(sorted((*state.market, plant), key=lambda each: each.number))
    return True


def _last_card_drawn(state: State) -> bool:
    """Whether the card fills the place that it was drawn for."""
    card = state.rules.last_card
    state.emit("last_card_drawn", card=card)
    state.pile = state.pile_shuffle = _shuffled_pile(state)
    if state.rules.ignores_last_card:
        state.last_card = "gone"
        state.emit("last_card_set_aside", card=card)
        return False
    state.last_card = "market"
    if state.phase != "auction":
        remove_last_card(state)
    return True


def _shuffled_pile(state: State) -> tuple[str, ...]:
    given, seed = state.setup.pile_after_step3, state.setup.card_seed
    if given is None and seed is not None:
        return shuffled(state.pile, seed, "last card")
    if sorted(given or ()) != sorted(state.pile):
        raise RecordError(
            f'the pile is shuffled here, so "pile_after_step3" must hold {", ".join(state.pile)}'
        )
    return given or ()


def remove_last_card(state: State) -> None:
    """The card leaves with the lowest plant, and neither is replaced."""
    if state.rules.has_steps:
        make_step2_change(state)
    state.last_card = "gone"
    if state.market:
        remove(state, state.market[0], "last_card")


def make_step2_change(state: State) -> None:
    if state.step2_change_made:
        return
    state.step2_change_made = True
    if state.rules.step2_replaces:
        replace_lowest(state, "step2")
    elif state.market:
        remove(state, state.market[0], "step2")
