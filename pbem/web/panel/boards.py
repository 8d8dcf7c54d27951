"""The editions and maps as the panel's forms offer them."""

from engine import EDITIONS
from pbem.errors import UserError

# Every edition with each of its maps, by its value in a form.
BOARDS = {
    f"{edition.name}/{map_ or ''}": (edition, map_)
    for edition in EDITIONS.values()
    for map_ in edition.maps or (None,)
}


def board_titles() -> list[tuple[str, str]]:
    return [
        (key, f"{edition.title}: {edition.maps[map_]}" if map_ else edition.title)
        for key, (edition, map_) in BOARDS.items()
    ]


def chosen_board(key: str) -> tuple[str, str | None]:
    if key not in BOARDS:
        raise UserError("Choose an edition and a map.")
    edition, map_ = BOARDS[key]
    return edition.name, map_


def boards_by_variant() -> dict[str, list[str]]:
    variants: dict[str, list[str]] = {}
    for key, (edition, _) in BOARDS.items():
        for variant in edition.variants:
            variants.setdefault(variant, []).append(key)
    return variants
