"""Games beside kills, restarts and others' troubles: `python -m benchmarks.faults`."""

import logging
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from threading import Event, Lock

from benchmarks.faults import victim as stages
from benchmarks.faults.players import Account, Players
from benchmarks.faults.troubles import Troubles
from benchmarks.faults.victim import STAGES, Clock, Victim
from benchmarks.rig import Servers, hanging_forums, mail_servers, write_config
from pbem.config.file import read_config
from pbem.judge.context import Judge
from pbem.worker import Worker

log = logging.getLogger(__name__)

# A blow falls once the worker has spent a random part of so many seconds in one stage.
AIMS = {
    stages.FETCHING: 0.06,
    stages.STORING: 0.03,
    stages.JUDGING: 0.15,
    stages.WORDING: 0.15,
    stages.SENDING: 0.08,
}
RARE_AIMS = {stages.STARTING: 0.1, stages.IDLE: 0.5}
LONGEST_SILENCE = 300  # seconds without any progress, after which the run has failed


@dataclass
class Plan:
    kills: int = 200
    restarts: int = 10  # of each server
    troubles: int = 10  # unreadable mails, and as many jumps of the clock
    at_once: int = 3  # games
    rounds: int = 99  # after which a game is left
    seed: int = 1
    most_games: int = 60


@dataclass
class Findings:
    landed: Counter[str] = field(default_factory=Counter)
    restarted: Counter[str] = field(default_factory=Counter)
    injected: Counter[str] = field(default_factory=Counter)
    accounts: list[Account] = field(default_factory=list)
    arrivals: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


class Saboteur:
    def __init__(self, plan: Plan, victim: Victim, servers: Servers, findings: Findings) -> None:
        self.plan, self.victim, self.servers, self.findings = plan, victim, servers, findings
        self.mailbox_up, self.called_off = Lock(), Event()
        self._chance = Random(plan.seed)

    def strike(self) -> None:
        blows = ["worker"] * self.plan.kills + ["IMAP", "SMTP"] * self.plan.restarts
        self._chance.shuffle(blows)
        aims = self._aims()
        for blow in blows:
            served = {"IMAP": stages.FETCHING, "SMTP": stages.SENDING}.get(blow)
            aim = served or next(aims)
            if not self._lie_in_wait(aim):
                return
            if served:
                self._restart(blow)
            else:
                hit = self.victim.kill()
                self.findings.landed[STAGES[aim if aim in hit else min(hit)]] += 1
                self.victim.start()
                log.info("killed %s times", self.findings.landed.total())

    def _aims(self) -> Iterator[int]:
        while True:
            yield from self._chance.sample(list(AIMS), len(AIMS))
            if self._chance.random() < 0.3:
                yield self._chance.choice(list(RARE_AIMS))

    def _lie_in_wait(self, stage: int) -> bool:
        left = self._chance.uniform(0, (AIMS | RARE_AIMS)[stage])
        while not self.called_off.is_set():
            before, is_in = time.monotonic(), stage in self.victim.stages
            missed = stage == stages.STARTING and not is_in
            if missed or (is_in and left <= 0):
                return True
            time.sleep(0.002)
            left -= time.monotonic() - before if is_in else 0
        return False

    def _restart(self, server: str) -> None:
        with self.mailbox_up:
            getattr(self.servers, f"stop_{server.lower()}")()
            time.sleep(self._chance.uniform(0, 0.5))
            getattr(self.servers, f"start_{server.lower()}")()
        self.findings.restarted[server] += 1


def fault_run(plan: Plan) -> Findings:
    findings = Findings()
    with mail_servers() as (servers, folder), hanging_forums() as (forums, requests):
        config = write_config(folder / "faults.toml", servers, inline_map=False, forums=forums)
        _play_disturbed(plan, servers, config, findings)
        findings.injected["requests to hanging forums"] = sum(map(len, requests))
    with mail_servers() as (servers, folder):
        config = write_config(folder / "calm.toml", servers, inline_map=False)
        calm = _play_calmly(plan, servers, config, len(findings.accounts))
    for number, (one, other) in enumerate(zip(findings.accounts, calm, strict=True)):
        differing = [name for name, value in vars(one).items() if value != getattr(other, name)]
        findings.faults += [f"game {number} differs in its {name}" for name in differing]
    if findings.landed.total() < plan.kills:
        findings.faults.append("the games ran out before the kills")
    return findings


def _play_disturbed(plan: Plan, servers: Servers, config: Path, findings: Findings) -> None:
    clock = Clock()
    with closing(Judge(read_config(config), clock)) as judge, ThreadPoolExecutor(1) as pool:
        players, victim = Players(judge, servers, plan.rounds), Victim(config, clock)
        troubles = Troubles(judge, servers, clock, plan.troubles)
        saboteur = Saboteur(plan, victim, servers, findings)
        striking, progress_at = pool.submit(saboteur.strike), time.monotonic()
        try:
            while True:
                troubles.go_on()
                over = striking.done() and troubles.done
                wanted = not over and len(players.written) < plan.most_games
                if wanted and len(players.playing) < plan.at_once:
                    players.start_game()
                if not players.playing:
                    break
                if orders := players.orders():
                    with saboteur.mailbox_up:
                        servers.deliver_many(orders)
                    progress_at = time.monotonic()
                if time.monotonic() - progress_at > LONGEST_SILENCE:
                    findings.faults.append("the games are stuck")
                    break
                time.sleep(0.2)
        finally:
            saboteur.called_off.set()
            striking.exception()
            victim.kill()
        striking.result()
        findings.accounts, findings.arrivals = players.accounts(), players.arrivals()
        findings.injected.update(troubles.injected)
        findings.faults += players.discrepancies() + troubles.discrepancies()


def _play_calmly(plan: Plan, servers: Servers, config: Path, games: int) -> list[Account]:
    with closing(Judge(read_config(config))) as judge, closing(Worker(judge)) as worker:
        players = Players(judge, servers, plan.rounds)
        for _ in range(games):
            players.start_game()
        while players.playing:
            assert worker.tick() == []
            orders = players.orders()
            assert orders or not players.playing, "the undisturbed games are stuck"
            servers.deliver_many(orders)
        return players.accounts()
