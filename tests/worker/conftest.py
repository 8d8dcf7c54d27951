from contextlib import closing

import pytest

from pbem.worker import Worker
from tests.support.mail_servers import MailServers


@pytest.fixture
def servers(tmp_path):
    with MailServers(tmp_path) as running:
        yield running


@pytest.fixture
def smtp_club(make_club, servers):
    """A club that reads its built-in mailbox and sends through a real SMTP server."""
    club = make_club(judge={"moderator": "mod@example.org"})
    with closing(servers.channel(smtp={"timeout": 1})) as real:
        club.mailbox.send, club.mailbox.sends_at_once = real.send, real.sends_at_once
        club.mail = lambda name: servers.mail_for(f"{name.lower()}@example.org")
        club.worker = Worker(club.judge, club.channels)
        yield club
