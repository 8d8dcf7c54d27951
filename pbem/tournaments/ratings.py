"""Ratings across games, by openskill's Plackett-Luce model."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from openskill.models import PlackettLuce, PlackettLuceRating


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


def rate(games: Iterable[Mapping[int, int]]) -> list[Rating]:
    """Ratings, best first, from each game's places by player, oldest game first."""
    model = PlackettLuce()
    current: dict[int, PlackettLuceRating] = {}
    played: Counter[int] = Counter()
    for places in games:
        if len(places) < 2:
            continue
        teams = [[current.get(player) or model.rating()] for player in places]
        rated = model.rate(teams, ranks=list(places.values()))
        current.update(zip(places, (team[0] for team in rated), strict=True))
        played.update(places.keys())
    ratings = [Rating(player, played[player], r.mu, r.sigma) for player, r in current.items()]
    return sorted(ratings, key=lambda rating: (-rating.rating, rating.player))
