"""The Deluxe edition (2014)."""

from collections.abc import Collection

from engine.rules import BOARD_TABLES, Edition, Rules

# Players: regions, dark and light plants put away, cities for step 2, cities for the end.
_BY_PLAYERS = {
    2: (3, 1, 5, 7, 18),
    3: (3, 2, 6, 7, 17),
    4: (4, 1, 3, 7, 17),
    5: (5, 0, 0, 7, 15),
    6: (5, 0, 0, 6, 14),
}


def _rules(map: str | None, players: int, variants: Collection[str]) -> Rules:
    regions, dark, light, step2_at, end_at = _BY_PLAYERS[players]
    europe = map == "europe"
    return Rules(
        fuels=("coal", "gas", "oil", "uranium"),
        hybrid=("gas", "oil"),
        market_size=9 if europe else 8,
        backs_differ=True,
        dark_on_top=not europe,
        removed=(("dark", dark), ("light", light)),
        discount=not europe,
        regions=regions,
        step2_at=step2_at,
        step2_replaces=not europe,
        end_at=end_at,
        trust="upgrades" if players == 2 else None,
        trust_generators=16 if players == 2 else 0,
        demolition="demolition" in variants,
    )


def _files(map: str | None) -> tuple[str, ...]:
    return ("plants-deluxe", f"map-{map}", f"fuel-{map}", "payout", "demolition-board")


EDITION = Edition(
    name="deluxe",
    title="Power Grid Deluxe",
    maps={"north-america": "North America", "europe": "Europe"},
    variants=("demolition",),
    tables=BOARD_TABLES,
    house_tables=("demolition",),
    demolition_cards=6,
    files=_files,
    rules=_rules,
)
