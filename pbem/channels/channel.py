"""What the worker asks of every channel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from threading import Event
from typing import Any, Protocol, runtime_checkable

from pbem.messages import Incoming, Outgoing

Cursor = dict[str, Any]


@dataclass(frozen=True)
class Batch:
    """New messages, and where to go on from. The worker stores both in one transaction."""

    messages: Sequence[Incoming]
    cursor: Cursor


class Channel(Protocol):
    """One thread may be in `fetch` while another is in `send`."""

    name: str
    markup: str  # what its letters are written in: "mail", "markdown", "bbcode", ...

    def fetch(self, cursor: Cursor, since: datetime, threads: Sequence[str]) -> Iterator[Batch]:
        """Yield all that is new, until the channel is drained. Raises `ChannelDown`.

        `cursor` is the last one stored, and empty at first. What arrived before `since`, the
        judge's first start, is passed over. `threads` are those bound to a game or tournament.
        """

    def send(self, outgoing: Outgoing) -> str:
        """Send one notice and return its reference: a Message-ID, or a post's id.

        Raises `ChannelDown`, `TryLater` or `Undeliverable`.
        """

    def close(self) -> None: ...


@runtime_checkable
class Parallel(Protocol):
    """A channel whose `send` may be called again while an earlier call still waits."""

    sends_at_once: int


@runtime_checkable
class Listening(Protocol):
    """A channel that can say when it is worth fetching."""

    def wait(self, timeout: float, stop: Event) -> bool:
        """Called from a thread of its own. True if something may have come. Never raises."""
