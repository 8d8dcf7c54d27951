"""`pbem mail authorize`, against a provider on loopback."""

import re
import tomllib

import click
import pytest
import tomli_w
from click.testing import CliRunner

from pbem.channels.mail.oauth2 import Tokens
from pbem.channels.mail.oauth2_consent import Consent
from pbem.cli import pbem
from pbem.config.mail import ImapSettings
from tests.support.token_server import TokenServer

SERVER = {"host": "127.0.0.1", "user": "judge@example.org"}


@pytest.fixture
def provider():
    with TokenServer(SERVER["user"]) as server:
        yield server


@pytest.fixture
def authorize(provider, tmp_path, monkeypatch):
    """Runs the command. `paste` changes the address that the operator's browser ends at."""
    pages, page = [], Consent.page
    monkeypatch.setattr(Consent, "page", lambda *both: pages.append(page(*both)) or pages[-1])

    def run(paste=str, url=provider.url, scope="mail offline_access", oauth2=True):
        monkeypatch.setattr(click, "prompt", lambda _: paste(provider.consent(pages[-1])))
        keys = provider.settings(scope=scope)
        del keys["refresh_token"]
        server = SERVER | ({"oauth2": keys} if oauth2 else {})
        config = {"judge": {"address": SERVER["user"]}, "imap": server, "smtp": server}
        (tmp_path / "config.toml").write_text(tomli_w.dumps(config))
        words = ["--config", str(tmp_path / "config.toml"), "mail", "authorize", url]
        return CliRunner().invoke(pbem, words, catch_exceptions=False)

    return run


@pytest.mark.parametrize(
    "paste",
    [str, lambda url: f' "{url}#" ', lambda url: url.removeprefix("http://")],
    ids=["as it is", "in quotes", "as the address bar shows it"],
)
def test_the_line_that_it_prints_gets_access_tokens(provider, authorize, paste):
    result = authorize(paste)
    assert "login_hint=judge%40example.org" in result.stdout
    assert "client-secret" not in result.output
    given = tomllib.loads(result.stdout.splitlines()[-1])
    settings = ImapSettings(**SERVER, oauth2=provider.settings(**given))
    assert Tokens(settings).access_token() in provider.valid


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"oauth2": False}, "Fill in [imap.oauth2] first"),
        ({"url": "ftp://127.0.0.1"}, "must start with https://"),
        ({"url": "https://["}, "must start with https://"),
        ({"scope": "mail"}, "Add offline_access"),
        ({"paste": lambda _: "http://localhost/?error=access_denied"}, "said 'access_denied'"),
        ({"paste": lambda _: "4/abc"}, "has no code"),
        ({"paste": lambda url: re.sub("state=", "state=x", url)}, "from another try"),
        ({"paste": lambda url: url[:-3]}, "the code has expired or was used"),
    ],
)
def test_what_goes_wrong_is_named(authorize, changes, cause):
    result = authorize(**changes)
    assert result.exit_code
    assert cause in result.stderr
    assert "refresh_token =" not in result.output
