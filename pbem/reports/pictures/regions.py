"""A whole map with its regions named, for a draft. `board` is as a notice stores it."""

from collections.abc import Mapping
from typing import Any

from engine import SLOT_COSTS
from pbem.reports.pictures import raster, svg
from pbem.reports.pictures.board import drawing
from pbem.reports.pictures.contents import Network, PicturedBoard
from pbem.reports.pictures.geometry import Box
from pbem.reports.pictures.positions import PNG_WIDTH
from pbem.reports.pictures.svg import Gettext, Piece

_KEY_WIDTH, _KEY_COLUMNS, _KEY_ROW = 620, 3, 34


def cities_by_region(board: Mapping[str, Any]) -> dict[str, list[str]]:
    cities: dict[str, list[str]] = {}
    for city, region, _, _ in board["cities"]:
        cities.setdefault(region, []).append(city)
    return cities


def picture(board: Mapping[str, Any], _: Gettext) -> str:
    regions, costs = list(cities_by_region(board)), board["links"]
    places = {city: (lon, lat) for city, region, lon, lat in board["cities"]}
    whole = PicturedBoard(
        network=Network.of(places, ((a, b) for a, b, cost in costs)),
        regions={city: regions.index(region) for city, region, *place in board["cities"]},
        costs={frozenset((a, b)): cost for a, b, cost in costs},
        owners={},
        slot_prices=SLOT_COSTS,
        open_slots=1,
    )
    drawn = svg.stacked([_key(regions), drawing.draw(whole, {}, _)])
    return svg.document(drawn, "map", _("The map"))


def picture_png(board: Mapping[str, Any], _: Gettext) -> bytes:
    return raster.png(picture(board, _), PNG_WIDTH)


def _key(regions: list[str]) -> Piece:
    pitch, parts = _KEY_WIDTH / _KEY_COLUMNS, []
    for number, region in enumerate(regions):
        row, column = divmod(number, _KEY_COLUMNS)
        x, y = (column + 0.5) * pitch, (row + 0.6) * _KEY_ROW
        colour, edge = drawing.region_colours(number)[1:]
        parts.append(
            svg.rect(Box.at((x, y), pitch - 12, _KEY_ROW - 6), 6, fill=colour, stroke=edge)
        )
        parts.append(svg.text(region, x, y, 18, room=pitch - 24))
    return Piece(_KEY_WIDTH, -(-len(regions) // _KEY_COLUMNS) * _KEY_ROW + 8, "".join(parts))
