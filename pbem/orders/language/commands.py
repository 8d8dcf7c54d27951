"""Commands: everything in a message that is not a line of a sheet."""

from dataclasses import dataclass

from pbem.orders.language.lines import Order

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


@dataclass(frozen=True)
class Away(Command):
    """Both days count. Without `first` (`away until 9 Jan`) the absence begins today."""

    first: Day | None
    last: Day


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
