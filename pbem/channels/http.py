"""HTTP exchanges that end in time, however slowly a server's bytes trickle in."""

import socket
from contextlib import suppress
from threading import Event, Lock, Timer
from typing import Any

import httpx

MAX_ANSWER = 16 * 2**20


class Exchanges:
    """One at a time, so that the client's only connection is the one to cut.

    httpx's own timeouts start again with every byte.
    """

    def __init__(self, client: httpx.Client, seconds: float) -> None:
        self.client, self._seconds = client, seconds
        self._one_at_a_time, self._late = Lock(), Event()
        self._socket: socket.socket | None = None

    def send(self, request: httpx.Request) -> httpx.Response:
        """The whole answer, without following a redirect. Raises `httpx.HTTPError`."""
        request.extensions["trace"] = self._note_socket
        with self._one_at_a_time:
            self._late.clear()
            timer = Timer(self._seconds, self._cut)
            timer.daemon = True
            timer.start()
            try:
                return self._read(self.client.send(request, stream=True))
            finally:
                timer.cancel()
                timer.join()
                if self._late.is_set():  # even without an error: a cut may look like the end
                    raise httpx.TimeoutException(f"no whole answer in {self._seconds:g} s")

    def _note_socket(self, event: str, facts: dict[str, Any]) -> None:
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._socket = facts["return_value"].get_extra_info("socket")
            if self._late.is_set():
                self._cut()

    def _cut(self) -> None:
        self._late.set()
        if self._socket:
            with suppress(OSError):  # below TLS, whose state belongs to the reading thread
                socket.socket.shutdown(self._socket, socket.SHUT_RDWR)

    def _read(self, answer: httpx.Response) -> httpx.Response:
        body = bytearray()
        try:
            for chunk in answer.iter_bytes():
                body += chunk
                if len(body) > MAX_ANSWER or self._late.is_set():
                    raise httpx.ReadError("the answer is too large")
        finally:
            answer.close()
        answer.headers.pop("Content-Encoding", None)
        whole = httpx.Response(
            answer.status_code, headers=answer.headers, content=bytes(body), request=answer.request
        )
        whole.next_request = answer.next_request
        return whole
