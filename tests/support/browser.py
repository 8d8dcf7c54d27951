"""Chromium, and a judge's pages served on loopback. `tests/conftest.py` offers these fixtures."""

import logging
import threading

import pytest

from tests.support.needs import program

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 900}


class LiveServer:
    def __init__(self, judge):
        from werkzeug.serving import make_server

        from pbem.web.app import create_app

        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        self.app = create_app(judge)
        self._server = make_server("127.0.0.1", 0, self.app, threaded=True)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


@pytest.fixture
def serve():
    """`serve(judge)` gives a `LiveServer`."""
    servers = []

    def start(judge):
        servers.append(LiveServer(judge))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


# Playwright keeps an event loop running in this thread, so it must not outlive its module.
@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # a busy machine is no failure
    path = program("chromium", "chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    """`open_page(server)` gives a page on which `goto("/path")` works.

    The test fails if a script raises an error, the content security policy is broken, or
    anything is asked of another host.
    """
    contexts, faults = [], []

    def open_(server, viewport=PHONE, **options):
        contexts.append(chromium.new_context(base_url=server.url, viewport=viewport, **options))
        page = contexts[-1].new_page()

        def refuse(route):
            faults.append(f"asked for {route.request.url}")
            route.abort()

        def read(message):
            if "Content Security Policy" in message.text:
                faults.append(message.text)

        page.route(lambda url: not url.startswith(f"{server.url}/"), refuse)
        page.on("console", read)
        page.on("pageerror", lambda error: faults.append(str(error)))
        return page

    yield open_
    for context in contexts:
        context.close()
    assert faults == []
