"""Ratings across games, by openskill's Plackett-Luce model."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from openskill.models import PlackettLuce, PlackettLuceRating

Places = Mapping[int, int]  # of one game, by player


@dataclass(frozen=True)
class Rating:
    player: int
    games: int
    skill: float
    uncertainty: float

    @property
    def rating(self) -> float:
        """The skill that the player very likely has at least. A newcomer's is 0."""
        return self.skill - 3 * self.uncertainty


class Ladder:
    """Remembers the games that it has rated, so that a longer list costs only its new ones."""

    def __init__(self) -> None:
        self._model = PlackettLuce()
        self._rated: list[Places] = []
        self._current: dict[int, PlackettLuceRating] = {}

    def rate(self, games: Iterable[Places]) -> list[Rating]:
        """Ratings, best first, from all games, oldest first."""
        contested = [places for places in games if len(places) > 1]
        if contested[: len(self._rated)] != self._rated:
            self._rated, self._current = [], {}
        for places in contested[len(self._rated) :]:
            self._add(places)
        played = Counter(player for places in contested for player in places)
        ratings = [Rating(one, played[one], r.mu, r.sigma) for one, r in self._current.items()]
        return sorted(ratings, key=lambda rating: (-rating.rating, rating.player))

    def _add(self, places: Places) -> None:
        teams = [[self._current.get(player) or self._model.rating()] for player in places]
        rated = self._model.rate(teams, ranks=list(places.values()))
        self._current.update(zip(places, (team[0] for team in rated), strict=True))
        self._rated.append(places)
