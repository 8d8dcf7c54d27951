"""Messages for the first auction of a club's game, and what its table holds."""

from pbem.judge.model.game import LoadedGame
from pbem.orders.language import write

PLAIN = "I'll take the 4, up to 6"
DOUBTFUL = f"{PLAIN}, unless Bob wants it"
OTHER = "I'll take the 5, up to 7, unless Bob wants it"


def sheet(club, seat="A"):
    with club.judge.reading() as desk:
        return [write(line) for line in LoadedGame(desk, club.rows()[0]).table.sheet(seat)]


def proposals(club):
    stored = club.rows()[0].table["proposals"]
    return {seat: [one["orders"] for one in each["options"]] for seat, each in stored.items()}
