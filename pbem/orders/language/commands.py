"""Commands: everything in a message that is not a line of a sheet."""

from dataclasses import dataclass
from datetime import date

from pbem.orders.language.lines import Order

LANGUAGES = ("en", "de", "nl", "sv")
HELP_TOPICS = ("orders", "auction", "fuel", "build", "power", "commands", "rules")


@dataclass(frozen=True)
class Command(Order):
    pass


@dataclass(frozen=True)
class Help(Command):
    """`topic` is one of HELP_TOPICS."""

    topic: str | None = None


@dataclass(frozen=True)
class Status(Command):
    pass


@dataclass(frozen=True)
class Map(Command):
    pass


@dataclass(frozen=True)
class History(Command):
    pass


@dataclass(frozen=True)
class Check(Command):
    """Asks for a receipt with nothing stored."""


@dataclass(frozen=True)
class Cancel(Command):
    pass


@dataclass(frozen=True)
class Wait(Command):
    pass


@dataclass(frozen=True)
class Say(Command):
    message: str


@dataclass(frozen=True)
class Tell(Command):
    name: str
    message: str


@dataclass(frozen=True)
class Extend(Command):
    seconds: int


@dataclass(frozen=True)
class Day:
    """A date as people write it, mostly without its year."""

    day: int
    month: int
    year: int | None = None

    def on_or_after(self, earliest: date) -> date:
        """The date meant. A year that was written stands, even if it is past."""
        if self.year is not None:
            return date(self.year, self.month, self.day)
        year = earliest.year
        while True:
            try:
                found = date(year, self.month, self.day)
            except ValueError:
                # 29 February comes round within eight years.
                if year > earliest.year + 8:
                    raise
            else:
                if found >= earliest:
                    return found
            year += 1


@dataclass(frozen=True)
class Away(Command):
    """Both days count. Without `first` (`away until 9 Jan`) the absence begins today."""

    first: Day | None
    last: Day

    def dates(self, today: date) -> tuple[date, date]:
        """Without years: the next such period, or the one that today lies in."""
        if self.first is None:
            return today, self.last.on_or_after(today)
        if self.first.year is not None:
            first = self.first.on_or_after(today)
            return first, self.last.on_or_after(first)
        last = self.last.on_or_after(today)
        wraps = (self.first.month, self.first.day) > (last.month, last.day)
        first = self.first.on_or_after(date(last.year - wraps, 1, 1))
        return first, self.last.on_or_after(max(first, today))


@dataclass(frozen=True)
class Back(Command):
    """`away off`: withdraws an absence."""


@dataclass(frozen=True)
class Set(Command):
    """language: a code; timezone: an IANA name; power: "max"; ask: "never". None undoes it."""

    setting: str
    value: str | None


@dataclass(frozen=True)
class Games(Command):
    pass


@dataclass(frozen=True)
class Join(Command):
    game: str
    player: str | None = None


@dataclass(frozen=True)
class Resign(Command):
    pass


@dataclass(frozen=True)
class Stop(Command):
    pass


@dataclass(frozen=True)
class Start(Command):
    """Undoes `stop`."""


@dataclass(frozen=True)
class Confirm(Command):
    code: str | None = None


@dataclass(frozen=True)
class AddAddress(Command):
    address: str


@dataclass(frozen=True)
class Link(Command):
    """Asks for a code to link a forum account or, on the forum, shows it."""

    code: str | None = None


@dataclass(frozen=True)
class ForGame(Command):
    """`game NAME`: which game a message without a key is for."""

    game: str


@dataclass(frozen=True)
class Pick(Command):
    region: str


@dataclass(frozen=True)
class Page(Command):
    """Asks for the player's private link."""
