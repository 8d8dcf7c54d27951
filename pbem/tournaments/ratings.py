"""Ratings across games, by openskill's Plackett-Luce model."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import lcm
from statistics import fmean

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
        # The model halves what two equals gain, which can put both behind a worse place. So it
        # rates the orders in which they might have come, and each player gets the mean.
        outcomes = [self._model.rate(teams, ranks=ranks) for ranks in _untied([*places.values()])]
        for at, player in enumerate(places):
            own = [outcome[at][0] for outcome in outcomes]
            self._current[player] = own[0] if len(own) == 1 else self._mean(own)
        self._rated.append(places)

    def _mean(self, ratings: list[PlackettLuceRating]) -> PlackettLuceRating:
        mu, sigma = fmean(one.mu for one in ratings), fmean(one.sigma for one in ratings)
        return self._model.rating(mu, sigma)


def _untied(places: list[int]) -> Iterator[list[float]]:
    """Orders without ties, in which those who share a place take turns in the places it covers."""
    sharing = Counter(places)
    for turn in range(lcm(*sharing.values())):
        yield [
            sum(other < place for other in places)
            + (places[:at].count(place) + turn) % sharing[place]
            for at, place in enumerate(places)
        ]
