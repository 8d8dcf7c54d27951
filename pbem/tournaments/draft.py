"""The region draft: in starting order, each player picks a region to be in play."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pbem.files.spreadsheet import fold
from pbem.tournaments.lots import by_lot


@dataclass(frozen=True)
class Draft:
    areas: tuple[frozenset[str], ...]  # every set of regions that this table may play on
    players: int
    picked: tuple[str, ...] = ()

    @property
    def _open_areas(self) -> list[frozenset[str]]:
        return [area for area in self.areas if area.issuperset(self.picked)]

    @property
    def regions(self) -> frozenset[str] | None:
        """The regions in play, as soon as no further pick can change them."""
        first, *others = self._open_areas
        return None if others else first

    @property
    def options(self) -> list[str]:
        """Regions that leave a connected area possible. They need not touch the earlier picks."""
        return sorted(frozenset().union(*self._open_areas).difference(self.picked))

    @property
    def turn(self) -> int:
        """The starting position of whoever picks next, from 0."""
        return len(self.picked) % self.players

    def picks_again(self, position: int) -> bool:
        """Whether the player in that position may still get a turn."""
        turns = range(len(self.picked), len(self.areas[0]))
        return self.regions is None and any(turn % self.players == position for turn in turns)

    def follow(self, wishes: Mapping[int, Sequence[str]]) -> "Draft":
        """Play out the wishes, by position, until somebody has none left that can be had."""
        draft = self
        while draft.regions is None:
            wish = next((w for w in wishes.get(draft.turn, ()) if w in draft.options), None)
            if wish is None:
                break
            draft = replace(draft, picked=(*draft.picked, wish))
        return draft

    def read(self, typed: str) -> list[str]:
        """The regions that this names, whole or by a unique beginning. Empty if any is in doubt."""
        known = {fold(name): name for name in frozenset().union(*self.areas)}
        if fold(typed) in known and typed.count(",") <= known[fold(typed)].count(","):
            return [known[fold(typed)]]  # but "north, west" is not the north-west
        regions = []
        for part in filter(None, map(fold, re.split(r",|\b(?:or|oder|of|eller)\b", typed))):
            found = [known[key] for key in known if key.startswith(part)]
            if part not in known and len(found) != 1:
                return []
            regions.append(known.get(part, found[0]))
        return regions

    def pick_by_lot(self, seed: str) -> "Draft":
        return replace(self, picked=(*self.picked, by_lot(self.options, seed, self.picked)[0]))
