"""A real mailbox as a channel."""

import threading
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial

from pbem.channels.channel import Batch, Cursor
from pbem.channels.mail.compose import compose, message_id, own_address, recipient_of
from pbem.channels.mail.connecting import ServerAccount
from pbem.channels.mail.imap import ImapMailbox
from pbem.channels.mail.imap_watcher import Watcher
from pbem.channels.mail.smtp import Sender
from pbem.config.mail import ImapSettings, MailIdentity, SmtpSettings
from pbem.messages import Outgoing


def accounts(imap: ImapSettings, smtp: SmtpSettings) -> tuple[ServerAccount, ServerAccount]:
    """Equal `oauth2` tables share their tokens, as a refresh token may be good only once."""
    reading = ServerAccount(imap)
    return reading, ServerAccount(smtp, reading.tokens if imap.oauth2 == smtp.oauth2 else None)


class MailChannel:
    name = "mail"
    markup = "mail"
    sends_at_once = 4  # connections; more than one is open only while a recipient is slow

    def __init__(self, judge: MailIdentity, imap: ImapSettings, smtp: SmtpSettings) -> None:
        self.judge = judge
        reading, sending = accounts(imap, smtp)
        self._mailbox = ImapMailbox(judge, imap, reading)
        self._watcher = Watcher(imap, reading)
        self._new_sender = partial(Sender, own_address(judge), sending)
        self._idle: list[Sender] = []
        self._idle_lock = threading.Lock()

    def fetch(
        self, cursor: Cursor, since: datetime, threads: Sequence[str] = ()
    ) -> Iterator[Batch]:
        return self._mailbox.fetch(cursor, since)

    def send(self, outgoing: Outgoing) -> str:
        with self._idle_lock:
            sender = self._idle.pop() if self._idle else self._new_sender()
        try:
            sender.send(recipient_of(outgoing), compose(outgoing, self.judge), outgoing.token)
        finally:
            self._keep_only([sender])
        return message_id(outgoing.token, self.judge)

    def wait(self, timeout: float, stop: threading.Event) -> bool:
        """True when it is worth fetching. It has its own connection, for a thread of its own."""
        return self._watcher.wait(timeout, stop)

    def close(self) -> None:
        self._mailbox.close()
        self._watcher.close()
        self._keep_only([])

    def _keep_only(self, idle: list[Sender]) -> None:
        with self._idle_lock:
            spare, self._idle = self._idle, idle
        for sender in spare:
            sender.close()
