"""Why one direction of a channel fails, and when to try it again."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from pbem.judge.upkeep import faults
from pbem.messages import ChannelDown


@dataclass
class Trouble:
    longest_pause: timedelta
    cause: str | None = None
    failures: int = 0
    retry_at: datetime | None = None
    noted_at: datetime | None = None

    def note(self, error: Exception, now: datetime) -> str:
        down = error if isinstance(error, ChannelDown) else None
        self.cause = str(down) if down else faults.describe(error)
        pause = min(self.longest_pause, timedelta(seconds=2 ** min(self.failures, 20)))
        self.failures += 1
        self.noted_at = now
        self.retry_at = now + max(pause, timedelta(seconds=(down and down.retry_after) or 0))
        return self.cause

    def clear(self) -> None:
        self.cause, self.failures, self.retry_at = None, 0, None

    def pausing(self, now: datetime) -> bool:
        """A clock that is set back ends the pause."""
        return self.retry_at is not None and (self.noted_at or now) <= now < self.retry_at
