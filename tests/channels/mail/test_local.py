import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from pbem.channels.mail.local import LocalChannel
from pbem.messages import Letter, Picture
from tests.channels.mail.support import JUDGE, KEY, NOW, REPORT, SEAT, outgoing


@pytest.fixture
def channel(tmp_path):
    return LocalChannel(tmp_path / "mail", JUDGE, now=lambda: NOW)


def mail_for(channel, address):
    return [channel.mail(address, id) for id in channel.ids(address)]


def texts(channel, cursor, since=NOW):
    return [each.text[0] for batch in channel.fetch(cursor, since) for each in batch.messages]


def test_a_reply_comes_back_with_its_keys_and_without_the_quote(channel):
    channel.send(outgoing(letter=Letter(f"Köln [{SEAT}]", REPORT)))
    (mail,) = mail_for(channel, "Ann@example.org")
    channel.reply(channel.mail("ann@example.org", mail.id), "bid 20")
    (batch,) = channel.fetch({}, NOW)
    (reply,) = batch.messages
    assert (reply.sender, reply.text, reply.arrived_at) == ("ann@example.org", ("bid 20",), NOW)
    assert (reply.reply_keys, reply.seat_key) == ((KEY,), SEAT)
    assert texts(channel, batch.cursor) == []


def test_each_player_sees_only_their_own_mail(channel):
    picture = Picture("map.png", b"PNG", inline=True)
    channel.send(outgoing(letter=Letter("Hi", "Hi", '<img src="cid:map.png">', (picture,))))
    assert channel.addresses() == ["ann@example.org"]
    assert "base64,UE5H" in mail_for(channel, "ann@example.org")[0].html_with_pictures()
    assert mail_for(channel, "bob@example.org") == mail_for(channel, "../judge") == []
    assert channel.mail("ann@example.org", "../../judge") is None


def test_mail_from_before_the_first_start_is_passed_over(channel):
    channel.write("ann@example.org", "help")
    assert texts(channel, {}, NOW + timedelta(seconds=1)) == []


def test_writers_at_once_lose_nothing(channel):
    sent = [f"bid {number}" for number in range(120)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda text: channel.write("ann@example.org", text), sent))
    assert sorted(texts(channel, {})) == sorted(sent)


def test_an_emptied_folder_is_read_from_its_start(channel, tmp_path):
    channel.write("ann@example.org", "help")
    shutil.rmtree(tmp_path / "mail")
    channel.write("ann@example.org", "games")
    assert texts(channel, {"next": 5}) == ["games"]


def test_waiting_tells_of_new_mail_once(channel):
    stop = threading.Event()
    assert not channel.wait(0, stop)
    channel.write("ann@example.org", "help")
    assert [channel.wait(0, stop), channel.wait(0, stop)] == [True, False]
