"""What a finished table is worth to each entrant."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Criterion = Literal["wins", "points", "share"]
Points = Annotated[tuple[Annotated[int, Field(ge=0, le=1000)], ...], Field(max_length=6)]


class Scoring(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    points: Points = (10, 3, 1)  # by place; later places get none
    points_for_four: Points | None = None  # at tables of four or fewer, if they differ
    order: tuple[Criterion, ...] = Field(default=("wins", "points", "share"), min_length=1)


SCORINGS = {
    "10-3-1": Scoring(),
    "10-4-2-1": Scoring(points=(10, 4, 2, 1, 0)),
}


@dataclass(frozen=True)
class Finish:
    """How one seat ended a game."""

    entrant: int | None  # None: a bot or a replacement finished in it
    place: int
    cities: int  # powered at the end


@dataclass(frozen=True)
class Score:
    games: int = 0
    wins: Fraction = Fraction()
    points: Fraction = Fraction()
    share: Fraction = Fraction()  # of the winner's cities, summed over the games

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.games + other.games,
            self.wins + other.wins,
            self.points + other.points,
            self.share + other.share,
        )


def score_table(finishes: Sequence[Finish], scoring: Scoring) -> dict[int, Score]:
    """Seats that no entrant finished are left out, and the others close ranks.

    Those who share a place split evenly the win and the points of the places that they cover.
    """
    small = len(finishes) <= 4 and scoring.points_for_four is not None
    points = (scoring.points_for_four if small else scoring.points) or ()
    counted = {finish.entrant: finish for finish in finishes if finish.entrant is not None}
    winner = min(counted.values(), key=lambda finish: (finish.place, -finish.cities), default=None)
    scores = {}
    for entrant, finish in counted.items():
        ahead = sum(other.place < finish.place for other in counted.values())
        tied = sum(other.place == finish.place for other in counted.values())
        most = winner.cities if winner else 0
        scores[entrant] = Score(
            games=1,
            wins=Fraction(ahead == 0, tied),
            points=Fraction(sum(points[ahead : ahead + tied]), tied),
            share=Fraction(min(finish.cities, most), most) if most else Fraction(1),
        )
    return scores
