"""Carries notices from the outbox to one channel."""

import logging
from collections.abc import Sequence
from concurrent import futures
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from datetime import datetime, timedelta
from functools import partial
from threading import Event
from typing import NamedTuple

from pbem.channels.channel import Channel, Parallel
from pbem.courier import threads
from pbem.courier.failures import Failures
from pbem.judge.context import Judge
from pbem.judge.post import outbox
from pbem.judge.time import outages
from pbem.judge.upkeep.faults import DATABASE_TROUBLE
from pbem.messages import Letter, Outgoing
from pbem.store.post import Notice

log = logging.getLogger(__name__)

LONGEST_TURN = timedelta(seconds=5)  # then another worker, or a restore, may have the channel


class SlowSend(NamedTuple):
    """A letter whose server has yet to answer. Letters to others leave meanwhile."""

    notice: Notice
    letter: Letter
    reference: Future[str]


class Outbound:
    def __init__(self, judge: Judge, channel: Channel, turn: threads.Turn, stopping: Event) -> None:
        self.judge, self.channel, self.name = judge, channel, channel.name
        self.failures = Failures(judge, channel.name)
        self.slow: list[SlowSend] = []
        self._turn, self._stopping = turn, stopping
        self._at_once = channel.sends_at_once if isinstance(channel, Parallel) else 1

    def collect(self) -> int:
        """Notes how slow letters have fared, and says how many are done."""
        done = [one for one in self.slow if one.reference.done()]
        for one in list(self.slow):
            with self._turn:
                self._look_after(one, one in done)
        return len(done)

    def send(self, most: int, wait: bool) -> int:
        if len(self.slow) >= self._at_once:
            return 0
        with self._turn, self.judge.reading() as desk:
            state = outages.channel_state(desk, self.name)
            down = state.send_down_since is not None
            if not down and not outbox.peek(desk, self.name, self._passed_over(), alone=True):
                return 0
        with self.judge.database.exclusively(f"send {self.name}", wait=wait), self._turn:
            self.failures.begin(recorded=state.send_error is not None)
            done = self._send_runs(most)
            # Still under the lock, or this could end the next sender's outage.
            self.failures.end(down, undecided=bool(self.slow) or self._stopping.is_set())
        return done

    def _send_runs(self, most: int) -> int:
        done, until = 0, self.judge.now() + LONGEST_TURN
        run = self._claim((), (), most)
        while run:
            delivered, rest, error = self._deliver(run, until)
            done += len(delivered)
            if delivered:
                self.failures.delivered()
            if error:
                self._claim(delivered, rest[1:], most=0)
                # When we stop, it may have failed because we hung up.
                if self._stopping.is_set() or not self.failures.failed(rest[0], error):
                    break
                delivered, rest, done = [], [], done + 1
            run = self._claim(delivered, rest, most - done if self._may_go_on(until) else 0)
        return done

    def _may_go_on(self, until: datetime) -> bool:
        busy = len(self.slow) >= self._at_once
        return not (busy or self._stopping.is_set()) and self.judge.now() < until

    def _passed_over(self) -> set[str]:
        return self.failures.refusing | {one.notice.recipient for one in self.slow}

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
                    for one in self.slow:
                        outbox.reserve(desk, one.notice)
                    run = outbox.peek(desk, self.name, self._passed_over())[:most] if most else []
                    ids = [notice.id for notice in run]
                    claimed = outbox.claim(desk, run) if run else []
            except Exception as error:  # one broken notice must not stop all that are behind it
                if not ids or isinstance(error, DATABASE_TROUBLE):
                    raise
                if len(ids) == 1:
                    self.failures.set_aside(ids[0], error)
                most = 1
                continue
            if claimed or not run:
                return claimed
            delivered = untried = ()

    def _deliver(
        self, run: list[Notice], until: datetime
    ) -> tuple[list[outbox.Delivery], list[Notice], Exception | None]:
        """Those that left, those that did not, and what went wrong with the first of these."""
        letters, fault = self._word(run)
        delivered: list[outbox.Delivery] = []
        with ExitStack() as waiting:
            has_turn = True
            for at, (notice, letter) in enumerate(zip(run, letters, strict=False)):
                if at and not self._may_go_on(until):
                    return delivered, run[at:], None
                reference = threads.in_background(partial(self.channel.send, letter))
                if has_turn and not futures.wait([reference], threads.MOMENT).done:
                    waiting.enter_context(self._turn.given_up())
                    has_turn = False
                futures.wait([reference], threads.PATIENCE if self._at_once > 1 else None)
                if not reference.done():
                    self.slow.append(SlowSend(notice, letter.letter, reference))
                    return delivered, run[at + 1 :], None
                try:
                    delivered.append(outbox.Delivery(notice.id, letter.letter, reference.result()))
                except Exception as error:
                    return delivered, run[at:], error
        return delivered, run[len(letters) :], fault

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

    def _look_after(self, slow: SlowSend, done: bool) -> None:
        notice, error = slow.notice, slow.reference.exception() if done else None
        with self.judge.desk() as desk:
            ours = outbox.reserve(desk, notice, release=done)
            if ours and done and not error:
                outbox.sent(
                    desk, [outbox.Delivery(notice.id, slow.letter, slow.reference.result())]
                )
        if done:
            self.slow.remove(slow)
            if not error:
                self.failures.begin(recorded=True)
                self.failures.delivered()
            elif ours and isinstance(error, Exception):
                self.failures.failed_alone(notice, error)
