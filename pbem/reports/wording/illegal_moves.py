"""Why the rules forbid a move."""

from pbem.reports.i18n.phrases import Phrasebook
from pbem.reports.i18n.words import N_

ILLEGAL_MOVES: Phrasebook = {
    "game_over": N_("This game has ended."),
    "not_your_turn": N_("It is the turn of %(on_turn)s."),
    "wrong_move": N_("The game is waiting for another kind of move."),
    "plant_not_in_market": N_("There is no plant %(plant)s in the market."),
    "plant_in_future_market": N_("Plant %(plant)s is in the future market, and not yet for sale."),
    "bid_too_low": N_("Plant %(plant)s takes at least %(minimum)s Elektro, not %(bid)s."),
    "last_buyer_pays_minimum": N_("The last buyer pays the lowest price, which is %(minimum)s."),
    "not_enough_money": N_("That costs %(cost)s Elektro, and you have %(money)s."),
    "must_buy_plant": N_("In round 1 everybody must take a plant."),
    "plant_not_owned": N_("Plant %(plant)s is not yours."),
    "scrap_new_plant": N_("You have just bought plant %(plant)s, so it must stay."),
    "wrong_fuel_returned": N_("You lose exactly the fuel that no longer fits, no more or less."),
    "unknown_fuel": N_("This game has no %(fuel)s."),
    "negative_amount": N_("An amount of %(fuel)s cannot be %(amount)s."),
    "fuel_sold_out": N_("The market has %(available)s %(fuel)s, not %(wanted)s."),
    "fuel_does_not_fit": N_("Your plants have room for %(room)s more %(fuel)s, not %(wanted)s."),
    "fuel_is_on_cards": N_("In this game fuel comes on cards."),
    "no_fuel_cards": N_("This game has no fuel cards."),
    "card_not_in_market": N_("The market has no card with %(units)s %(fuel)s for %(price)s."),
    "wrong_cards_burned": N_("Those cards do not give exactly the fuel that is burned."),
    "unknown_city": N_("There is no city called %(city)s on this map."),
    "city_not_in_play": N_("%(city)s lies outside the regions of this game."),
    "city_already_connected": N_("You are already in %(city)s."),
    "city_full": N_("There is no free slot in %(city)s in step %(step)s."),
    "first_city_not_empty": N_("Your first city must be empty, and %(city)s is not."),
    "too_many_cities": N_("Nobody may connect more than %(limit)s cities."),
    "trust_already_there": N_("The Trust is already in %(city)s."),
    "not_next_to_trust": N_("There is no link from %(city)s to a city of the Trust."),
    "plant_run_twice": N_("Plant %(plant)s can run only once a round."),
    "wrong_fuel_for_plant": N_("Plant %(plant)s burns exactly %(burns)s %(fuels)s."),
    "not_enough_fuel": N_("That burns %(wanted)s %(fuel)s, and you have %(held)s."),
}
