import ssl
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
import trustme

from pbem.channels import http
from pbem.messages import ChannelDown
from tests.channels.forum.fakes.discourse import FakeDiscourse
from tests.channels.forum.helpers import Clock, Worker

HOOK = {"kind": "slack", "webhook_url": "https://example.org/hook/a-secret"}


class Accepting(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.bodies.append(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()


def test_a_certificate_is_checked(tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with HTTPServer(("127.0.0.1", 0), Accepting) as server:
        server.socket, server.bodies = context.wrap_socket(server.socket, server_side=True), []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        keys = HOOK | {"webhook_url": f"https://127.0.0.1:{server.server_port}/a-secret"}
        try:
            with pytest.raises(ChannelDown, match="CERTIFICATE_VERIFY_FAILED"):
                Worker(keys, Clock()).send("channel", "Round 1")
            Worker(keys | {"ca_file": tmp_path / "ca.pem"}, Clock()).send("channel", "Round 2")
        finally:
            server.shutdown()
    assert [b"Round 2" in body for body in server.bodies] == [True]


@pytest.mark.parametrize("target", ["https://other.example/", "http://example.org/"])
def test_a_redirect_takes_no_secret_elsewhere(target):
    requests = []

    def redirect(request):
        requests.append(request)
        return httpx.Response(307, headers={"Location": target})

    with pytest.raises(ChannelDown, match="leads to"):
        Worker(HOOK, Clock(), redirect).send("channel", "Round 1")
    assert len(requests) == 1


@pytest.mark.parametrize(
    ("status", "said", "seconds"),
    [
        (429, "Mon, 02 Mar 2026 09:02:00 GMT", 120),
        (429, "soon", 60),
        (429, "1", 1),
        (503, "300", 300),
        (502, "", None),
    ],
)
def test_a_busy_site_says_how_long_to_wait(status, said, seconds):
    worker = Worker(HOOK, Clock(), lambda _: httpx.Response(status, headers={"Retry-After": said}))
    with pytest.raises(ChannelDown, match=str(status)) as down:
        worker.send("channel", "Round 1")
    assert down.value.retry_after == seconds


def test_an_endless_answer_is_given_up():
    chunks = iter(lambda: b"x" * (http.MAX_ANSWER // 4), None)
    with pytest.raises(ChannelDown, match="too large"):
        Worker(HOOK, Clock(), lambda _: httpx.Response(200, content=chunks)).send("channel", "Hi")


def test_a_page_that_the_forum_fails_to_make_holds_only_its_thread():
    forum = FakeDiscourse(Clock())
    broken, other = forum.thread(), forum.thread()

    def handler(request):
        return httpx.Response(500) if f"/t/{broken}." in request.url.path else forum(request)

    worker = Worker(forum.section, forum.clock, handler)
    forum.post(other, "ann", "pass")
    assert worker.lines(broken, other) == ["pass"]
    assert "HTTP 500" in worker.cursor["unreadable"][broken]
    with pytest.raises(ChannelDown):
        worker.fetch(broken)
