"""The `[imap]` and `[smtp]` sections of the config."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator, model_validator

from pbem.config.hosts import is_loopback


@dataclass(frozen=True)
class MailIdentity:
    """Who the judge is in mail. The values come from `[judge]`."""

    address: str
    name: str = "Power Grid Judge"
    plus_addressing: bool = True
    authserv_id: str | None = None  # the receiving server whose DMARC verdicts are believed


def secret(given: SecretStr | None, variable: str) -> str | None:
    """A secret from the config, or else from the environment."""
    return (given.get_secret_value() if given else None) or os.environ.get(variable) or None


def is_encrypted(url: str) -> bool:
    """Or else on loopback, where nobody listens in."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    local = parts.scheme == "http" and is_loopback(parts.hostname or "")
    return bool(parts.hostname) and (parts.scheme == "https" or local)


class Section(BaseModel):
    # An error must not echo its input, which may be a password.
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)


class OAuth2Settings(Section):
    """Without a refresh token, the client-credentials grant is used."""

    token_url: str
    client_id: str = Field(min_length=1)
    client_secret: SecretStr | None = None
    refresh_token: SecretStr | None = None
    scope: str | None = None
    token_file: Path | None = None  # keeps the newest refresh token, where providers rotate it

    @field_validator("token_url")
    @classmethod
    def _is_encrypted(cls, url: str) -> str:
        if not is_encrypted(url):
            raise ValueError("must start with https://")
        return url


class ServerSettings(Section):
    section: ClassVar[str]
    usual_ports: ClassVar[dict[str, int]]

    host: str = Field(min_length=1)
    port: int | None = Field(default=None, ge=1, le=65535)
    security: Literal["tls", "starttls", "none"] = "tls"
    user: str | None = None
    password: SecretStr | None = None
    password_env: str | None = None
    oauth2: OAuth2Settings | None = None
    ca_file: Path | None = None
    timeout: float = Field(default=30, gt=0, le=600)

    @field_validator("security", mode="before")
    @classmethod
    def _any_case(cls, security: object) -> object:
        return security.lower() if isinstance(security, str) else security

    @field_validator("host")
    @classmethod
    def _is_a_bare_name(cls, host: str) -> str:
        host = host.strip()
        if not host or set(host) & set("/@ ") or host.count(":") == 1:
            raise ValueError("must be a bare host name such as mail.example.org; see also `port`")
        return host

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.security == "none" and not is_loopback(self.host):
            raise ValueError('security = "none" is only for loopback: use "tls" or "starttls"')
        if self.oauth2 and self.password:
            raise ValueError("give either `password` or `oauth2`, not both")
        if not self.user and (self.oauth2 or self.password or self.password_env):
            raise ValueError("`user` is missing: a password or `oauth2` needs one")
        return self

    @property
    def effective_port(self) -> int:
        return self.port or self.usual_ports[self.security]

    @property
    def password_variable(self) -> str:
        return self.password_env or f"PBEM_{self.section.upper()}_PASSWORD"

    def find_password(self) -> str | None:
        """Looked up at login, so that commands which send no mail need no password."""
        return secret(self.password, self.password_variable)


class ImapSettings(ServerSettings):
    section = "imap"
    usual_ports: ClassVar[dict[str, int]] = {"tls": 993, "starttls": 143, "none": 143}

    folders: tuple[str, ...] = Field(default=("INBOX",), min_length=1)
    junk: bool = True  # also read the Junk folder, whatever the server calls it
    idle: bool = True
    poll_seconds: float = Field(default=30, gt=0)
    max_message_mb: float = Field(default=50, gt=0)


class SmtpSettings(ServerSettings):
    section = "smtp"
    usual_ports: ClassVar[dict[str, int]] = {"tls": 465, "starttls": 587, "none": 25}

    hourly_cap: int | None = Field(default=None, ge=1)
    daily_cap: int | None = Field(default=None, ge=1)
