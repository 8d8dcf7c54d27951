"""Servers on loopback that take a connection and never finish their answer."""

import socket
import threading
from contextlib import contextmanager, suppress


@contextmanager
def stalling(opening=b"", drip=b"", tls=None, taken=None):
    """Yields its port. After `opening` it sends `drip` twenty times a second, or nothing.

    Each connection is added to the list `taken`.
    """
    ended = threading.Event()

    def stall(connection):
        if taken is not None:
            taken.append(connection)
        with suppress(OSError):
            connection = tls.wrap_socket(connection, server_side=True) if tls else connection
            connection.sendall(opening)
            while not ended.wait(0.05):
                connection.sendall(drip)
        connection.close()

    def accept():
        with suppress(OSError):
            while True:
                threading.Thread(target=stall, args=(listener.accept()[0],), daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        try:
            yield listener.getsockname()[1]
        finally:
            ended.set()
            with suppress(OSError):
                listener.shutdown(socket.SHUT_RDWR)
