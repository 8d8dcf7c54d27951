import json
import threading
from datetime import UTC, datetime, timedelta

import pytest

from pbem.messages import ChannelDown
from tests.channels.mail.support import KEY, mail
from tests.support.dovecot import free_ports

HOUR = timedelta(hours=1)


class Reader:
    """Keeps the cursor as the worker does: as JSON."""

    def __init__(self, channel, since=None):
        self.channel, self.cursor, self.since = channel, {}, since or datetime.now(UTC)

    def messages(self):
        found = []
        for batch in self.channel.fetch(self.cursor, self.since, ()):
            found += batch.messages
            self.cursor = json.loads(json.dumps(batch.cursor))
        return found

    def texts(self):
        return [line for message in self.messages() for line in message.text]


def test_each_mail_is_fetched_once_as_soon_as_it_is_delivered(servers, connect):
    reader = Reader(connect())
    assert reader.texts() == []
    for number in range(15):
        servers.deliver(mail(f"bid {number}"))
        assert reader.texts() == [f"bid {number}"]
    assert list(reader.channel.fetch(reader.cursor, reader.since, ())) == []


def test_the_first_start_divides_old_mail_from_new(servers, connect):
    start = datetime.now(UTC).replace(microsecond=0) - HOUR
    with servers.owner() as owner:
        for text, offset in (("bid 1", -1), ("bid 2", 0), ("bid 3", 1)):
            owner.append("INBOX", mail(text), msg_time=start + timedelta(seconds=offset))
        reader = Reader(connect(), since=start.replace(microsecond=900_000))
        found = [(each.text[0], each.arrived_at) for each in reader.messages()]
        assert found == [("bid 2", start), ("bid 3", start + timedelta(seconds=1))]
        owner.append("INBOX", mail("moved back from the archive"), msg_time=start - HOUR)
    assert reader.texts() == []


def test_mail_is_left_as_it_was(servers, connect):
    reader = Reader(connect())
    servers.deliver(mail("bid 20"))
    assert reader.texts() == ["bid 20"]
    with servers.owner() as owner:
        owner.select_folder("INBOX", readonly=True)
        assert owner.get_flags(owner.search()) == {1: (b"\\Recent",)}


def test_junk_is_read_by_flag_or_name_even_when_made_later(servers, connect):
    reader = Reader(connect())
    reader.texts()
    with servers.owner() as owner:
        for folder in ("Unwanted", "Spam", "Skräppost", "Archive", "Archive.Spam"):
            owner.create_folder(folder)
            owner.append(folder, mail(folder))
    assert sorted(reader.texts()) == ["Skräppost", "Spam", "Unwanted"]
    assert Reader(connect(imap={"junk": False}), reader.since).texts() == []


def test_renumbered_folder_loses_nothing(servers, connect):
    reader = Reader(connect(imap={"folders": ["Games"]}))
    with servers.owner() as owner:
        owner.create_folder("Games")
        for text in ("bid 1", "bid 2", "bid 3"):
            owner.append("Games", mail(text))
        before = reader.messages()
        reader.channel.close()
        owner.delete_folder("Games")
        owner.create_folder("Games")
        for text in ("bid 3", "bid 4"):
            owner.append("Games", mail(text))
    again, new = reader.messages()
    assert (again.identity, new.text) == (before[2].identity, ("bid 4",))


def test_a_fetch_that_is_broken_off_goes_on_from_its_cursor(servers, connect):
    reader = Reader(connect())
    sent = [f"bid {number}" for number in range(130)]
    servers.deliver_many(map(mail, sent))
    first = next(reader.channel.fetch({}, reader.since, ()))
    reader.cursor = first.cursor
    assert 0 < len(first.messages) < len(sent)
    assert [each.text[0] for each in first.messages] + reader.texts() == sent


def test_oversized_mail_is_refused_from_its_headers(servers, connect, monkeypatch):
    monkeypatch.setattr("pbem.channels.mail.imap.read_mail", None)  # no body may get this far
    reader = Reader(connect(imap={"max_message_mb": 0.01}))
    servers.deliver(mail("bid 20\n" * 2000, To=f"judge+{KEY}@example.org"))
    (message,) = reader.messages()
    assert (message.unreadable, message.reply_keys) == ("mail-too-large", (KEY,))
    assert message.sender == "ann@example.org"


def test_a_restart_is_an_outage_only_while_it_lasts(servers, connect):
    reader, lucky = Reader(connect()), Reader(connect())
    reader.texts(), lucky.texts()
    servers.stop_imap()
    with pytest.raises(ChannelDown, match=r"\[imap\] host and port"):
        reader.texts()
    servers.start_imap()
    servers.deliver(mail("bid 20"))
    assert reader.texts() == lucky.texts() == ["bid 20"]


def test_starttls_with_secrets_from_the_environment(servers, connect, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(servers.ca_file))
    monkeypatch.setenv("PBEM_IMAP_PASSWORD", servers.password)
    port = servers.dovecot.starttls_port
    reader = Reader(
        connect(imap={"security": "starttls", "port": port, "ca_file": None, "password": None})
    )
    servers.deliver(mail("bid 20"))
    assert reader.texts() == ["bid 20"]


def test_each_wrong_setting_is_named(servers, connect):
    plain_port = servers.dovecot.starttls_port
    for changes, named in [
        ({"password": "wrong"}, r"\[imap\] user and password"),
        ({"password": None}, "PBEM_IMAP_PASSWORD"),
        ({"ca_file": None}, "not trusted"),
        ({"ca_file": None, "security": "starttls", "port": plain_port}, "not trusted"),
        ({"host": "localhost"}, "not trusted"),
        ({"ca_file": "absent.pem"}, r"\[imap\] ca_file"),
        ({"port": plain_port}, r"\[imap\] security"),
        ({"security": "starttls", "timeout": 0.2}, r"\[imap\] security"),
        ({"port": free_ports(1)[0]}, r"\[imap\] host and port"),
        ({"folders": ["Absent"]}, r"\[imap\] folders"),
    ]:
        with pytest.raises(ChannelDown, match=named):
            Reader(connect(imap=changes)).texts()


def test_idle_wakes_for_mail_also_after_a_restart(servers, connect):
    channel, stop = connect(imap={"poll_seconds": 600}), threading.Event()
    for _ in range(2):
        assert channel.wait(30, stop)  # connected
        assert not channel.wait(0.05, stop)
        servers.deliver(mail("bid 20"))
        assert channel.wait(30, stop)
        servers.stop_imap()
        servers.start_imap()


def test_waiting_polls_while_the_server_is_away_and_stops_when_told(servers, connect):
    servers.stop_imap()
    stop = threading.Event()
    assert connect(imap={"poll_seconds": 0.01}).wait(30, stop)
    stop.set()
    assert not connect().wait(600, stop)


def test_new_mail_is_read_although_our_clock_was_ahead_at_the_first_start(servers, connect):
    servers.deliver(mail("bid 1"))
    reader = Reader(connect(), since=datetime.now(UTC) + 2 * HOUR)
    assert reader.texts() == []
    servers.deliver(mail("bid 2"))
    assert reader.texts() == ["bid 2"]
