"""What the forum tests share: a clock, and the worker's side of a channel."""

import json
import secrets
from datetime import UTC, datetime, timedelta

import httpx
from pydantic import TypeAdapter

from pbem.channels.forum.kinds import open_forum
from pbem.channels.forum.site import Surroundings
from pbem.config.forums import ForumSettings
from pbem.messages import Letter, Outgoing, Picture

START = datetime(2026, 3, 2, 9, 0, tzinfo=UTC)
MAP = Picture("map.png", b"\x89PNG\r\n\x1a\n a map", inline=True)


def section(**keys):
    return TypeAdapter(ForumSettings).validate_python(keys)


class Clock:
    def __init__(self, now=START):
        self.now = now

    def __call__(self):
        return self.now

    def sleep(self, seconds):
        self.now += timedelta(seconds=seconds)


class Worker:
    """Stores each batch's messages with its cursor, as JSON, like the real one."""

    def __init__(self, keys, clock, handler=None):
        self.clock, self.since = clock, clock()
        self.cursor, self.stored = {}, []
        self._settings = section(**keys)
        self._around = Surroundings(clock, clock.sleep, handler and httpx.MockTransport(handler))
        self.channel = open_forum("club", self._settings, around=self._around)

    def restart(self):
        self.channel.close()
        self.channel = open_forum("club", self._settings, around=self._around)

    def fetch(self, *threads):
        before = len(self.stored)
        for batch in self.channel.fetch(self.cursor, self.since, threads):
            self.stored += batch.messages
            self.cursor = json.loads(json.dumps(batch.cursor))
        return self.stored[before:]

    def lines(self, *threads):
        return [line for message in self.fetch(*threads) for line in message.text]

    def notice(self, recipient, text, *, name="", public=True, pictures=(), **envelope):
        letter = Letter("Round 1", text, pictures=pictures)
        token = secrets.token_hex(12)
        return Outgoing(recipient, name, letter, token, self.clock(), public=public, **envelope)

    def send(self, recipient, text, **envelope):
        return self.channel.send(self.notice(recipient, text, **envelope))
