"""Where everything on a map goes. It depends on no game, so it is worked out once for each map."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from typing import Any

from pbem.reports.pictures.board import wiring
from pbem.reports.pictures.board.plates import plate_size
from pbem.reports.pictures.board.projection import Projection, fitted
from pbem.reports.pictures.board.spacing import is_knot, spaced
from pbem.reports.pictures.contents import Network
from pbem.reports.pictures.font import DATA
from pbem.reports.pictures.geometry import Box, Point

STORED = DATA / "layouts.json"
_STRETCHES = (1, 1.15, 1.3, 1.5, 1.8, 2.2, 3)


@dataclass(frozen=True)
class Layout:
    """Plates in the order of the network's cities; routes and badges in that of its links."""

    projection: Projection
    plates: tuple[Box, ...]
    routes: tuple[wiring.Route, ...]
    badges: tuple[Point, ...]


@lru_cache(maxsize=32)
def layout_of(network: Network) -> Layout:
    stored = _stored().get(network.fingerprint)
    if stored is None:
        return computed(network)
    projection, plates, routes, badges = stored
    return Layout(
        Projection(*projection),
        tuple(Box(*plate) for plate in plates),
        tuple(tuple((x, y) for x, y in way) for way in routes),
        tuple((x, y) for x, y in badges),
    )


def computed(network: Network) -> Layout:
    """The tightest layout in which nothing covers anything else, or failing that the best."""
    projection = fitted(network.places, network.links)
    sizes = [plate_size(name) for name in network.names]
    points = spaced([projection.place(*place) for place in network.places], sizes, network.links)
    tried = []
    for stretch in _STRETCHES[-1:] if is_knot(points, network.links) else _STRETCHES:
        plates = [
            Box.at((round(x * stretch), round(y * stretch)), *size)
            for (x, y), size in zip(points, sizes, strict=True)
        ]
        if stretch != _STRETCHES[-1] and _crowded(plates):
            continue
        routes = [wiring.route(plates, a, b, lane) for lane, (a, b) in enumerate(network.links)]
        badges, faults = wiring.badges(plates, routes)
        layout = Layout(projection.stretched(stretch), tuple(plates), tuple(routes), tuple(badges))
        if not faults:
            return layout
        tried.append((faults, stretch, layout))
    return min(tried)[-1]


def _crowded(plates: list[Box]) -> bool:
    return any(a.grown(12).overlaps(b) for a, b in combinations(plates, 2))


@cache
def _stored() -> dict[str, Any]:
    layouts: dict[str, Any] = json.loads(STORED.read_text(encoding="utf-8"))
    return layouts
