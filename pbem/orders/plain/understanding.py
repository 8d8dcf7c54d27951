"""The four outcomes of a message: accepted, proposed, refused or chat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pbem.orders.language import Reading, Vocabulary, read_message
from pbem.orders.notes import Note, Refusal
from pbem.orders.plain.situation import Situation

Outcome = Literal["accepted", "proposed", "refused", "chat"]
Option = tuple[str, ...]  # exact orders, each of which `read_message` reads back


@dataclass(frozen=True)
class Understanding:
    """Only an accepted message has orders in its `reading`. The table may yet refuse them."""

    outcome: Outcome
    reading: Reading  # of a refused message: its `errors`, unless there is a `refusal`
    options: tuple[Option, ...] = ()  # of a proposal: one reading or two, the better first
    doubts: tuple[Note, ...] = ()  # why it is only proposed; `catalogue.DOUBTS` has the codes
    refusal: Refusal | None = None  # why the position forbids what plain words ask for
    in_plain_words: bool = False  # so each order's `text` is the judge's, not the writer's
    answer: Literal["yes", "no"] | None = None  # to the open proposal


def understand(
    text: Sequence[str],
    vocabulary: Vocabulary,
    language: str = "en",
    situation: Situation | None = None,
    proposed: Sequence[Option] = (),
) -> Understanding:
    """Without a `situation`, plain words are read only for commands.

    `proposed` are the options of the writer's open proposal, which `yes`, `1` or `2` accepts.
    """
    reading = read_message(text, vocabulary, language)
    if reading.errors:
        return Understanding("refused", reading)
    return Understanding("accepted" if reading.lines or reading.commands else "chat", reading)
