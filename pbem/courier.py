"""Carries messages from one channel to the inbox, and notices from the outbox to it."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta

from pbem.channels.channel import Channel
from pbem.judge import faults, inbox, outages, outbox
from pbem.judge.context import Judge
from pbem.judge.docket import DATABASE_TROUBLE
from pbem.judge.threads import bound_threads
from pbem.messages import ChannelDown, TryLater, Undeliverable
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
            if not down and outbox.peek(desk, self.name, self.refusing) is None:
                return 0
        done = 0
        with self.judge.database.exclusively(f"send {self.name}", wait=wait):
            until = self.judge.now() + LONGEST_TURN
            notice = self._claim()
            while notice:
                try:
                    delivered = self._deliver(notice)
                except ChannelDown as error:
                    cause = self.sending.note(error, self.judge.now())
                    log.warning("cannot send through %s: %s", self.name, cause)
                    with self.judge.desk() as desk:
                        outages.send_failed(desk, self.name, cause)
                    return done
                done += 1
                notice = self._claim(delivered, more=done < most and self.judge.now() < until)
            self.sending.clear()
            if down:  # still under the lock, or this could end the next sender's outage
                with self.judge.desk() as desk:
                    outages.sending_works(desk, self.name)
        return done

    def _claim(self, last: outbox.Delivery | None = None, more: bool = True) -> Notice | None:
        """Marks the last notice as sent and takes the next, with one write to the disk."""
        while True:
            notice_id = None
            try:
                with self.judge.desk() as desk:
                    if last:
                        outbox.sent(desk, last)
                    notice = outbox.peek(desk, self.name, self.refusing) if more else None
                    notice_id = notice.id if notice else None
                    if notice is None or outbox.claim(desk, notice):
                        return notice
            except Exception as error:  # one broken notice must not stop all that are behind it
                if notice_id is None or isinstance(error, DATABASE_TROUBLE):
                    raise
                self._set_aside(notice_id, error)

    def _deliver(self, notice: Notice) -> outbox.Delivery | None:
        from pbem.judge.letters import outgoing  # slow to import, and most ticks send nothing

        try:
            with self.judge.reading() as desk:
                letter = outgoing(desk, notice, self.channel.markup)
            return outbox.Delivery(notice.id, letter.letter, self.channel.send(letter))
        except (ChannelDown, *DATABASE_TROUBLE):
            raise
        except (Undeliverable, TryLater) as error:
            self._refused(notice, error)
        except Exception as error:
            self._set_aside(notice.id, error)
        return None

    def _refused(self, notice: Notice, error: Undeliverable | TryLater) -> None:
        with self.judge.desk() as desk:
            if isinstance(error, Undeliverable):
                outbox.refused(desk, notice.id, str(error))
            else:
                self.refusing.add(notice.recipient)
                outbox.postpone(desk, notice.id, str(error), getattr(error, "retry_after", None))

    def _set_aside(self, notice_id: int, error: Exception) -> None:
        log.error("notice %s set aside: %s", notice_id, faults.describe(error))
        with self.judge.desk() as desk:
            outbox.unwritable(desk, notice_id, faults.describe(error))
