"""The position: players, plants, both markets and the cheapest cities."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine import Connection, Lot, Plant, PlayerView, city_costs, max_output
from pbem.reports import pictures
from pbem.reports.i18n.terms import fuel_counts, fuel_name
from pbem.reports.markup.document import Block, Heading, Image, Link, Paragraph, Table
from pbem.reports.scene import Scene
from pbem.reports.sections.log import city_cost

CITIES_SHOWN = 8
PRICES_SHOWN = 6
ROW_WIDTH = 33


def position_blocks(scene: Scene) -> Iterator[Block]:
    yield from players(scene)
    yield from plant_market(scene)
    yield from fuel_market(scene)
    yield from cheapest_cities(scene)


def players(scene: Scene) -> Iterator[Block]:
    view = scene.view
    yield Heading(scene.gettext("Players, in turn order"), 3)
    owners = [view.players[seat] for seat in view.turn_order]
    if view.trust:
        owners.insert(1, view.trust)
    # NOTE: Short column heads. "Output" is what a player's plants can deliver on their fuel.
    middle = scene.gettext("Cities") if scene.features.board else scene.gettext("Income")
    yield Table(
        ("", "Elektro", middle, scene.gettext("Output")),
        [_player_row(scene, owner) for owner in owners],
        numeric=(1, 2, 3),
        notes=[holdings(scene, owner) for owner in owners],
        marked=next((at for at, owner in enumerate(owners) if owner.seat == view.reader), None),
    )
    if outlook := " ".join(_outlook(scene)):
        yield Paragraph(outlook, "quiet")


def _player_row(scene: Scene, owner: PlayerView) -> tuple[str, ...]:
    board, name = scene.features.board, scene.name(owner.seat)
    if owner is scene.view.trust:
        return name, "", str(len(owner.cities)) if board else "", ""
    if owner.seat == scene.view.reader:
        name = scene.gettext("%(name)s (you)", name=name)
    return (
        name,
        scene.gettext("hidden") if owner.money is None else str(owner.money),
        str(len(owner.cities) if board else owner.income),
        f"{max_output(scene.view, owner.seat)}/{sum(plant.output for plant in owner.plants)}",
    )


def holdings(scene: Scene, owner: PlayerView) -> str:
    if not owner.plants:
        return ""
    by_number = sorted(owner.plants, key=lambda plant: plant.number)
    plants = scene.ngettext(
        "Owns plant %(plants)s.",
        "Owns plants %(plants)s.",
        len(owner.plants),
        plants=", ".join(scene.card(plant.label) for plant in by_number),
    )
    store = scene.gettext("Holds %(fuel)s.", fuel=fuel_counts(scene.words, owner.fuel))
    return f"{plants} {store}"


def _outlook(scene: Scene) -> Iterator[str]:
    view, rules = scene.view, scene.view.rules
    if any(player.plants for player in view.players.values()):
        yield scene.gettext("Output is what the plants give on the fuel held / with enough fuel.")
    if view.phase == "over":
        return
    if rules.has_steps and view.step == 1:
        yield scene.gettext("Step 2 begins at %(count)s cities.", count=rules.step2_at)
    if rules.end_at:
        yield scene.gettext("The game ends at %(count)s cities.", count=rules.end_at)
    if view.demolition:
        yield scene.gettext(
            "The Demolition Contractor pays %(first)s for a round's first plant, and %(others)s "
            "for the others.",
            **view.demolition._asdict(),
        )


def plant_market(scene: Scene) -> Iterator[Block]:
    view = scene.view
    yield Heading(scene.gettext("Plants for sale"), 3)
    if view.current:
        yield _plants(scene, view.current)
    else:
        yield Paragraph(scene.gettext("There are none left."))
    if view.future:
        yield Heading(scene.gettext("Future plants"), 3)
        yield _plants(scene, view.future)
    yield Paragraph(" ".join(_pile(scene)), "quiet")


def _plants(scene: Scene, plants: Sequence[Plant]) -> Table:
    discount = scene.gettext("With the discount, its bidding starts at 1.")
    return Table(
        ("", ""),
        [(scene.gettext("Plant %(plant)s", plant=it.label), scene.figures(it)) for it in plants],
        notes=[discount if plant.label == scene.view.discount else "" for plant in plants],
    )


def _pile(scene: Scene) -> Iterator[str]:
    view = scene.view
    yield scene.ngettext(
        "The pile has %(num)s card.", "The pile has %(num)s cards.", view.pile_size
    )
    if view.top_back == "dark":
        yield scene.gettext("The top one has a dark back: a small plant.")
    elif view.top_back:
        yield scene.gettext("The top one has a light back: not a small plant.")
    if view.last_card == "market":
        yield scene.gettext("The card that was drawn last takes effect after these auctions.")


def fuel_market(scene: Scene) -> Iterator[Block]:
    view, w = scene.view, scene.words
    yield Heading(scene.gettext("Fuel for sale"), 3)
    rows = [
        (fuel_name(w, fuel).capitalize(), _offers(scene, lots))
        for fuel, lots in view.offers.items()
    ]
    yield Table(("", ""), rows)
    if scene.features.fuel_cards:
        note = scene.gettext("“3 for 2” is one card with 3 units that costs 2 Elektro.")
    else:
        refill = fuel_counts(w, view.components.refill(len(view.seats), view.step))
        note = scene.gettext("Prices are for one unit. Each round adds %(fuel)s.", fuel=refill)
    yield Paragraph(note, "quiet")


def _offers(scene: Scene, lots: Sequence[Lot]) -> str:
    if not lots:
        return scene.gettext("sold out")
    if scene.features.fuel_cards:
        return ", ".join(
            # NOTE: A fuel card: "3 for 2" has three units and costs 2 Elektro.
            scene.gettext("%(units)s for %(price)s", units=lot.units, price=lot.price)
            for lot in lots
        )
    prices = ", ".join(str(lot.price) for lot in lots[:PRICES_SHOWN])
    if len(lots) <= PRICES_SHOWN:
        return prices
    return scene.gettext("%(prices)s … (%(count)s in all)", prices=prices, count=len(lots))


def cheapest_cities(scene: Scene) -> Iterator[Block]:
    view, seat = scene.view, scene.view.reader
    if not scene.features.board or seat is None:
        return
    options = city_costs(view, seat)
    yield Heading(scene.gettext("Your cheapest cities"), 3)
    if not options:
        yield Paragraph(scene.gettext("No city has a free slot for you just now."))
    elif not view.players[seat].cities:
        yield Paragraph(scene.gettext("Your first city costs only its slot:"))
        yield Table(("", ""), list(_side_by_side(options)), numeric=(1,))
    else:
        rows = [
            (it.city, f"{it.cost} ({city_cost(scene, it.to_json())})")
            for it in options[:CITIES_SHOWN]
        ]
        yield Table(("", ""), rows)
        network = scene.all_of(sorted(view.players[seat].cities))
        yield Paragraph(scene.gettext("You are in %(cities)s.", cities=network), "quiet")


def _side_by_side(options: Sequence[Connection]) -> Iterator[tuple[str, str]]:
    """As many cities of one price to a row as a phone has room for."""
    for cost, group in groupby(options, lambda option: option.cost):
        row, *cities = (option.city for option in group)
        for city in cities:
            if len(row) + len(city) > ROW_WIDTH:
                yield row, str(cost)
                row = city
            else:
                row += f", {city}"
        yield row, str(cost)


def picture(scene: Scene) -> Iterator[Block]:
    """Inline beside its link; with no address to link to, attached, and with the markets."""
    if not scene.briefing.picture:
        return
    linked, board = scene.links.map is not None, scene.features.board
    png = pictures.position_png(
        scene.view, scene.briefing.names, scene.words.translations.gettext, markets=not linked
    )
    description = scene.gettext("The map") if board else scene.gettext("The table")
    yield Image("map.png" if board else "table.png", png, description, inline=linked)
    if not linked and scene.reader.markup == "mail":
        yield Paragraph(scene.gettext("A picture of the position is attached."), "quiet")


def links(scene: Scene) -> Iterator[Block]:
    if scene.links.map:
        board = scene.features.board
        label = scene.gettext("Open the map") if board else scene.gettext("Open the table")
        yield Link(label, scene.links.map, button=True)
    if scene.links.page and scene.view.reader:
        yield Link(scene.gettext("Your private page"), scene.links.page)
