from contextlib import ExitStack, closing

import pytest

from tests.support.mail_servers import MailServers


@pytest.fixture
def servers(tmp_path):
    with MailServers(tmp_path) as running:
        yield running


@pytest.fixture
def connect(servers):
    """Makes channels to `servers`, with the given keys changed, and closes them."""
    with ExitStack() as stack:
        yield lambda **changes: stack.enter_context(closing(servers.channel(**changes)))
