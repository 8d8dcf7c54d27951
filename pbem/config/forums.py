"""The `[forums.NAME]` sections of the config, and what each kind of forum can do."""

import os
import re
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    field_validator,
    model_validator,
)

from pbem.clock import ClockError, find_zone, parse_duration
from pbem.config.hosts import is_loopback

Markup = Literal["markdown", "bbcode"]


@dataclass(frozen=True)
class Abilities:
    reads: bool = False
    posts: bool = False  # without it, a moderator copies each post from the panel
    private_messages: bool = False
    edits: bool = False  # its own posts


def _safe_address(url: str) -> str:
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("must be a web address that starts with https://")
    if parts.scheme == "http" and not is_loopback(parts.hostname):
        raise ValueError("must start with https://, or the login would travel unencrypted")
    if parts.username is not None:
        raise ValueError("must not hold a user name or password")
    return url.strip()


def _front_page(url: str) -> str:
    return re.sub(r"/*(index\.php)?([?#].*)?$", "", _safe_address(url))


def _interval(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    try:
        return parse_duration(value)
    except ClockError:
        raise ValueError('must be a time such as "90s", "5m" or "1h"') from None


Address = Annotated[str, AfterValidator(_front_page)]
Interval = Annotated[timedelta, BeforeValidator(_interval), Field(ge=timedelta(0))]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    abilities: ClassVar[Abilities] = Abilities()
    secret: ClassVar[str | None] = None  # the key that `<key>_env` may stand in for

    poll: Interval = timedelta(minutes=2)
    watch: int = Field(default=20, ge=1, le=500)  # how many of the newest posts may be edited
    timeout: float = Field(default=30, gt=0)  # seconds
    ca_file: Path | None = None  # for a forum whose certificate a private authority signed

    @model_validator(mode="before")
    @classmethod
    def _secret_from_environment(cls, section: Any) -> Any:
        if not cls.secret or not isinstance(section, dict):
            return section
        section = dict(section)
        variable = section.pop(f"{cls.secret}_env", None)
        if variable is not None:
            if cls.secret in section:
                raise ValueError(f"give {cls.secret} or {cls.secret}_env, not both")
            if not os.environ.get(str(variable)):
                raise ValueError(f"the environment variable that {cls.secret}_env names is not set")
            section[cls.secret] = os.environ[str(variable)]
        return section

    @field_validator("api_key", "token", "webhook_url", check_fields=False)
    @classmethod
    def _fits_a_request(cls, secret: SecretStr) -> SecretStr:
        value = secret.get_secret_value().strip()
        if not re.fullmatch(r"[!-~]+", value):
            raise ValueError("must be one word of ASCII characters")
        return SecretStr(value)


class DiscourseSettings(Section):
    abilities = Abilities(reads=True, posts=True, private_messages=True, edits=True)
    secret = "api_key"

    kind: Literal["discourse"]
    markup: Literal["markdown"] = "markdown"
    url: Address
    user: str = Field(min_length=1)
    api_key: SecretStr
    min_length: int = Field(default=20, ge=1)
    max_length: int = Field(default=32_000, ge=500)
    category: int | None = Field(default=None, ge=1)  # in which the judge may open topics
    requests_a_minute: int = Field(default=50, ge=1)  # all of a site's API keys share 60


class BoardSettings(Section):
    """A classic board, used through its pages like any member."""

    secret = "password"

    url: Address
    user: str = Field(min_length=1)
    password: SecretStr
    timezone: str = "UTC"  # of the judge's account, for pages that show times without a zone
    max_length: int = Field(default=60_000, ge=500)

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            return find_zone(name).key
        except ClockError:
            raise ValueError('must be a time zone such as "Europe/Berlin"') from None


class PhpbbSettings(BoardSettings):
    abilities = Abilities(reads=True, posts=True, private_messages=True, edits=True)

    kind: Literal["phpbb"]
    markup: Literal["bbcode"] = "bbcode"


class MybbSettings(BoardSettings):
    abilities = Abilities(reads=True, posts=True, private_messages=True, edits=True)

    kind: Literal["mybb"]
    markup: Literal["bbcode"] = "bbcode"


class MachinaSettings(BoardSettings):
    abilities = Abilities(reads=True, posts=True, edits=True)

    kind: Literal["machina"]
    markup: Literal["markdown"] = "markdown"
    login_path: str = Field(default="/accounts/login/", pattern=r"^/([^/].*)?$")


class BggSettings(Section):
    abilities = Abilities(reads=True)
    secret = "token"

    kind: Literal["bgg"]
    markup: Literal["bbcode"] = "bbcode"
    url: Address = "https://boardgamegeek.com"
    user: str = Field(min_length=1)  # who pastes the judge's posts
    token: SecretStr
    poll: Interval = timedelta(minutes=10)


class ManualSettings(Section):
    kind: Literal["manual"]
    markup: Markup = "bbcode"


class WebhookSettings(Section):
    secret = "webhook_url"

    webhook_url: SecretStr

    @field_validator("webhook_url")
    @classmethod
    def _encrypted(cls, url: SecretStr) -> SecretStr:
        _safe_address(url.get_secret_value())
        return url


class DiscordSettings(WebhookSettings):
    abilities = Abilities(posts=True, edits=True)

    kind: Literal["discord"]
    markup: Literal["discord"] = "discord"


class SlackSettings(WebhookSettings):
    abilities = Abilities(posts=True)

    kind: Literal["slack"]
    markup: Literal["slack"] = "slack"


def opens_threads(settings: Section | None) -> bool:
    return isinstance(settings, DiscourseSettings) and settings.category is not None


ForumSettings = Annotated[
    DiscourseSettings
    | PhpbbSettings
    | MybbSettings
    | MachinaSettings
    | BggSettings
    | ManualSettings
    | DiscordSettings
    | SlackSettings,
    Field(discriminator="kind"),
]
