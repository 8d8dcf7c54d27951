"""Whatever players write, every answer and report can be put into words."""

import re
from dataclasses import asdict

import pytest

from pbem.orders.notes import Refusal
from pbem.reports import letters
from pbem.reports.briefing import Answer, Reader
from tests.reports.playing import Club
from tests.reports.support import flat

FORMS = """
auction {plant} max {sum}|auction {plant} bid {sum} max {sum} then ask|auction {plant}
auction {plant} max {sum} then ask|bid on {plant} max {sum}|auction {plant} max {sum} after {plant}
auction any {fuel} powers {few} burns {few} from 3 to 40 max +{few}|auction any max {sum}
auction no others|bid {sum}|bid max {sum}|bid {sum} max {sum}|scrap {own}|scrap lowest keep {fuel}
keep {fuel}|buy {few} {fuel}|buy {few} {fuel} max {few}|buy {few} {fuel} or {fuel}, 1 {fuel}
buy card {few} {fuel} at {few}|buy card {few} {fuel}|refuel|refuel {own} double|refuel {own}
build {city}|build {city}, {city} or {city}|build cheapest {few}|place {city} or {city}|keep {sum}
power {own}|power {own} with {few} {fuel}|power max|if I win {plant}: buy {few} {fuel}
if I win nothing: build {city}|pass|no change|else pass|auction nothing|buy nothing|power nothing
build nothing|biuld {city}|buy {fuel}|build Atlantis|auction|away 3/4 to 5/4|set colour red
"""
FORMS = re.split(r"[|\n]", FORMS.strip())
RAW = re.compile(r"\bNone\b(?! of | in )|True|False|[\[\]{}_]|%\(")
TEXT = Reader(markup="text")


def any_line(club, seat):
    view, pick = club.game.view(seat), club.random.choice
    words = {
        "plant": [it.label for it in view.market] or ["3"],
        "own": [*(it.label for it in view.players[seat].plants), "3"],
        "sum": range(1, 45),
        "few": (1, 2, 3, 4),
        "fuel": view.rules.fuels,
        "city": list(view.houses) or ["Essen"],
    }
    return re.sub(r"{(\w+)}", lambda found: str(pick(words[found[1]])), pick(FORMS))


def answer_to(club, seat, lines):
    reading = club.read(lines)
    if reading.errors:
        return Answer(errors=[asdict(error) for error in reading.errors])
    try:
        return Answer(club.table.submit(seat, reading.lines))
    except Refusal as refusal:
        return Answer(refusal=refusal)


def letters_of(club, stops):
    for _ in range(stops):
        for seat in club.game.seats:
            for _ in range(2):
                lines = [any_line(club, seat) for _ in range(club.random.randint(1, 3))]
                yield letters.receipt(TEXT, club.briefing(seat), [answer_to(club, seat, lines)])
            if seat in club.table.waiting_for and club.random.random() < 0.8:
                club.copy_an_example(seat)
        club.resolve(time_out=bool(club.table.waiting_for))
        yield letters.report(TEXT, club.briefing(club.random.choice(club.game.seats)))
        if club.game.phase == "over":
            return


@pytest.mark.parametrize(("edition", "players"), [("original", 3), ("deluxe", 2), ("card", 3)])
def test_no_raw_value_shows_through(edition, players):
    for letter in letters_of(Club(edition, players), stops=18):
        assert RAW.findall(flat(letter)) == []
