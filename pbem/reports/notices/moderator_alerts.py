"""What needs a moderator. In English, as the panel is."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any, Literal

from pbem.clock import format_duration
from pbem.reports.briefing import Facts
from pbem.reports.markup.document import Block, Link, Paragraph
from pbem.reports.notices import declare
from pbem.reports.writer import Writer

AlertCode = Literal[
    "bounce", "missed", "idle", "vacancy", "resigned", "stopped", "extension", "absence", "thread",
    "heat-drawn", "tournament-fault", "post-refused", "message-fault", "game-fault", "notice-fault",
]  # fmt: skip
ALERTS = {
    "bounce": "Mail to {name} has bounced, and the clock is held. "
    "Correct the address, replace the player, or resume.",
    "missed": "The deadline has passed without orders from {name}, and the game waits for you. "
    "Move the deadline, or resolve the phase.",
    "idle": "Nobody has sent orders for two rounds, so the game is paused.",
    "vacancy": "After {misses} missed deadlines, the seat of {name} is offered to a replacement.",
    "resigned": "A player has resigned. {name} minds the seat, which is offered to a replacement.",
    "stopped": "No more mail is wanted by {name}, who still has a seat.",
    "extension": "A request from {name}: {length} more, which is past the allowance.",
    "absence": "A request from {name}: to be away from {start:.10} until {end:.10}, "
    "which is past the allowance.",
    "thread": "The game's thread cannot be read, and the clock is held: {cause}",
    "heat-drawn": "{title} of {tournament} is drawn, and waits for your approval.",
    "tournament-fault": "{tournament} raised an error, and will be tried again: {cause}",
    "post-refused": "The forum refused a post: {cause}",
    "message-fault": "Message {message} raised an error and is set aside: {cause}",
    "game-fault": "The game raised an error and is set aside: {cause}",
    "notice-fault": "Notice {notice} could not be put into words, and will be tried again: {cause}",
}


def describe_alert(code: str, facts: Facts, name: str) -> str:
    """`name` is that of the alert's seat."""
    length = format_duration(timedelta(seconds=facts.get("seconds", 0)))
    return ALERTS[code].format_map({**facts, "name": name, "length": length})


@declare("alert")
def alert(
    w: Writer, /, *, alert: AlertCode, name: str, panel: str | None, **facts: Any
) -> Iterator[Block]:
    yield Paragraph(describe_alert(alert, facts, name), "lead")
    if panel:
        yield Link("Open the panel", panel, button=True)
