"""A forum in memory, for testing the judge's side of play by forum."""

from datetime import timedelta

from pbem.channels.channel import Batch
from pbem.messages import ChannelDown, Incoming
from pbem.worker import Worker

THREAD = "7"
_LOGIN = {"url": "https://forum.example.org", "user": "judge"}
SECTIONS = {
    "discourse": {"kind": "discourse", "api_key": "key", **_LOGIN},
    "machina": {"kind": "machina", "password": "secret", **_LOGIN},  # no private messages
    "bgg": {"kind": "bgg", "token": "token", **_LOGIN},  # the judge cannot post
    "slack": {"kind": "slack", "webhook_url": "https://hooks.example.org/1"},
}


class Board:
    """Takes the place of the club's forum of that name."""

    def __init__(self, club, name="board"):
        self.club, self.name = club, name
        self.markup = club.config.forums[name].markup
        self.written, self.sent = [], []
        self.down, self.unreadable = False, {}
        club.channels[name] = self
        club.worker = Worker(club.judge, club.channels)

    def fetch(self, cursor, since, threads):
        if self.down:
            raise ChannelDown("503")
        cursor, fresh = {"next": len(self.written)}, self.written[cursor.get("next", 0) :]
        yield Batch(fresh, {**cursor, "unreadable": self.unreadable})

    def send(self, outgoing):
        if self.down:
            raise ChannelDown("503")
        self.sent.append(outgoing)
        return str(len(self.sent))

    def close(self):
        pass

    def post(self, account, text, public=True, tick=True, **more):
        """Returns the post's identity, for `edit_of`."""
        self.club.clock.moment += timedelta(seconds=2)
        identity = f"post {len(self.written)}"
        self.written.append(
            Incoming(
                self.name,
                identity,
                self.club.clock(),
                account,
                account,
                text=tuple(text.splitlines()),
                authenticated=True,
                thread=THREAD if public else None,
                public=public,
                **more,
            )
        )
        if tick:
            self.club.tick()
        return identity

    def posts(self):
        return [one.letter.text for one in self.sent if one.public]

    def messages_to(self, account):
        return [one.letter.text for one in self.sent if one.recipient == account]
