"""What can go wrong with a forum, beyond the errors that every channel shares."""

from pbem.messages import ChannelDown, TryLater


class HeldBack(TryLater):
    """A flood interval or a daily allowance holds this notice back."""

    def __init__(self, cause: str, retry_after: float | None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class RateLimited(ChannelDown):
    """The forum asks for fewer requests."""


class BrokenPage(ChannelDown):
    """The forum is up, but failed to make this page, or made one that cannot be read."""


class ThreadGone(Exception):
    """One thread is deleted, or hidden from the judge. The rest of the forum works."""

    def __init__(self, thread: str) -> None:
        super().__init__(f"thread {thread} does not exist, or the judge's account may not read it")


class CannotEdit(Exception):
    """A post of the judge's is deleted, locked or too old to edit."""
