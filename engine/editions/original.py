"""The original edition (2004)."""

from collections.abc import Collection
from dataclasses import replace

from engine.rules import BOARD_TABLES, Edition, Rules

# Players: regions, plants put away, cities for step 2, cities for the end.
_BY_PLAYERS = {
    2: (3, 8, 10, 21),
    3: (3, 8, 7, 17),
    4: (4, 4, 7, 17),
    5: (5, 0, 7, 15),
    6: (5, 0, 6, 14),
}
_BEGINNERS_CITIES = 7


def _rules(map: str | None, players: int, variants: Collection[str]) -> Rules:
    regions, removed, step2_at, end_at = _BY_PLAYERS[players]
    rules = Rules(
        fuels=("coal", "oil", "garbage", "uranium"),
        hybrid=("coal", "oil"),
        plant_limit=4 if players == 2 else 3,
        top_plant="13",
        removed=(("", removed),),
        regions=regions,
        step2_at=step2_at,
        end_at=end_at,
        demolition="demolition" in variants,
    )
    if "beginner" in variants:
        return replace(rules, step2_at=None, end_at=_BEGINNERS_CITIES, city_limit=_BEGINNERS_CITIES)
    return rules


def _files(map: str | None) -> tuple[str, ...]:
    return ("plants-original", f"map-{map}", "fuel-original", "payout", "demolition-board")


EDITION = Edition(
    name="original",
    title="Power Grid",
    maps={"germany": "Germany", "usa": "USA"},
    variants=("beginner", "demolition"),
    tables=BOARD_TABLES,
    house_tables=("demolition",),
    demolition_cards=6,
    files=_files,
    rules=_rules,
)
