"""Carries messages from one channel to the inbox."""

import logging
from collections.abc import Callable
from datetime import timedelta
from threading import Event

from pbem.channels.channel import Batch, Channel
from pbem.courier.threads import Turn
from pbem.courier.trouble import Trouble
from pbem.judge.context import Judge, Transaction
from pbem.judge.model.threads import bound_threads, due_threads
from pbem.judge.post import inbox
from pbem.judge.post.alerts import raise_alert
from pbem.judge.time import outages
from pbem.judge.time.deadlines import waits_on
from pbem.judge.upkeep.faults import DATABASE_TROUBLE
from pbem.messages import DUE, UNFETCHABLE

log = logging.getLogger(__name__)


class Inbound:
    def __init__(self, judge: Judge, channel: Channel, turn: Turn, closed: Event) -> None:
        self.judge, self.channel, self.name = judge, channel, channel.name
        self.trouble = Trouble(timedelta(minutes=1))
        self.on_stored: Callable[[], None] = lambda: None
        self._turn, self._closed = turn, closed
        # How often the channel has told of news, and how much of that a fetch has followed.
        self._heard = self._fetched = 0

    def hear_of_news(self) -> None:
        self._heard += 1

    def is_due(self) -> bool:
        if self.trouble.pausing(self.judge.now()):
            return False
        if self._heard != self._fetched:
            return True
        config = self.judge.config
        if forum := config.forums.get(self.name):
            poll = forum.poll
        else:
            poll = timedelta(seconds=config.imap.poll_seconds if config.imap else 30)
        with self._turn, self.judge.reading() as desk:
            state = outages.channel_state(desk, self.name)
            if state.drained_at is None or state.fetch_down_since:
                return True
            return abs(desk.now - state.drained_at) >= poll or waits_on(desk, state)

    def fetch(self, wait: bool) -> int:
        heard, fresh = self._heard, 0
        with self.judge.database.exclusively(f"fetch {self.name}", wait=wait):
            try:
                fresh = self._drain()
                self.trouble.clear()
            except DATABASE_TROUBLE:
                raise
            except Exception as error:
                if not self._closed.is_set():  # or it failed because we hung up
                    self._note_outage(error)
        self._fetched = heard
        return fresh

    def _drain(self) -> int:
        with self._turn, self.judge.reading() as desk:
            state, began = outages.channel_state(desk, self.name), desk.now
            threads = bound_threads(desk, self.name)
            due = due_threads(desk, self.name) if threads else []
        fresh, cursor = 0, {**state.cursor, DUE: due} if due else state.cursor
        for batch in self.channel.fetch(cursor, state.since, threads):
            with self._turn, self.judge.desk() as desk:
                fresh += self._store(desk, batch)
            cursor = batch.cursor
        with self._turn, self.judge.desk() as desk:
            outages.drained(desk, self.name, min(began, desk.now))
            if threads:
                outages.threads_unreadable(desk, self.name, cursor.get("unreadable", {}))
        self.on_stored()
        return fresh

    def _store(self, desk: Transaction, batch: Batch) -> int:
        for lost in (one for one in batch.messages if one.unreadable == UNFETCHABLE):
            if not inbox.find_message(desk, self.name, lost.identity):
                raise_alert(desk, "unfetchable", cause=lost.identity)
        outages.channel_state(desk, self.name).cursor = batch.cursor
        return inbox.receive(desk, batch.messages)

    def _note_outage(self, error: Exception) -> None:
        cause = self.trouble.note(error, self.judge.now())
        log.warning("cannot read %s: %s", self.name, cause)
        with self._turn, self.judge.desk() as desk:
            outages.fetch_failed(desk, self.name, cause)
