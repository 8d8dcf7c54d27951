import ssl

import httpx
import pytest
import trustme

from pbem.channels.http import Exchanges
from pbem.channels.mail.oauth2 import Tokens
from pbem.config.mail import ImapSettings
from pbem.messages import ChannelDown
from tests.channels.forum.helpers import Clock, Worker
from tests.support.trickling import STARTS, Trickling


@pytest.mark.parametrize("how", STARTS)
def test_a_forums_answer_has_a_limit_on_its_total_time(how):
    with Trickling(how) as server, pytest.raises(ChannelDown, match="cannot reach"):
        keys = {"kind": "discourse", "url": server.url, "user": "judge", "api_key": "k"}
        Worker(keys | {"timeout": 0.2}, Clock()).fetch()


@pytest.mark.parametrize("how", ["trickles its headers", "trickles its body"])
def test_a_token_endpoints_answer_has_a_limit_on_its_total_time(how):
    with Trickling(how) as server, pytest.raises(ChannelDown, match="Timeout"):
        oauth2 = {"token_url": server.url, "client_id": "judge"}
        Tokens(ImapSettings(host="127.0.0.1", user="a", oauth2=oauth2, timeout=0.2)).access_token()


def test_a_kept_tls_connection_is_cut_too_and_the_next_exchange_works():
    authority, theirs = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    ours = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    authority.issue_cert("127.0.0.1").configure_cert(theirs)
    authority.configure_trust(ours)
    with (
        Trickling("trickles its headers", good=1, tls=theirs) as server,
        httpx.Client(verify=ours) as client,
    ):
        exchanges = Exchanges(client, 1.5)
        assert exchanges.send(client.build_request("GET", server.url)).is_success
        with pytest.raises(httpx.TimeoutException):
            exchanges.send(client.build_request("GET", server.url))
        assert server.cut.wait(20)
        assert exchanges.send(client.build_request("GET", server.url)).is_success
