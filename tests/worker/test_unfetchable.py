"""One mail that the mailbox cannot hand over blocks no other."""

from contextlib import closing

import pytest
from imapclient import IMAPClient

from pbem.store.operations import Alert
from pbem.store.post import Message
from tests.channels.mail.support import mail


@pytest.fixture
def club(make_club, servers):
    """It reads from Dovecot."""
    club = make_club(real_time=True)
    with closing(servers.channel()) as real:
        club.mailbox.fetch = real.fetch
        club.tick()
        yield club


def write(servers, *names):
    servers.deliver_many(mail("help", From=f"{name}@example.org") for name in names)


def test_it_is_set_aside_and_named_and_the_others_are_answered(club, servers):
    write(servers, "ann", "bob", "cat")
    assert servers.spoil(b"bob@")
    assert (club.tick(), club.tick()) == ([], [])
    assert [len(club.mail(name)) for name in ("Ann", "Cat")] == [1, 1]
    (alert,) = club.rows(Alert)
    assert (alert.code, alert.facts["cause"][-16:]) == ("unfetchable", "in INBOX (UID 2)")


def test_a_player_is_asked_to_write_again_if_the_headers_can_be_read(club, servers, monkeypatch):
    fetch = IMAPClient.fetch

    def failing(client, uids, items):
        if items == ["BODY.PEEK[]"]:
            raise IMAPClient.Error("NO Some messages could not be FETCHed")
        return fetch(client, uids, items)

    club.create()
    write(servers, "ann")
    monkeypatch.setattr(IMAPClient, "fetch", failing)
    club.tick()
    assert "My mailbox could not hand it over. Please send your orders again" in club.last("Ann")


def test_it_is_an_outage_and_nothing_is_lost_if_no_mail_can_be_fetched(club, servers):
    write(servers, "ann", "bob")
    files = servers.spoil(b"help")
    assert "hands over none of the mail" in club.tick()[0]
    for file in files:
        file.chmod(0o600)
    assert (club.tick(), club.rows(Alert)) == ([], [])
    assert [one.outcome for one in club.rows(Message)] == ["obeyed", "obeyed"]
