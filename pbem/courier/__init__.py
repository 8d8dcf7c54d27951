"""Carries messages from one channel to the inbox, and notices from the outbox to it."""

from threading import Event

from pbem.channels.channel import Channel
from pbem.courier.fetching import Inbound
from pbem.courier.sending import Outbound
from pbem.courier.threads import Turn
from pbem.judge.context import Judge


class Courier:
    """Of several workers, one at a time fetches from a channel, and one sends through it.

    One thread may fetch while another sends. `turn` is shared with the worker's other jobs.
    """

    def __init__(self, judge: Judge, channel: Channel, turn: Turn | None = None) -> None:
        self.judge, self.channel, self.name = judge, channel, channel.name
        self.stopping, turn = Event(), turn or Turn()
        self.inbound = Inbound(judge, channel, turn, self.stopping)
        self.outbound = Outbound(judge, channel, turn, self.stopping)
        self.fetching, self.sending = self.inbound.trouble, self.outbound.failures.trouble
        self.refusing = self.outbound.failures.refusing

    def fetch(self, wait: bool = True) -> int:
        """Drains the channel, and says how many messages were new. May raise `Busy`."""
        return self.inbound.fetch(wait)

    def send(self, most: int, wait: bool = True) -> int:
        """Sends up to so many notices, and says how many it dealt with. May raise `Busy`."""
        done = self.outbound.collect()
        return done or self.outbound.send(most, wait)

    def troubles(self) -> list[str]:
        sending = self.sending.cause or self.outbound.failures.doubt
        causes = {"read": self.fetching.cause, "send": sending}
        return [f"Cannot {doing} {self.name}: {cause}" for doing, cause in causes.items() if cause]
