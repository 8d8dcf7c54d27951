"""What the pictures show, in their own terms. It holds nothing that any reader may not see."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass

from pbem.reports.pictures.geometry import Point


@dataclass(frozen=True)
class Network:
    """All of a map that bears on its layout; correcting a cost or a region changes none of it."""

    names: tuple[str, ...]
    places: tuple[Point, ...]  # longitude and latitude
    links: tuple[tuple[int, int], ...]  # by place in `names`

    @classmethod
    def of(cls, places: dict[str, Point], links: Iterable[tuple[str, str]]) -> "Network":
        names = tuple(sorted(places))
        index = {name: i for i, name in enumerate(names)}
        pairs = {(min(index[a], index[b]), max(index[a], index[b])) for a, b in links}
        coordinates = tuple((float(places[name][0]), float(places[name][1])) for name in names)
        return cls(names, coordinates, tuple(sorted(pairs)))

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(json.dumps(astuple(self)).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class PicturedBoard:
    network: Network
    regions: Mapping[str, int]  # each city in play, and its region's place among the map's regions
    costs: Mapping[frozenset[str], int]
    owners: Mapping[str, tuple[str, ...]]  # by slot
    slot_prices: tuple[int, ...]
    open_slots: int


@dataclass(frozen=True)
class Card:
    label: str
    fuels: tuple[str, ...]  # none for an eco plant, two for a hybrid
    burns: int
    output: int
    pays: bool  # its output is Elektro, not cities


@dataclass(frozen=True)
class PlantMarket:
    current: tuple[Card, ...]
    future: tuple[Card, ...]
    discounted: str | None
    pile: int
    top_back: str | None
    notice: str | None  # the words on the step 3 or "one more round" card, while it lies here


@dataclass(frozen=True)
class TokenMarket:
    prices: tuple[int, ...]
    slots: Mapping[str, tuple[int, ...]]  # by fuel, then by price
    tokens: Mapping[str, tuple[int, ...]]


@dataclass(frozen=True)
class CardMarket:
    columns: Mapping[int, tuple[tuple[str, int], ...]]  # by price: each card's fuel and units


@dataclass(frozen=True)
class Holding:
    seat: str
    name: str
    cards: tuple[Card, ...]
    fuel: Mapping[str, int]


@dataclass(frozen=True)
class PicturedPosition:
    caption: str
    names: Mapping[str, str]  # in turn order, with the Trust
    board: PicturedBoard | None
    plants: PlantMarket
    fuel: TokenMarket | CardMarket
    holdings: tuple[Holding, ...]
    most_plants: int
