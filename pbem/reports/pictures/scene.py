"""What the pictures show, in their own terms. It holds nothing that any reader may not see."""

from collections.abc import Mapping
from dataclasses import dataclass

from pbem.reports.pictures.board.layout import Network


@dataclass(frozen=True)
class Board:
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
class Position:
    caption: str
    names: Mapping[str, str]  # in turn order, with the Trust
    board: Board | None
    plants: PlantMarket
    fuel: TokenMarket | CardMarket
    holdings: tuple[Holding, ...]
    most_plants: int
