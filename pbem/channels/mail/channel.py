"""A real mailbox as a channel."""

import threading
from collections.abc import Iterator, Sequence
from datetime import datetime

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

    def __init__(self, judge: MailIdentity, imap: ImapSettings, smtp: SmtpSettings) -> None:
        self.judge = judge
        reading, sending = accounts(imap, smtp)
        self._mailbox = ImapMailbox(judge, imap, reading)
        self._watcher = Watcher(imap, reading)
        self._sender = Sender(own_address(judge), sending)

    def fetch(
        self, cursor: Cursor, since: datetime, threads: Sequence[str] = ()
    ) -> Iterator[Batch]:
        return self._mailbox.fetch(cursor, since)

    def send(self, outgoing: Outgoing) -> str:
        self._sender.send(recipient_of(outgoing), compose(outgoing, self.judge), outgoing.token)
        return message_id(outgoing.token, self.judge)

    def wait(self, timeout: float, stop: threading.Event) -> bool:
        """True when it is worth fetching. It has its own connection, for a thread of its own."""
        return self._watcher.wait(timeout, stop)

    def close(self) -> None:
        self._mailbox.close()
        self._watcher.close()
        self._sender.close()
