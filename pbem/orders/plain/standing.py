"""Plain words that answer a follow-up question, where the writer already has a sheet."""

from pbem.orders.language import Auction, AuctionAny, Line, NoChange, Nothing, Pass, Scrap
from pbem.orders.plain.situation import Situation


def readings(lines: list[Line], situation: Situation) -> list[list[Line]]:
    """In the exact language, an answer replaces the phase's lines. People do not mean that."""
    if not (situation.question and situation.question.follow_up) or situation.is_stale:
        return [lines]
    phase = situation.question.phase
    sheet = situation.context.sheet.of(phase)
    if lines in ([Pass()], [Nothing(phase)]) and sheet:
        if situation.kind == "new_plant" and situation.running:
            return [[NoChange()], lines]
        if situation.kind == "new_plant":  # "not interested" is about the new plant
            return [[NoChange()]] if lines == [Pass()] else [[NoChange()], lines]
        if situation.kind.endswith("_short"):
            return [[NoChange()], lines]
    wanted = {line.plant: line for line in lines if isinstance(line, Auction)}
    if situation.kind != "new_plant" or not wanted:
        return [lines]
    if all(Auction(plant) == line for plant, line in wanted.items()):
        before = {line.plant for line in sheet if isinstance(line, Auction)}
        if wanted.keys() <= before and len(lines) == len(wanted):  # "I'm sticking with the 7"
            return [[NoChange()]]
    in_market = {plant.label for plant in situation.view.market} - wanted.keys()
    kept = [
        line
        for line in sheet
        if isinstance(line, AuctionAny) or (isinstance(line, Auction) and line.plant in in_market)
    ]
    scraps = [line for line in sheet if isinstance(line, Scrap)]
    scraps = [] if any(isinstance(line, Scrap) for line in lines) else scraps
    # The new plant may be wanted as well as the others, or in their place.
    return [[*lines, *kept, *scraps], [*lines, *scraps]]
