"""A server on loopback that sends the start of its answer, and then a byte now and then."""

import socketserver
import threading
from contextlib import suppress

# What each kind of server sends at once.
STARTS = {
    "hangs": None,
    "trickles its headers": b"HTTP/1.1 200 OK\r\nX-Slow: ",
    "trickles its body": b"HTTP/1.1 200 OK\r\nContent-Length: 999999\r\n\r\n",
    "trickles until it closes": b"HTTP/1.0 200 OK\r\n\r\n{}",
}


class Trickling(socketserver.ThreadingTCPServer):
    """It first answers `good` requests properly, on the same connection."""

    def __init__(self, how, good=0, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.start, self.good, self.tls = STARTS[how], good, tls
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_address[1]}"
        self.closing, self.cut = threading.Event(), threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(socketserver.BaseRequestHandler):
    def handle(self):
        server, line = self.server, self.request
        line = server.tls.wrap_socket(line, server_side=True) if server.tls else line
        with line, suppress(OSError):
            for _ in range(server.good):
                line.recv(65536)
                line.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")
            line.recv(65536)
            line.sendall(server.start or b"")
            while not server.closing.wait(0.02):
                line.sendall(b" " if server.start else b"")
        server.cut.set()
