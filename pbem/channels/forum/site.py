"""Requests to one site: verified, bounded, never sent elsewhere, and never logged."""

import logging
import math
import ssl
import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from threading import Lock
from typing import Any

import httpx

from pbem.channels.forum.errors import BrokenPage, RateLimited
from pbem.channels.http import Exchanges
from pbem.config.forums import Section
from pbem.messages import ChannelDown

MAX_REDIRECTS = 5
MINUTE = 60.0
# Seconds that are sat out. As an outage, a limit by the minute would move deadlines for ever.
SHORT_WAIT = 65.0
DEFAULT_WAIT = 60.0
USER_AGENT = "powergrid-pbem (a judge for games played in forum threads)"

# httpx logs every URL, and a webhook's URL is its password. httpcore logs cookies.
_requesting = ContextVar("requesting", default=False)
for _logger in ("httpx", "httpcore.http11", "httpcore.http2"):
    logging.getLogger(_logger).addFilter(lambda _record: not _requesting.get())


def _now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Surroundings:
    """Time and the network, which tests replace."""

    clock: Callable[[], datetime] = _now
    sleep: Callable[[float], None] = time.sleep
    transport: httpx.BaseTransport | None = None
    home: str | None = None  # the judge's own web address


class ForumSite:
    def __init__(
        self,
        url: str,
        settings: Section,
        around: Surroundings,
        secrets: Iterable[str],
        headers: Mapping[str, str] | None = None,
        requests_a_minute: int = 0,
    ) -> None:
        """One thread may fetch through it while another sends."""
        self.around = around
        self._home = httpx.URL(url)
        self._url = url
        self._settings = settings
        self._secrets = [secret for secret in secrets if secret]
        self._headers = {"User-Agent": USER_AGENT, **(headers or {})}
        self._exchanges: Exchanges | None = None
        self._recent = deque[datetime](maxlen=requests_a_minute)
        self._opening, self._pacing = Lock(), Lock()

    def _connection(self) -> Exchanges:
        with self._opening:
            if self._exchanges is None:
                client = httpx.Client(
                    headers=httpx.Headers(self._headers, encoding="utf-8"),
                    timeout=self._settings.timeout,
                    verify=self._authorities(),
                    transport=self.around.transport,
                )
                self._exchanges = Exchanges(client, self._settings.timeout)
            return self._exchanges

    def _authorities(self) -> ssl.SSLContext | bool:
        if not self._settings.ca_file:
            return True
        try:
            return ssl.create_default_context(cafile=self._settings.ca_file)
        except OSError as error:
            raise ChannelDown(f"cannot use ca_file {self._settings.ca_file}: {error}") from None

    def close(self) -> None:
        exchanges, self._exchanges = self._exchanges, None
        if exchanges:
            exchanges.client.close()

    def forget_cookies(self) -> None:
        self._connection().client.cookies.clear()

    def quote(self, words: str) -> str:
        """The site's own words, fit for an error message."""
        for secret in self._secrets:
            words = words.replace(secret, "…")
        return " ".join(words.split())[:300]

    def get(self, path: str, **options: Any) -> httpx.Response:
        return self.request("GET", path, **options)

    def request(self, method: str, path: str, **options: Any) -> httpx.Response:
        """Any answer but a 429 or a 5xx, which raise `ChannelDown`."""
        url = path if "://" in path else self._url + path
        for tries_left in (2, 1, 0):
            answer = self._follow(self._connection().client.build_request(method, url, **options))
            if answer.status_code != httpx.codes.TOO_MANY_REQUESTS:
                break
            wait = self._retry_after(answer)
            wait = DEFAULT_WAIT if wait is None else wait
            # After a redirect the first request has had its effect, and must not be repeated.
            if wait > SHORT_WAIT or not tries_left or answer.request.method != method:
                raise RateLimited(f"{self._home.host} asks for fewer requests (HTTP 429)", wait)
            self.around.sleep(max(wait, 1))
        if answer.is_server_error:
            cause = f"{self._home.host} has a fault (HTTP {answer.status_code})"
            error = BrokenPage if answer.status_code == 500 else ChannelDown
            raise error(cause, self._retry_after(answer))
        return answer

    def _follow(self, request: httpx.Request) -> httpx.Response:
        for _ in range(MAX_REDIRECTS + 1):
            if _origin(request.url) != _origin(self._home):
                elsewhere = f"{request.url.scheme}://{request.url.netloc.decode()}"
                raise ChannelDown(f"{self._home.host} leads to {elsewhere}: correct the `url`")
            answer = self._send(request)
            if answer.next_request is None:
                return answer
            request = answer.next_request
        raise ChannelDown(f"{self._home.host} redirects in a circle")

    def _send(self, request: httpx.Request) -> httpx.Response:
        self._keep_pace()
        quiet = _requesting.set(True)
        try:
            return self._connection().send(request)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            cause = self.quote(str(error)) or type(error).__name__
            raise ChannelDown(f"cannot reach {self._home.host}: {cause}") from None
        finally:
            _requesting.reset(quiet)

    def _keep_pace(self) -> None:
        with self._pacing:
            if self._recent and len(self._recent) == self._recent.maxlen:
                passed = (self.around.clock() - self._recent[0]).total_seconds()
                if 0 <= passed < MINUTE:
                    self.around.sleep(MINUTE - passed)
            self._recent.append(self.around.clock())

    def _retry_after(self, answer: httpx.Response) -> float | None:
        said = answer.headers.get("Retry-After", "")
        try:
            seconds = float(said)
        except ValueError:
            try:
                seconds = (parsedate_to_datetime(said) - self.around.clock()).total_seconds()
            except (ValueError, TypeError):
                return None
        return max(seconds, 0.0) if math.isfinite(seconds) else None


def _origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port
