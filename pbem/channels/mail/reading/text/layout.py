"""A body's lines for the judge, which alone can tell its letter from what was typed into it."""

from pbem.channels.mail.reading.text.lines import BodyLine, Mark
from pbem.channels.mail.reading.text.quotes import without_older_mail
from pbem.messages import DOUBTFUL, MARKED, OWN, SIGNATURE, UNMARKED

_MARKS = {
    Mark.OWN: OWN,
    Mark.QUOTED: MARKED,
    Mark.FOREIGN: UNMARKED,
    Mark.DOUBTFUL: DOUBTFUL,
    Mark.SIGNATURE: SIGNATURE,
}
_MOST_QUOTED = 200_000  # characters, far more than any letter has


def layout_of(lines: list[BodyLine]) -> tuple[str, ...]:
    """As `Incoming.layout`."""
    layout, room = [], _MOST_QUOTED
    for line in without_older_mail(lines):
        if line.mark in (Mark.OWN, Mark.DOUBTFUL) or (room := room - len(line.typed)) > 0:
            layout.append(_MARKS[line.mark] + line.typed)
    return tuple(layout)
