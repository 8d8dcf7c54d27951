"""The mailbox owner's consent, which gives the first refresh token (RFC 6749 4.1, RFC 7636)."""

import base64
import hashlib
import secrets
from urllib.parse import parse_qsl, urlencode, urlsplit

from pbem.channels.mail.oauth2 import Tokens
from pbem.config.mail import ServerSettings
from pbem.errors import UserError


class Consent:
    """Nothing listens at `redirect_uri`: the browser is seldom on the judge's machine."""

    def __init__(self, settings: ServerSettings, redirect_uri: str) -> None:
        self._settings, self._redirect_uri = settings, redirect_uri
        self._state, self._verifier = secrets.token_urlsafe(16), secrets.token_urlsafe(48)

    def page(self, authorize_url: str) -> str:
        """Where the owner logs in and agrees."""
        oauth2, parts = self._settings.oauth2, urlsplit(authorize_url)
        assert oauth2
        digest = hashlib.sha256(self._verifier.encode()).digest()
        query = {
            "response_type": "code",
            "client_id": oauth2.client_id,
            "redirect_uri": self._redirect_uri,
            "scope": oauth2.scope,
            "state": self._state,
            "code_challenge": base64.urlsafe_b64encode(digest).rstrip(b"=").decode(),
            "code_challenge_method": "S256",
            "login_hint": self._settings.user,
            # Without these two, Google may leave the refresh token out.
            "access_type": "offline",
            "prompt": "consent",
            **dict(parse_qsl(parts.query)),
        }
        return parts._replace(query=urlencode({k: v for k, v in query.items() if v})).geturl()

    def refresh_token(self, landed_at: str) -> str:
        """From the address that the browser was sent to. Raises `UserError` or `ChannelDown`."""
        pasted = "".join(landed_at.split()).strip("\"'<>")
        given = dict(parse_qsl(pasted.partition("?")[2].partition("#")[0]))
        if "error" in given:
            raise UserError(f"The provider refused, and said {given['error'][:80]!r}.")
        if "code" not in given:
            raise UserError(
                f"That address has no code. The right one begins with {self._redirect_uri}."
            )
        if given.get("state") != self._state:
            raise UserError("That address is cut short, or is from another try. Start again.")
        proof = {"redirect_uri": self._redirect_uri, "code_verifier": self._verifier}
        answer = Tokens(self._settings).ask("authorization_code", code=given["code"], **proof)
        if not answer.get("refresh_token"):
            raise UserError("The provider gave no refresh token. Add offline_access to `scope`.")
        return str(answer["refresh_token"])
