"""A game's clock: how long each phase may take, and when its deadline falls."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator, model_validator

from pbem.clock.absences import Absence, days_away
from pbem.clock.durations import Duration, format_duration
from pbem.clock.errors import ClockError
from pbem.clock.zones import find_zone, instant

Policy = Literal["caretaker", "pass", "bot", "hold"]
PHASES = ("setup", "auction", "fuel", "build", "power")

LIST_SETTINGS = ("night", "holidays", "reminders")

_SECOND = timedelta(seconds=1)
_DAY = timedelta(days=1)
_NONE = timedelta()


def _at_least_a_second(length: timedelta) -> timedelta:
    if length < _SECOND:
        raise ValueError("a deadline must be at least 1s away")
    return length


def _wall_time(hour: time) -> time:
    if hour.tzinfo is not None:
        raise ValueError("write the hour like 18:00; it is read in the clock's time zone")
    return hour


Length = Annotated[Duration, AfterValidator(_at_least_a_second)]
Hour = Annotated[time, AfterValidator(_wall_time)]


class Clock(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    setup: Length
    auction: Length
    fuel: Length
    build: Length
    power: Length
    follow_up: Length
    grace: Duration = _NONE  # orders are late, but still count
    time_bank: Duration = _NONE  # per player and game; spent after the grace

    timezone: str = "UTC"
    fixed_hour: Hour | None = None  # for phases; follow-up questions do not wait for it
    night: tuple[Hour, Hour] | None = None  # from, until: no deadline falls in between
    skip_weekends: bool = False
    holidays: tuple[date, ...] = Field(default=(), max_length=400)

    reminders: tuple[Length, ...] = Field(default=(), max_length=5)  # before the deadline
    extend_allowance: Duration = _NONE  # per player and game
    away_allowance: Duration = _NONE
    policy: Policy = "caretaker"
    misses_before_replacement: int = Field(default=3, ge=0)  # 0: never

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        return find_zone(name).key

    @field_validator("fixed_hour", mode="before")
    @classmethod
    def _whole_hour(cls, hour: object) -> object:
        return time(hour) if isinstance(hour, int) else hour

    @field_validator("night", mode="before")
    @classmethod
    def _whole_hours(cls, night: object) -> object:
        if isinstance(night, list | tuple):
            return [time(hour) if isinstance(hour, int) else hour for hour in night] or None
        return night

    @model_validator(mode="after")
    def _hours_agree(self) -> Self:
        if self.night and self.night[0] == self.night[1]:
            raise ValueError("the night must not start and end at the same hour")
        if self.fixed_hour is not None and self.at_night(self.fixed_hour):
            raise ValueError(f"the fixed hour {self.fixed_hour:%H:%M} lies in the quiet night")
        return self

    @classmethod
    def simple(cls, length: timedelta) -> Self:
        """One length for every phase, half of it for follow-ups; no grace or quiet hours."""
        reminder = timedelta(seconds=length // _SECOND // 4)
        phases: dict[str, Any] = dict.fromkeys(PHASES, length)
        return cls(
            **phases,
            follow_up=max(_SECOND, timedelta(seconds=length // _SECOND // 2)),
            reminders=(reminder,) if reminder >= timedelta(hours=1) else (),
            extend_allowance=min(2 * length, 14 * _DAY),
            away_allowance=14 * _DAY,
        )

    def changed(self, **fields: Any) -> Self:
        """A copy with other values, checked as a new clock is."""
        return self.model_validate({**dict(self), **fields})

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def length(self, phase: str, follow_up: bool = False) -> timedelta:
        length: timedelta = getattr(self, phase) if phase in PHASES else self.auction
        return min(length, self.follow_up) if follow_up else length

    def deadline(
        self,
        start: datetime,
        phase: str,
        follow_up: bool = False,
        absences: Iterable[Absence] = (),
    ) -> datetime:
        """When a question asked at `start` is due, given the absences of those asked."""
        due = self._settle(self._run(start, self.length(phase, follow_up)), not follow_up)
        return self.around(due, absences, phase, follow_up)

    def around(
        self, deadline: datetime, absences: Iterable[Absence], phase: str, follow_up: bool = False
    ) -> datetime:
        """The deadline, moved so that whoever is away at it has time to write once back."""
        for span in sorted(absences):
            back = self._run(span.end, self.length(phase, follow_up=True))
            if span.start <= deadline < back:
                deadline = self._settle(back, not follow_up)
        return deadline

    def extended(self, deadline: datetime, by: timedelta) -> datetime:
        """A deadline that is later by so much, and not in quiet hours."""
        return self.allowed(self._run(deadline, by))

    def allowed(self, deadline: datetime) -> datetime:
        """This deadline or, if it lies in quiet hours, their end."""
        return self._settle(deadline, on_the_hour=False)

    def cut_off(self, deadline: datetime, bank: timedelta = _NONE) -> datetime:
        """When the policy acts for a player who has `bank` left in the time bank."""
        return self._run(deadline, self.grace + bank)

    def bank_spent(self, deadline: datetime, answered: datetime) -> timedelta:
        """What an answer at that time takes from its player's time bank."""
        spent, moment = _NONE, self.cut_off(deadline)
        while moment < answered:
            stop = min(answered, self._midnight_after(moment))
            if not self._day_off(moment):
                spent += stop - moment
            moment = stop
        return spent

    def reminder_times(self, start: datetime, deadline: datetime) -> list[datetime]:
        """When to remind, earliest first; never in the first quarter of the wait."""
        earliest = start + (deadline - start) / 4
        times = {deadline.astimezone(UTC) - before for before in self.reminders}
        return sorted(moment for moment in times if moment >= earliest)

    def check_extension(self, asked: timedelta, used: timedelta) -> None:
        _check_allowance(asked, self.extend_allowance - used)

    def check_absence(self, asked: Absence, earlier: Iterable[Absence]) -> None:
        taken = list(earlier)
        used = days_away(taken)
        _check_allowance(days_away([*taken, asked]) - used, self.away_allowance - used)

    def _run(self, start: datetime, length: timedelta) -> datetime:
        """Let the clock run for `length` of real time. It stands still on days off."""
        moment = start.astimezone(UTC)
        if not self.skip_weekends and not self.holidays:
            return moment + length
        while length > _NONE:
            midnight = self._midnight_after(moment)
            if self._day_off(moment):
                moment = midnight
            else:
                step = min(length, midnight - moment)
                moment, length = moment + step, length - step
        return moment

    def _settle(self, moment: datetime, on_the_hour: bool) -> datetime:
        """The first moment from this one on at which a deadline may fall."""
        if on_the_hour and self.fixed_hour is not None:
            moment = self._next(self.fixed_hour, moment)
            while self._day_off(moment):
                moment = self._next(self.fixed_hour, moment + _SECOND)
            return moment
        while True:
            if self._day_off(moment):
                moment = self._midnight_after(moment)
            elif self.night and self.at_night(moment.astimezone(self.zone).time()):
                moment = self._next(self.night[1], moment + _SECOND)
            else:
                return moment

    def _next(self, hour: time, moment: datetime) -> datetime:
        day = moment.astimezone(self.zone).date()
        while (candidate := instant(day, hour, self.zone)) < moment:
            day += _DAY
        return candidate

    def _midnight_after(self, moment: datetime) -> datetime:
        return self._next(time(), moment + timedelta(microseconds=1))

    def _day_off(self, moment: datetime) -> bool:
        day = moment.astimezone(self.zone).date()
        return (self.skip_weekends and day.weekday() >= 5) or day in self.holidays

    def at_night(self, hour: time) -> bool:
        if self.night is None:
            return False
        dusk, dawn = self.night
        return dusk < hour < dawn if dusk < dawn else hour > dusk or hour < dawn


def _check_allowance(asked: timedelta, left: timedelta) -> None:
    if asked > max(left, _NONE):
        raise ClockError(
            "allowance_spent", asked=format_duration(asked), left=format_duration(left)
        )
