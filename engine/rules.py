"""The few rules in which editions, maps, variants and player counts differ."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from engine.codes import SetupError
from engine.components import Plant
from engine.fields import shown

# Raise this when a ruling changes, and keep the old ruling for set-ups that name an older version.
RULES_VERSION = 1

SEATS = ("A", "B", "C", "D", "E", "F")
TRUST = "Trust"
PLAYER_COUNTS = (2, 3, 4, 5, 6)
SLOT_COSTS = (10, 15, 20)
CURRENT_MARKET = 4
BOARD_PHASES = ("auction", "fuel", "build", "power")
BOARD_TABLES = (
    *("plants", "cities", "links", "fuel-supply", "fuel-market", "fuel-refill"),
    *("payout", "demolition"),
)


@dataclass(frozen=True)
class Rules:
    """What holds at one table. Ask this, never the edition's name."""

    fuels: tuple[str, ...]  # in the order that breaks ties
    hybrid: tuple[str, str]
    phases: tuple[str, ...] = BOARD_PHASES  # of every round
    start_money: int = 50
    plant_limit: int = 3
    market_size: int = 8
    last_card: str = "step3"
    backs_differ: bool = False
    top_plant: str | None = None  # starts on top of the pile
    dark_on_top: bool = False
    removed: tuple[tuple[str, int], ...] = ()  # how many plants of each back are put away
    discount: bool = False
    discount_rejects_lower: bool = False  # a lower plant drawn under the discount is removed
    regions: int = 0
    step2_at: int | None = None  # None: the game has no steps
    step2_replaces: bool = True
    end_at: int | None = None
    city_limit: int | None = None
    column_size: int = 0  # fuel cards in a price column
    trust: Literal["upgrades", "rotates"] | None = None
    trust_generators: int = 0
    demolition: bool = False

    @property
    def has_board(self) -> bool:
        return "build" in self.phases

    @property
    def has_fuel_cards(self) -> bool:
        return self.column_size > 0

    @property
    def has_steps(self) -> bool:
        return self.step2_at is not None

    @property
    def ignores_last_card(self) -> bool:
        return self.has_board and not self.has_steps

    def fuels_of(self, plant: Plant) -> tuple[str, ...]:
        """What the plant can burn."""
        if plant.fuel == "hybrid":
            return self.hybrid
        return (plant.fuel,) if plant.burns else ()

    def is_one_run(self, plant: Plant, mix: Mapping[str, int]) -> bool:
        """Whether this is exactly what the plant burns in one run."""
        fuels = self.fuels_of(plant)
        fits = all(units > 0 and fuel in fuels for fuel, units in mix.items() if units)
        return fits and sum(mix.values()) == plant.burns


@dataclass(frozen=True)
class Edition:
    name: str
    title: str
    maps: dict[str, str]  # name to title; the first is the default
    variants: tuple[str, ...]
    tables: tuple[str, ...]
    house_tables: tuple[str, ...]
    demolition_cards: int
    files: Callable[[str | None], tuple[str, ...]]  # the data files for a map
    rules: Callable[[str | None, int, Collection[str]], Rules]  # map, players, variants
    players: tuple[int, ...] = PLAYER_COUNTS

    @property
    def has_board(self) -> bool:
        return bool(self.maps)

    @property
    def phases(self) -> tuple[str, ...]:
        return self.rules(self.map_named(None), max(self.players), ()).phases

    def house_tables_used(self, variants: Collection[str] = ()) -> tuple[str, ...]:
        """The house tables that a game with the standard components plays with."""
        return used_tables(self.house_tables, variants)

    def map_named(self, name: str | None) -> str | None:
        if name is None:
            return next(iter(self.maps), None)
        if name not in self.maps:
            has = f"its maps are {', '.join(self.maps)}" if self.maps else "it has no board"
            raise SetupError(f"the {self.name} edition has no map {shown(name)}; {has}")
        return name

    def check(self, players: int, variants: Collection[str]) -> None:
        if players not in self.players:
            low, high = min(self.players), max(self.players)
            raise SetupError(f"a game needs {low} to {high} players, not {players}")
        for variant in variants:
            if variant not in self.variants:
                raise SetupError(
                    f"the {self.name} edition has no variant {shown(variant)}; "
                    f"it has {', '.join(self.variants)}"
                )


def used_tables(tables: tuple[str, ...], variants: Collection[str]) -> tuple[str, ...]:
    return tuple(table for table in tables if table != "demolition" or table in variants)
