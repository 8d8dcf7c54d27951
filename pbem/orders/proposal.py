"""A doubtful reading of plain words, which waits for its writer's `yes`. It is secret."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pbem.orders.notes import Json, Receipt


@dataclass(frozen=True)
class Proposal:
    """Two are equal if they offer the same orders at the same stop."""

    stop: str
    options: tuple[tuple[str, ...], ...]  # one reading or two, as exact orders
    # What each would come to. None for one that holds only commands.
    receipts: Sequence[Receipt | None] = field(default=(), compare=False)
    posted: bool = field(default=False, compare=False)  # its words stood in a thread
    whole: bool = field(default=False, compare=False)  # they were a form's whole sheet

    def to_json(self) -> Json:
        return {
            **vars(self),
            "options": [{"orders": list(option)} for option in self.options],
            "receipts": [receipt and receipt.to_json() for receipt in self.receipts],
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Proposal":
        options = tuple(tuple(option["orders"]) for option in data["options"])
        receipts = [one and Receipt.from_json(one) for one in data.get("receipts", ())]
        return cls(
            data["stop"], options, receipts, data.get("posted", False), data.get("whole", False)
        )


def proposal_in(facts: Mapping[str, Any]) -> Proposal | None:
    return Proposal.from_json(facts["proposal"]) if facts.get("proposal") else None
