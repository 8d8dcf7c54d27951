"""Waiting for mail: IDLE where the server has it, and polling always."""

import logging
import threading
import time

from imapclient import IMAPClient

from pbem.channels.mail.connecting import ServerAccount
from pbem.channels.mail.imap import FAILURES, connect, hang_up
from pbem.config.mail import ImapSettings
from pbem.messages import ChannelDown

log = logging.getLogger(__name__)

_LISTEN = 0.2  # seconds between looks at the stop event
_RENEW_AFTER = 540  # routers forget a quiet connection long before RFC 2177's 29 minutes
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 300
_STEADY = 10  # a connection that lasted this long ends the back-off


class Watcher:
    def __init__(self, settings: ImapSettings, account: ServerAccount) -> None:
        self._settings, self._account = settings, account
        self._client: IMAPClient | None = None
        self._can_idle = settings.idle
        self._connected_at = self._retry_at = 0.0
        self._pause = _FIRST_PAUSE
        self._poll_at = time.monotonic() + settings.poll_seconds

    def wait(self, timeout: float, stop: threading.Event) -> bool:
        until = time.monotonic() + timeout
        while not stop.is_set():
            now = time.monotonic()
            if now >= until:
                return False
            if now >= self._poll_at or self._hears_news(min(until, self._poll_at) - now, stop):
                self._poll_at = time.monotonic() + self._settings.poll_seconds
                return True
        self.close()
        return False

    def close(self) -> None:
        client, self._client = self._client, None
        hang_up(client)

    def _hears_news(self, seconds: float, stop: threading.Event) -> bool:
        now, client = time.monotonic(), self._client
        try:
            if client and now - self._connected_at < _RENEW_AFTER:
                return _listen(client, min(seconds, _LISTEN))
            if self._can_idle and now >= self._retry_at:
                self._start_idling()
                return True  # mail may have come while nobody listened
        except (*FAILURES, ChannelDown) as error:
            self._back_off(error)
            return False
        stop.wait(min(seconds, _LISTEN))
        return False

    def _start_idling(self) -> None:
        self.close()
        self._client = client = connect(self._account)
        self._connected_at = time.monotonic()
        self._can_idle = client.has_capability("IDLE")
        if self._can_idle:
            client.select_folder(self._settings.folders[0], readonly=True)
            client.idle()
        else:
            self.close()

    def _back_off(self, error: Exception) -> None:
        now = time.monotonic()
        if self._client and now - self._connected_at > _STEADY:
            self._pause = _FIRST_PAUSE
        self.close()
        log.info("IDLE is tried again in %g s: %s", self._pause, self._account.harmless(error))
        self._retry_at, self._pause = now + self._pause, min(2 * self._pause, _LONGEST_PAUSE)


def _listen(client: IMAPClient, seconds: float) -> bool:
    """Reads the socket itself, since `idle_check` takes a closed connection for silence."""
    connection = client.socket()
    connection.settimeout(seconds)
    try:
        heard = connection.recv(65536)
    except TimeoutError:
        return False
    if not heard or b"* BYE" in heard:
        raise ConnectionResetError("the server hung up")
    return not (heard.startswith(b"* OK") and heard.count(b"\n") == 1)  # "still here"
