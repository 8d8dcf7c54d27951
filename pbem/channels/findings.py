"""What `pbem doctor` finds out about a channel."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from pbem.messages import ChannelDown


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "warning", "FAILED"]
    text: str


def guarded(step: Callable[[], Iterator[Finding]]) -> Iterator[Finding]:
    try:
        yield from step()
    except ChannelDown as error:
        yield Finding("FAILED", str(error))
