"""Carries messages from one channel to the inbox, and notices from the outbox to it."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from pbem.channels.channel import Channel
from pbem.judge.context import Judge
from pbem.judge.model.threads import bound_threads
from pbem.judge.post import inbox, outbox
from pbem.judge.time import outages
from pbem.judge.upkeep import faults
from pbem.judge.upkeep.faults import DATABASE_TROUBLE
from pbem.messages import ChannelDown, Outgoing, TryLater, Undeliverable
from pbem.store.post import Notice

log = logging.getLogger(__name__)

# Behind a slow server, fetching, judging and the heartbeat still get their turns.
LONGEST_TURN = timedelta(seconds=5)


@dataclass
class Trouble:
    """Why one direction of a channel fails, and when to try it again."""

    longest_pause: timedelta
    cause: str | None = None
    failures: int = 0
    retry_at: datetime | None = None

    def note(self, error: Exception, now: datetime) -> str:
        down = error if isinstance(error, ChannelDown) else None
        self.cause = str(down) if down else faults.describe(error)
        pause = min(self.longest_pause, timedelta(seconds=2 ** min(self.failures, 20)))
        self.failures += 1
        self.retry_at = now + max(pause, timedelta(seconds=(down and down.retry_after) or 0))
        return self.cause

    def clear(self) -> None:
        self.cause, self.failures, self.retry_at = None, 0, None

    def pausing(self, now: datetime) -> bool:
        return self.retry_at is not None and now < self.retry_at


class Courier:
    """Of several workers, one at a time fetches from a channel, and one sends through it."""

    def __init__(self, judge: Judge, channel: Channel) -> None:
        self.judge, self.channel, self.name = judge, channel, channel.name
        self.fetching = Trouble(timedelta(minutes=1))
        self.sending = Trouble(timedelta(minutes=5))
        self.refusing: set[str] = set()  # recipients not to try again in this pass

    def fetch(self, wait: bool = True) -> int:
        """Drains the channel, and says how many messages were new. May raise `Busy`."""
        with self.judge.database.exclusively(f"fetch {self.name}", wait=wait):
            try:
                fresh = self._drain()
            except DATABASE_TROUBLE:
                raise
            except Exception as error:
                cause = self.fetching.note(error, self.judge.now())
                log.warning("cannot read %s: %s", self.name, cause)
                with self.judge.desk() as desk:
                    outages.fetch_failed(desk, self.name, cause)
                return 0
        self.fetching.clear()
        return fresh

    def _drain(self) -> int:
        with self.judge.reading() as desk:
            state, began = outages.channel_state(desk, self.name), desk.now
            threads = bound_threads(desk, self.name)
        fresh, cursor = 0, state.cursor
        for batch in self.channel.fetch(cursor, state.since, threads):
            with self.judge.desk() as desk:
                fresh += inbox.receive(desk, batch.messages)
                outages.channel_state(desk, self.name).cursor = cursor = batch.cursor
        with self.judge.desk() as desk:
            outages.drained(desk, self.name, began)
            if threads:
                outages.threads_unreadable(desk, self.name, cursor.get("unreadable", {}))
        return fresh

    def send(self, most: int, wait: bool = True) -> int:
        """Sends up to so many notices, and says how many it dealt with. May raise `Busy`."""
        with self.judge.reading() as desk:
            down = outages.channel_state(desk, self.name).send_down_since is not None
            if not down and not outbox.peek(desk, self.name, self.refusing, alone=True):
                return 0
        done = 0
        with self.judge.database.exclusively(f"send {self.name}", wait=wait):
            until = self.judge.now() + LONGEST_TURN
            run = self._claim((), (), most)
            while run:
                delivered, rest, error = self._deliver(run, until)
                done += len(delivered)
                if error:
                    self._claim(delivered, rest[1:], most=0)
                    if isinstance(error, ChannelDown):
                        self._note_outage(error)
                        return done
                    self._failed(rest[0], error)
                    delivered, rest, done = [], [], done + 1
                run = self._claim(delivered, rest, most - done if self.judge.now() < until else 0)
            self.sending.clear()
            if down:  # still under the lock, or this could end the next sender's outage
                with self.judge.desk() as desk:
                    outages.sending_works(desk, self.name)
        return done

    def _claim(
        self, delivered: Sequence[outbox.Delivery], untried: Sequence[Notice], most: int
    ) -> list[Notice]:
        """Notes how the last run fared and takes the next, with one write to the disk."""
        while True:
            ids: list[int] = []
            try:
                with self.judge.desk() as desk:
                    outbox.sent(desk, delivered)
                    outbox.unclaim(desk, untried)
                    run = outbox.peek(desk, self.name, self.refusing)[:most] if most else []
                    ids = [notice.id for notice in run]
                    claimed = outbox.claim(desk, run) if run else []
            except Exception as error:  # one broken notice must not stop all that are behind it
                if not ids or isinstance(error, DATABASE_TROUBLE):
                    raise
                if len(ids) == 1:
                    self._set_aside(ids[0], error)
                most = 1
                continue
            if claimed or not run:
                return claimed
            delivered = untried = ()

    def _deliver(
        self, run: list[Notice], until: datetime
    ) -> tuple[list[outbox.Delivery], list[Notice], Exception | None]:
        """Those that left, the rest, and what went wrong with the first of the rest."""
        letters, fault = self._word(run)
        delivered: list[outbox.Delivery] = []
        for notice, letter in zip(run, letters, strict=False):
            if delivered and self.judge.now() >= until:
                return delivered, run[len(delivered) :], None
            try:
                reference = self.channel.send(letter)
            except Exception as error:
                return delivered, run[len(delivered) :], error
            delivered.append(outbox.Delivery(notice.id, letter.letter, reference))
        return delivered, run[len(delivered) :], fault

    def _word(self, run: list[Notice]) -> tuple[list[Outgoing], Exception | None]:
        """The letters, as far as the first notice that raises an error."""
        from pbem.judge.post import letters

        worded: list[Outgoing] = []
        with self.judge.reading() as desk:
            with suppress(ValueError):  # a damaged row fails again below, for its own notice
                letters.read_ahead(desk, run)
            for notice in run:
                try:
                    worded.append(letters.outgoing(desk, notice, self.channel.markup))
                except Exception as error:
                    return worded, error
        return worded, None

    def _note_outage(self, error: ChannelDown) -> None:
        cause = self.sending.note(error, self.judge.now())
        log.warning("cannot send through %s: %s", self.name, cause)
        with self.judge.desk() as desk:
            outages.send_failed(desk, self.name, cause)

    def _failed(self, notice: Notice, error: Exception) -> None:
        if isinstance(error, DATABASE_TROUBLE):
            raise error
        if isinstance(error, Undeliverable | TryLater):
            self._refused(notice, error)
        else:
            self._set_aside(notice.id, error)

    def _refused(self, notice: Notice, error: Undeliverable | TryLater) -> None:
        with self.judge.desk() as desk:
            if isinstance(error, Undeliverable):
                outbox.refused(desk, notice.id, str(error))
            else:
                self.refusing.add(notice.recipient)
                outbox.postpone(desk, notice.id, str(error), error.retry_after)

    def _set_aside(self, notice_id: int, error: Exception) -> None:
        log.error("notice %s set aside: %s", notice_id, faults.describe(error))
        with self.judge.desk() as desk:
            outbox.unwritable(desk, notice_id, faults.describe(error))
