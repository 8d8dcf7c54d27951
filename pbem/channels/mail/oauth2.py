"""Access tokens for XOAUTH2, renewed before they run out (RFC 6749)."""

import hashlib
import json
import logging
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pbem.config.hosts import is_loopback
from pbem.config.mail import ServerSettings, secret
from pbem.messages import ChannelDown

log = logging.getLogger(__name__)

_MARGIN = 120  # seconds
_ADVICE = {
    "invalid_grant": "refresh_token has expired or was revoked: run `pbem mail authorize`",
    "invalid_client": "client_id or client_secret is wrong",
    "unauthorized_client": "client_id may not use this grant; is refresh_token missing?",
    "unsupported_grant_type": "refresh_token is missing",
    "invalid_scope": "scope is wrong",
}
_ADVICE_ON_A_CODE = {
    "invalid_grant": "the code has expired or was used: start again",
    "unauthorized_client": "client_id is not that of a desktop application",
}


class Tokens:
    def __init__(
        self, settings: ServerSettings, clock: Callable[[], float] = time.monotonic
    ) -> None:
        assert settings.oauth2
        self._oauth2 = settings.oauth2
        self._timeout = settings.timeout
        self._section = f"[{settings.section}.oauth2]"
        self._clock = clock
        self._lock = threading.Lock()
        self._token, self._good_until = "", 0.0
        self._unsaved: str | None = None  # a refresh token that is newer than the file's

    def access_token(self) -> str:
        with self._lock:
            if not self._token or self._clock() >= self._good_until:
                self._renew()
            return self._token

    def forget(self) -> None:
        """The mail server refused the token, which may have been revoked early."""
        with self._lock:
            self._token = ""

    def _renew(self) -> None:
        refresh_token = self._unsaved or self._saved() or self._configured()
        grant = "refresh_token" if refresh_token else "client_credentials"
        answer = self.ask(grant, refresh_token=refresh_token)
        lifetime = str(answer.get("expires_in"))
        seconds = int(lifetime) if lifetime.isdecimal() else 600
        self._token = answer["access_token"]
        self._good_until = self._clock() + max(seconds - _MARGIN, seconds / 2)
        if answer.get("refresh_token") not in (None, "", refresh_token):
            self._unsaved = str(answer["refresh_token"])
            self._save()

    def ask(self, grant: str, **proof: str | None) -> dict[str, Any]:
        """The token endpoint's answer, which has an access token. Raises `ChannelDown`."""
        import httpx  # slow to import, and most mailboxes use a password

        from pbem.channels.http import Exchanges

        fields = {
            "grant_type": grant,
            "client_id": self._oauth2.client_id,
            "client_secret": secret(self._oauth2.client_secret, "PBEM_OAUTH2_CLIENT_SECRET"),
            "scope": self._oauth2.scope,
            **proof,
        }
        form = {key: value for key, value in fields.items() if value}
        url = self._oauth2.token_url
        by_proxy = not is_loopback(urlsplit(url).hostname or "")
        try:
            with httpx.Client(timeout=self._timeout, trust_env=by_proxy) as client:
                request = client.build_request("POST", url, data=form)
                response = Exchanges(client, self._timeout).send(request)
            answer = response.json()
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            cause = f"gave no usable answer ({type(error).__name__})"
            raise ChannelDown(f"{self._section} token_url {cause}") from None
        answer = answer if isinstance(answer, dict) else {}
        if response.is_success and isinstance(answer.get("access_token"), str):
            return answer
        # The server's own description may quote what it was sent.
        known = _ADVICE | _ADVICE_ON_A_CODE if "code" in form else _ADVICE
        advice = known.get(str(answer.get("error")), "token_url gave no token")
        raise ChannelDown(f"{self._section} {advice} (HTTP {response.status_code})")

    def _configured(self) -> str | None:
        return secret(self._oauth2.refresh_token, "PBEM_OAUTH2_REFRESH_TOKEN")

    def _origin(self) -> str:
        return hashlib.sha256((self._configured() or "").encode()).hexdigest()

    def _saved(self) -> str | None:
        """The newest descendant of the configured token. A new one in the config wins."""
        if self._oauth2.token_file is None:
            return None
        try:
            saved = json.loads(self._oauth2.token_file.read_text())
            return str(saved["refresh_token"]) if saved["origin"] == self._origin() else None
        except (OSError, ValueError, LookupError, TypeError):
            return None

    def _save(self) -> None:
        path = self._oauth2.token_file
        if path is None:
            return
        try:
            with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
                json.dump({"origin": self._origin(), "refresh_token": self._unsaved}, draft)
            Path(draft.name).replace(path)
            self._unsaved = None
        except OSError as error:
            log.error("%s token_file cannot be written: %s", self._section, error.strerror)
