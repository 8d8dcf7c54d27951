"""Troubles of single parties, beside the games of a fault run, and a clock that jumps."""

import time
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from itertools import cycle

from sqlmodel import col, select

from benchmarks.faults.victim import Clock
from benchmarks.rig import Servers
from pbem.judge.context import Judge
from pbem.judge.games.creation import SeatHolder, create_game
from pbem.judge.model.options import Options
from pbem.judge.time.passes import last_pass
from pbem.store.games import Seat
from pbem.store.operations import Alert
from pbem.store.people import Address
from pbem.store.post import Message

DOMAIN = "@unlucky.example.org"
REFUSALS = {
    ("RCPT", f"full{DOMAIN}"): "550 Mailbox quota exceeded",
    ("RCPT", f"suspended{DOMAIN}"): "550 5.7.1 This account is suspended",
    ("DATA", f"unverified{DOMAIN}"): "554 Message rejected: Email address is not verified.",
}
DELAYS = {("RCPT", f"hanging{DOMAIN}"): 3600, ("DATA", f"slow{DOMAIN}"): 5}  # seconds
JUMPS = (timedelta(days=365), timedelta(days=-3), timedelta(days=30), timedelta(hours=-2))
EXPECTED_ALERTS = ("unfetchable", "long-gap", "clock-set-back", "deferred", "mail-refused")
BETWEEN_JUMPS = 3  # seconds


class Troubles:
    """So many times, a mail cannot be fetched, and the clock is wrong and then set right."""

    def __init__(self, judge: Judge, servers: Servers, clock: Clock, times: int) -> None:
        self.judge, self.servers, self.clock = judge, servers, clock
        self.injected, self.done = Counter[str](), False
        self._steps = self._inject(times)

    def go_on(self) -> None:
        """To be called often, from the thread that writes the players' orders."""
        self.done = not next(self._steps, False)

    def discrepancies(self) -> list[str]:
        with self.judge.reading() as desk:
            run = desk.session.exec
            misses = sum(run(select(Seat.misses)))
            bounced = run(select(Address.id).where(col(Address.bounced_at).is_not(None))).all()
            alerts = run(select(Alert)).all()
        found = [
            f"an alert: {one.code} {one.facts}" for one in alerts if one.code not in EXPECTED_ALERTS
        ]
        told = Counter(alert.code for alert in alerts)
        for code, what in (("unfetchable", "unreadable mails"), ("clock-set-back", "clock jumps")):
            if told[code] != self.injected[what]:
                found.append(f"{self.injected[what]} {what} raised {told[code]} alerts")
        if misses or bounced:
            found.append(f"{misses} misses were counted, and {len(bounced)} addresses given up")
        return found

    def _inject(self, times: int) -> Iterator[bool]:
        self.servers.refuse_for, self.servers.delays = REFUSALS, DELAYS
        seated = [SeatHolder(to.partition("@")[0], to) for _, to in (*REFUSALS, *DELAYS)]
        with self.judge.desk() as desk:
            create_game(desk, "Unlucky", seated, Options(), seed="unlucky")
        self.injected["troubled recipients"] = len(seated)
        while not self._has_read_mail():
            yield True
        for _, jump in zip(range(times), cycle(JUMPS)):
            self.servers.deliver_unreadable()
            self.injected["unreadable mails"] += 1
            for offset in (jump, timedelta()):
                self.clock.set(offset)
                yield from self._until_noticed()
            self.injected["clock jumps"] += 1

    def _has_read_mail(self) -> bool:
        with self.judge.reading() as desk:
            return desk.session.exec(select(Message.id)).first() is not None

    def _until_noticed(self) -> Iterator[bool]:
        at_least = time.monotonic() + BETWEEN_JUMPS
        while True:
            yield True
            with self.judge.reading() as desk:
                last = last_pass(desk)
            noticed = last and abs(last[0] - desk.now) < timedelta(minutes=10)
            if noticed and time.monotonic() > at_least:
                return
