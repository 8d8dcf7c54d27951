import logging
from contextlib import closing
from datetime import UTC, datetime

import pytest

from pbem.channels.mail.oauth2 import Tokens
from pbem.config.mail import ImapSettings
from pbem.messages import ChannelDown
from tests.channels.mail.support import outgoing
from tests.support.mail_servers import ADDRESS, MailServers
from tests.support.token_server import TokenServer


@pytest.fixture
def provider():
    with TokenServer(ADDRESS) as server:
        yield server


def tokens(oauth2, **clock):
    return Tokens(ImapSettings(host="127.0.0.1", user=ADDRESS, oauth2=oauth2), **clock)


def test_both_servers_take_a_token_and_a_revoked_one_is_replaced(provider, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    login, start = {"password": None, "oauth2": provider.settings()}, datetime.now(UTC)
    with (
        MailServers(tmp_path, token_server=provider) as servers,
        closing(servers.channel(imap=login, smtp=login)) as channel,
    ):

        def count():
            return sum(len(batch.messages) for batch in channel.fetch({}, start, ()))

        channel.send(outgoing(ADDRESS))
        assert (count(), len(provider.issued)) == (1, 1)
        for use in (lambda: channel.send(outgoing(ADDRESS)), count):
            channel.close()
            provider.valid.clear()
            use()
        assert (count(), len(provider.issued)) == (2, 3)
    assert not [word for word in ("access-", "refresh-", "client-secret") if word in caplog.text]


def test_a_token_is_renewed_shortly_before_it_runs_out(provider):
    now = 0
    source = tokens(provider.settings(), clock=lambda: now)
    first = source.access_token()
    now = 3000
    assert source.access_token() == first
    now = 3590
    assert source.access_token() != first


def test_a_rotated_refresh_token_outlives_the_process(provider, tmp_path):
    settings = provider.settings(token_file=tmp_path / "token.json")
    assert tokens(settings).access_token() != tokens(settings).access_token()
    assert (tmp_path / "token.json").stat().st_mode & 0o077 == 0
    provider.refresh_token = "granted-anew"
    assert tokens({**settings, "refresh_token": "granted-anew"}).access_token() in provider.valid


def test_client_credentials_need_no_refresh_token(provider):
    assert tokens(provider.settings(refresh_token=None)).access_token() in provider.valid


@pytest.mark.parametrize("key", ["refresh_token", "client_secret"])
def test_a_refusal_names_the_key_and_not_its_value(provider, key):
    with pytest.raises(ChannelDown, match=key) as raised:
        tokens(provider.settings(**{key: "hunter2"})).access_token()
    assert "hunter2" not in str(raised.value)
