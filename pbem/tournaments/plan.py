"""What an organiser chooses: the stages, how each is played, and the scoring."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from engine import DEFAULT_EDITION
from pbem.clock import Clock, Duration, read_clock
from pbem.tournaments.entrants import MAX_ENTRANTS
from pbem.tournaments.scoring import SCORINGS, Scoring

FINALISTS = 5
# (entrants, at least; places in the semifinals)
_SEMIFINALS = ((40, 25), (30, 20), (24, 16))


def _read_scoring(setting: object) -> object:
    if isinstance(setting, str):
        name = setting.strip().replace("/", "-").removesuffix("-0")
        if name not in SCORINGS:
            raise ValueError(f"use {' or '.join(SCORINGS)}, or a table with `points`")
        return SCORINGS[name]
    return setting


def _lower(word: object) -> object:
    return word.strip().lower() if isinstance(word, str) else word


Word = Annotated[str, BeforeValidator(_lower)]
Heats = Annotated[int, Field(ge=1, le=20)]


class Play(BaseModel):
    """How games are played. A stage takes from the plan whatever it does not say itself."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    edition: Word = DEFAULT_EDITION
    map: Word | None = None
    variants: tuple[Word, ...] = ()
    components: str | None = None
    hidden_money: bool = False
    clock: Annotated[Clock, BeforeValidator(read_clock)] = Clock.simple(timedelta(hours=48))
    draft: bool = False  # the players pick the regions
    shared_plants: bool = False  # all tables of a heat draw from one order of plants
    cut_off: Duration | None = None  # after this long, a heat's games are adjudicated


class Stage(Play):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20)]
    heats: Heats = 1  # games for each player
    players: int | None = Field(default=None, ge=2)  # how many go on to it; without, everybody


class Plan(Play):
    format: Annotated[Literal["championship", "league"], BeforeValidator(_lower)] = "championship"
    heats: Heats = 3
    stage: tuple[Stage, ...] = Field(default=(), max_length=10)  # in place of the two above
    scoring: Annotated[Scoring, BeforeValidator(_read_scoring)] = Scoring()
    places: int = Field(default=MAX_ENTRANTS, ge=2, le=MAX_ENTRANTS)  # later entrants wait
    automatic: bool = False  # a heat starts without the organiser's approval
    table_threads: bool = False  # the judge opens one for each table, on the tournament's forum
    apart: tuple[tuple[str, ...], ...] = ()  # groups of names or addresses

    @model_validator(mode="before")
    @classmethod
    def _hand_down(cls, data: Any) -> Any:
        if not isinstance(data, Mapping) or not isinstance(data.get("stage"), list | tuple):
            return data
        return {**data, "stage": [_inherit(stage, data) for stage in data["stage"]]}

    @model_validator(mode="after")
    def _stages_narrow(self) -> Self:
        if self.stage and self.stage[0].players:
            raise ValueError("everybody plays in the first stage: limit the field with `places`")
        limits = [stage.players for stage in self.stage if stage.players]
        if limits != sorted(limits, reverse=True):
            raise ValueError("a stage has more `players` than the one before it")
        if len({stage.name.casefold() for stage in self.stage}) < len(self.stage):
            raise ValueError("two stages have the same name")
        return self

    def stages(self, entrants: int) -> tuple[Stage, ...]:
        """The plan's own stages, or else those that its format gives for so many entrants."""
        if self.stage:
            return self.stage
        play = {key: getattr(self, key) for key in Play.model_fields}
        stages = [Stage(name="Heat", heats=self.heats, **play)]
        if self.format == "championship":
            places = next((places for least, places in _SEMIFINALS if entrants >= least), None)
            if places:
                stages.append(Stage(name="Semifinal", players=places, **play))
            if entrants > 6:
                stages.append(Stage(name="Final", players=FINALISTS if entrants > 7 else 4, **play))
        return tuple(stages)


def _inherit(stage: object, plan: Mapping[str, Any]) -> object:
    if not isinstance(stage, Mapping):
        return stage
    handed = {key: plan[key] for key in Play.model_fields if key in plan}
    if "edition" in stage and _lower(stage["edition"]) != _lower(
        plan.get("edition", DEFAULT_EDITION)
    ):
        for key in ("map", "components", "variants"):  # they belong to the other edition
            handed.pop(key, None)
    return {**handed, **stage}
