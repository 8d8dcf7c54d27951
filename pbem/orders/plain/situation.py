"""What the writer of a message could see, and was asked."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from engine import View
from pbem.orders import amending
from pbem.orders.language import Line
from pbem.orders.notes import Question, Ref, Refusal
from pbem.orders.phases.bidding import is_bidding
from pbem.orders.preview.forecasting import Rehearsal, rehearse
from pbem.orders.seat_context import SeatContext
from pbem.orders.table import Table


@dataclass(frozen=True)
class Situation:
    """It holds only the seat's own view and sheet, so no reading can betray a rival's."""

    context: SeatContext
    question: Question | None
    ref: Ref  # of the mail that the message answers

    @classmethod
    def at(cls, table: Table, seat: str, replying_to: Ref | None = None) -> "Situation":
        return cls(table.context(seat), table.questions.get(seat), replying_to or table.ref(seat))

    @property
    def view(self) -> View:
        return self.context.view

    @property
    def kind(self) -> str:
        return self.question.kind if self.question else ""

    @property
    def is_stale(self) -> bool:
        """Whether the message answers another question than the open one."""
        return self.ref.question != (self.question.id if self.question else None)

    @property
    def is_answered(self) -> bool:
        return self.question is None or self.context.covers(self.phase)

    @cached_property
    def phase(self) -> str:
        """What a message is about unless it says otherwise."""
        left = self.context.phases_left
        return self.ref.phase if self.ref.phase in left or not left else left[0]

    @property
    def running(self) -> str | None:
        """The plant on which the writer may bid now."""
        auction = self.view.auction
        return auction.plant.label if auction and is_bidding(self.context) else None

    def labelled(self, number: str, plants: Sequence[str]) -> str | None:
        """The one of these plants that has this label, or else this number."""
        if number in plants:
            return number
        fitting = [label for label in plants if label.rstrip(ascii_lowercase) == number]
        return fitting[0] if len(fitting) == 1 else number if fitting else None

    def refusal(self, lines: Sequence[Line]) -> Refusal | None:
        try:
            amending.amend(self.context, lines, self.ref, self.question)
        except Refusal as refusal:
            refusal.question = self.question
            return refusal
        return None

    def rehearsal(self, lines: Sequence[Line]) -> Rehearsal:
        """The rest of the round with these lines, if the first plant that they want is won."""
        try:
            sheet = amending.amend(self.context, lines, self.ref, self.question).sheet
        except Refusal:
            sheet = self.context.sheet
        return rehearse(self.context.holding(sheet))[0]
