"""A server that hangs or trickles delays nothing but its own work."""

import signal
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from threading import Event, Thread

import pytest
import tomli_w

from benchmarks.rig import wait_until
from pbem.courier import threads
from pbem.messages import ChannelDown
from pbem.worker import Worker
from tests.channels.mail.support import mail, outgoing
from tests.support.slow_servers import stalling

ORDERS = "auction 4\nelse pass"


class Hanging:
    name, markup = "board", "markdown"

    def __init__(self):
        self.entered, self.released = Event(), Event()

    def fetch(self, cursor, since, threads):
        self.entered.set()
        self.released.wait(60)
        raise ChannelDown("no answer")

    def close(self):
        pass


@pytest.mark.parametrize("security", ["tls", "starttls"])
@pytest.mark.parametrize(
    ("section", "opening", "drip"),
    [
        ("smtp", b"220 ", b"x"),
        ("smtp", b"220 ready\r\n", b"250-"),
        ("imap", b"* OK ", b"x"),
        ("imap", b"* OK ready\r\n", b"* OK still here\r\n"),
    ],
)
def test_an_answer_that_trickles_ends_at_the_timeout(servers, security, section, opening, drip):
    with stalling(opening, drip, servers._tls if security == "tls" else None) as port:
        changes = {section: {"port": port, "security": security, "timeout": 0.3}}
        channel = servers.channel(**changes)
        with closing(channel), pytest.raises(ChannelDown, match=r"no answer in 0\.3 s"):
            if section == "smtp":
                channel.send(outgoing())
            list(channel.fetch({}, datetime.now(UTC)))


def test_a_tick_answers_mail_while_a_forum_hangs(club, monkeypatch):
    club.create()
    club.reply("Ann", ORDERS, tick=False)
    monkeypatch.setattr(threads, "PATIENCE", 0.05)
    forum, send = Hanging(), club.mailbox.send
    club.mailbox.send = lambda letter: (send(letter), forum.released.set())[0]
    worker = Worker(club.judge, {"board": forum, **club.channels})
    assert worker.tick() == ["Cannot read board: no answer"]
    assert forum.released.is_set()


def test_a_running_worker_answers_mail_and_stops_while_a_forum_hangs(make_club, monkeypatch):
    club, forum, stop = make_club(real_time=True), Hanging(), Event()
    club.create()
    monkeypatch.setattr(threads, "PATIENCE", 0.2)
    running = Thread(target=Worker(club.judge, {"board": forum, **club.channels}).run, args=[stop])
    running.start()
    try:
        assert forum.entered.wait(30)
        club.reply("Ann", ORDERS, tick=False)
        wait_until(lambda: len(club.mail("Ann")) == 2, 30, "the receipt")
    finally:
        stop.set()
        running.join(30)
    assert not running.is_alive()
    forum.released.set()


@pytest.mark.long
def test_sigterm_ends_a_worker_whose_servers_trickle(servers, tmp_path):
    with stalling(b"220 ", b"x") as smtp, stalling(b"HTTP/1.1 200 OK\r\nX: ", b"x") as http:
        forum = {"kind": "discourse", "url": f"http://127.0.0.1:{http}", "user": "judge"}
        config = {
            "judge": {"address": servers.judge.address},
            "imap": servers.sections["imap"],
            "smtp": {**servers.sections["smtp"], "port": smtp, "security": "none", "timeout": 600},
            "forums": {"board": {**forum, "api_key": "key"}},
        }
        (tmp_path / "judge.toml").write_text(tomli_w.dumps(config))
        command = [sys.executable, "-m", "pbem", "--config", tmp_path / "judge.toml", "worker"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as worker:
            try:
                wait_until(lambda: list(tmp_path.glob("*-locks/*"))[2:], 60, "the first start")
                servers.deliver(mail("help"))
                assert any("message 1" in line for line in worker.stderr)
                worker.send_signal(signal.SIGTERM)
                assert worker.wait(30) == 0
            finally:
                worker.kill()
