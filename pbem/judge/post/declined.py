"""A player's request that cannot be met."""

from typing import Any


class Declined(Exception):
    """Raised before anything is changed. Its code is that of a notice, which says why."""

    def __init__(self, code: str, /, **facts: Any) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
