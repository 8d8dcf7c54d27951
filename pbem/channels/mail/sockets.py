"""Sockets whose timeout limits a whole answer, however slowly its bytes trickle in."""

import socket
import ssl
import time
from typing import Any


class LimitedSocket(socket.socket):
    """The time runs from the end of the last command, or from when the timeout was set."""

    _limit: float | None = None
    _since = 0.0

    def settimeout(self, value: float | None) -> None:
        self._limit, self._since = value, time.monotonic()
        super().settimeout(value)

    def gettimeout(self) -> float | None:
        return self._limit

    def sendall(self, *arguments: Any) -> None:
        self.settimeout(self._limit)
        super().sendall(*arguments)
        self._since = time.monotonic()

    def recv(self, *arguments: Any) -> bytes:
        self._allow_what_is_left()
        return super().recv(*arguments)

    def recv_into(self, *arguments: Any) -> int:
        self._allow_what_is_left()
        return super().recv_into(*arguments)

    def _allow_what_is_left(self) -> None:
        if self._limit:
            left = self._since + self._limit - time.monotonic()
            if left <= 0:
                raise TimeoutError("timed out")
            super().settimeout(left)


class LimitedTlsSocket(LimitedSocket, ssl.SSLSocket):
    """For `SSLContext.sslsocket_class`. The handshake's timeout is a total one already."""


def limited(plain: socket.socket, seconds: float) -> LimitedSocket:
    connection = LimitedSocket(fileno=plain.detach())
    connection.settimeout(seconds)
    return connection
