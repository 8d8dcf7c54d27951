"""A mailbox in a folder, for practice games: real mail files, and no server."""

import os
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from mailbox import Maildir
from pathlib import Path
from urllib.parse import quote, unquote

from pbem.addresses import normal_address
from pbem.channels.channel import Batch, Cursor
from pbem.channels.mail.compose import compose, message_id, recipient_of
from pbem.channels.mail.player_side import LocalMail, fresh_mail, open_mail, reply_to
from pbem.channels.mail.reading import read_mail
from pbem.config.mail import MailIdentity
from pbem.messages import UNFETCHABLE, ChannelDown, Incoming, Outgoing

LOCAL_JUDGE = MailIdentity("judge@localhost")
_BATCH = 100
_LOOK_EVERY = 0.1  # seconds


class _Numbered:
    """A Maildir whose files are numbered without gaps, so that a number can be a cursor."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, number: int) -> Path:
        return self.folder / "new" / f"{number:08}.eml"

    def count(self) -> int:
        new = self.folder / "new"
        return sum(1 for _ in new.glob("*.eml"))

    def add(self, raw: bytes, arrived_at: datetime) -> None:
        for name in ("tmp", "new", "cur"):
            (self.folder / name).mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self.folder / "tmp") as draft:
            draft.write(raw)
            draft.flush()
            os.utime(draft.name, (arrived_at.timestamp(),) * 2)
            number = self.count()
            while True:
                try:
                    return os.link(draft.name, self.path(number))
                except FileExistsError:  # another writer was quicker
                    number += 1


class LocalChannel:
    name = "mail"
    markup = "mail"

    def __init__(
        self,
        folder: Path,
        judge: MailIdentity = LOCAL_JUDGE,
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self.judge = judge
        self._now = now
        self._inbox = _Numbered(Path(folder) / "judge")
        self._players = Path(folder) / "players"
        self._announced = 0

    def fetch(
        self, cursor: Cursor, since: datetime, threads: Sequence[str] = ()
    ) -> Iterator[Batch]:
        number = cursor.get("next", 0)
        if number and not self._inbox.path(number - 1).exists():
            number = 0  # the folder was emptied
        while self._inbox.path(number).exists():
            messages = []
            last = number + _BATCH
            while number < last and (path := self._inbox.path(number)).exists():
                arrived_at = datetime.fromtimestamp(path.stat().st_mtime, UTC)
                if arrived_at >= since.replace(microsecond=0):
                    messages.append(self._read(path, arrived_at))
                number += 1
            yield Batch(messages, {"next": number})

    def _read(self, path: Path, arrived_at: datetime) -> Incoming:
        try:
            return read_mail(path.read_bytes(), arrived_at, self.judge)
        except OSError:
            return Incoming(self.name, str(path), arrived_at, sender="", unreadable=UNFETCHABLE)

    def send(self, outgoing: Outgoing) -> str:
        try:
            self._box(recipient_of(outgoing)).add(compose(outgoing, self.judge), self._now())
        except OSError as error:
            raise ChannelDown(f"cannot write to the local mailbox: {error}") from error
        return message_id(outgoing.token, self.judge)

    def wait(self, timeout: float, stop: threading.Event) -> bool:
        """True as soon as there is mail that no earlier call has told of."""
        until = time.monotonic() + timeout
        while not self._inbox.path(self._announced).exists():
            left = until - time.monotonic()
            if left <= 0 or stop.wait(min(left, _LOOK_EVERY)):
                return False
        self._announced = max(self._inbox.count(), self._announced + 1)
        return True

    def close(self) -> None:
        """Nothing is held open."""

    def addresses(self) -> list[str]:
        return sorted(unquote(box.name) for box in self._players.glob("*@*"))

    def ids(self, address: str) -> list[str]:
        """Of this address's mail, oldest first."""
        box = self._maildir(address)
        return sorted(box.keys()) if box else []

    def mail(self, address: str, id: str) -> LocalMail | None:
        box = self._maildir(address)
        return open_mail(box.get_bytes(id), id) if box and id in box else None

    def reply(self, mail: LocalMail, text: str, sender: str | None = None) -> None:
        self.deliver(reply_to(mail.raw, text, sender))

    def write(self, sender: str, text: str, subject: str = "") -> None:
        self.deliver(fresh_mail(sender, self.judge.address, text, subject))

    def deliver(self, raw: bytes) -> None:
        self._inbox.add(raw, self._now())

    def _box(self, address: str) -> _Numbered:
        return _Numbered(self._players / quote(address, safe="@+"))

    def _maildir(self, address: str) -> Maildir | None:
        known = normal_address(address)
        if known is None or not (folder := self._box(known).folder).joinpath("cur").is_dir():
            return None
        return Maildir(folder, create=False)
