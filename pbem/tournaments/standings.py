"""The order of all entrants, over all stages."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction

from pbem.tournaments.lots import by_lot
from pbem.tournaments.scoring import Finish, Score, Scoring, score_table


@dataclass(frozen=True)
class StageResults:
    entrants: Collection[int]  # everybody who was seated in it
    tables: Sequence[Sequence[Finish]]  # those that have ended


@dataclass(frozen=True)
class Standing:
    entrant: int
    place: int
    scores: tuple[Score, ...]  # for each stage up to the last that the entrant reached
    dropped: bool


def standings(
    stages: Sequence[StageResults], scoring: Scoring, dropped: Collection[int], seed: str
) -> list[Standing]:
    """By the stage reached, then the score in it, then the scores in the stages before.

    Drop-outs come last in their stage. Equals share a place, and are listed by lot.
    """
    scores: dict[int, list[Score]] = {}
    for index, stage in enumerate(stages):
        for entrant in stage.entrants:
            earlier = scores.setdefault(entrant, [])
            earlier += [Score()] * (index + 1 - len(earlier))
        for table in stage.tables:
            for entrant, score in score_table(table, scoring).items():
                scores[entrant][index] += score

    def merit(entrant: int) -> tuple[int | Fraction, ...]:
        values = [getattr(s, name) for s in reversed(scores[entrant]) for name in scoring.order]
        return (len(scores[entrant]), entrant not in dropped, *values)

    merits = {entrant: merit(entrant) for entrant in scores}
    ranked = sorted(by_lot(scores, seed, "standings"), key=merits.__getitem__, reverse=True)
    places: dict[tuple[int | Fraction, ...], int] = {}
    return [
        Standing(e, places.setdefault(merits[e], place), tuple(scores[e]), e in dropped)
        for place, e in enumerate(ranked, 1)
    ]
