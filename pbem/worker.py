"""The worker: fetches, judges, applies deadlines and sends, once or for as long as it runs."""

import logging
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from threading import Event, Thread

from pbem.channels.channel import Channel, Listening
from pbem.channels.factory import open_channels
from pbem.courier import Courier
from pbem.judge import dispatch
from pbem.judge.context import Judge
from pbem.judge.erasure import expire_mail
from pbem.judge.post import outbox
from pbem.judge.time import outages
from pbem.judge.time.deadlines import waits_on
from pbem.judge.tournaments.progress import tend
from pbem.judge.upkeep import faults
from pbem.store.database import Busy

log = logging.getLogger(__name__)

BATCH = 50  # of each kind of work in turn, so that a flood of one delays the others little
WAKE_SECONDS = 1
HEARTBEAT = timedelta(seconds=5)
TIDY = timedelta(hours=1)
LONG_AGO = datetime.min.replace(tzinfo=UTC)


class Worker:
    def __init__(self, judge: Judge, channels: Mapping[str, Channel] | None = None) -> None:
        self.judge = judge
        channels = open_channels(judge.config, judge.now) if channels is None else channels
        self.couriers = [Courier(judge, channel) for channel in channels.values()]
        # How often each channel has told of news, and how much of that a fetch has followed.
        self._heard, self._fetched = Counter[str](), Counter[str]()
        self._last_beat = self._last_tidied = LONG_AGO
        with judge.database.exclusively("start"), judge.desk() as desk:
            outages.open_channels(desk, channels)

    def tick(self) -> list[str]:
        """One pass, for cron. Returns when nothing is left to do, with what went wrong."""
        with self.judge.desk() as desk:
            outages.heartbeat(desk, constant=False, starting=True)
            outbox.retry_now(desk)  # cron's interval is back-off enough
        for courier in self.couriers:
            courier.refusing.clear()
            courier.fetching.clear()
            courier.sending.clear()
            courier.fetch()
        # All is judged before anything is sent, so that receipts merge into reports.
        while self._rule() or self._send(wait=True):
            self._fetch_what_is_due(wait=True)
        self._tidy()
        return [
            f"Cannot {doing} {courier.name}: {trouble.cause}"
            for courier in self.couriers
            for doing, trouble in (("read", courier.fetching), ("send", courier.sending))
            if trouble.cause
        ]

    def run(self, stop: Event) -> None:
        """Until `stop` is set. Due times live in the database: the scheduler only wakes us."""
        from apscheduler.schedulers.background import BackgroundScheduler

        wake = Event()
        scheduler = BackgroundScheduler(timezone=UTC)
        scheduler.add_job(
            wake.set, "interval", seconds=WAKE_SECONDS, misfire_grace_time=None, coalesce=True
        )
        scheduler.start()
        for courier in self.couriers:
            if isinstance(courier.channel, Listening):
                self._heard[courier.name] += 1  # mail may have come while nobody listened
                args = (courier.name, courier.channel, wake, stop)
                Thread(target=self._listen, args=args, daemon=True).start()
        try:
            while not stop.is_set():
                wake.clear()
                try:
                    busy = self.step()
                except Exception as error:  # mostly the database, which may come back
                    log.error("this pass failed: %s", faults.describe(error))
                    busy = False
                if not busy:
                    wake.wait()
        finally:
            scheduler.shutdown(wait=False)

    def step(self) -> bool:
        """One round of a worker that runs all the time. True if there may be more to do."""
        now = self.judge.now()
        if now - self._last_beat >= HEARTBEAT:
            with self.judge.desk() as desk:
                outages.heartbeat(desk, constant=True, starting=self._last_beat == LONG_AGO)
            self._last_beat = now
        self._fetch_what_is_due(wait=False)
        for courier in self.couriers:
            courier.refusing.clear()
        busy = bool(self._rule() + self._send(wait=False))
        self._tidy()
        return busy

    def close(self) -> None:
        for courier in self.couriers:
            courier.channel.close()

    def _listen(self, name: str, channel: Listening, wake: Event, stop: Event) -> None:
        while not stop.is_set():
            if channel.wait(60, stop):
                self._heard[name] += 1
                wake.set()

    def _fetch_what_is_due(self, wait: bool) -> None:
        for courier in self.couriers:
            if not courier.fetching.pausing(self.judge.now()) and self._should_fetch(courier):
                heard = self._heard[courier.name]
                with suppress(Busy):
                    courier.fetch(wait)
                    self._fetched[courier.name] = heard

    def _should_fetch(self, courier: Courier) -> bool:
        if self._heard[courier.name] != self._fetched[courier.name]:
            return True
        config = self.judge.config
        if forum := config.forums.get(courier.name):
            poll = forum.poll
        else:
            poll = timedelta(seconds=config.imap.poll_seconds if config.imap else 30)
        with self.judge.reading() as desk:
            state = outages.channel_state(desk, courier.name)
            if state.drained_at is None or state.fetch_down_since:
                return True
            return desk.now - state.drained_at >= poll or waits_on(desk, state)

    def _rule(self) -> int:
        judged = dispatch.judge_messages(self.judge, BATCH)
        return judged + dispatch.attend_games(self.judge, BATCH) + tend(self.judge)

    def _send(self, wait: bool) -> int:
        sent = 0
        for courier in self.couriers:
            if not courier.sending.pausing(self.judge.now()):
                with suppress(Busy):  # another worker is sending, so this one may judge
                    sent += courier.send(4 * BATCH, wait)
        return sent

    def _tidy(self) -> None:
        if self.judge.now() - self._last_tidied >= TIDY:
            with self.judge.desk() as desk:
                expire_mail(desk)
                self._last_tidied = desk.now
