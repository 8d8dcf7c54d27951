from datetime import timedelta

import pytest
from pydantic import ValidationError

from pbem.channels.forum.threads import thread_id
from tests.channels.forum.helpers import section

URL = "https://example.org/board"
SECRET = "very-secret"
KEYS = {
    "discourse": {"url": URL, "user": "judge", "api_key": SECRET},
    "phpbb": {"url": URL, "user": "judge", "password": SECRET},
    "mybb": {"url": URL, "user": "judge", "password": SECRET},
    "machina": {"url": URL, "user": "judge", "password": SECRET},
    "bgg": {"user": "judge", "token": SECRET},
    "manual": {},
    "discord": {"webhook_url": f"https://example.org/{SECRET}"},
    "slack": {"webhook_url": f"https://example.org/{SECRET}"},
}


def forum(kind, **changes):
    return section(kind=kind, **KEYS[kind] | changes)


@pytest.mark.parametrize("kind", KEYS)
def test_settings_do_not_show_their_secret(kind):
    assert SECRET not in repr(forum(kind)) + forum(kind).model_dump_json()


def test_a_secret_may_come_from_the_environment(monkeypatch):
    keys = {"kind": "bgg", "user": "judge", "token_env": "BGG_TOKEN"}
    monkeypatch.setenv("BGG_TOKEN", f"{SECRET}\n")
    assert section(**keys).token.get_secret_value() == SECRET
    monkeypatch.delenv("BGG_TOKEN")
    with pytest.raises(ValidationError, match="token_env names is not set"):
        section(**keys)


def test_an_address_and_an_interval_read_as_people_write_them():
    settings = forum("phpbb", url=f" {URL}/index.php?sid=1", poll="5 M")
    assert (settings.url, settings.poll) == (URL, timedelta(minutes=5))


@pytest.mark.parametrize(
    ("kind", "changes", "cause"),
    [
        ("phpbb", {"url": "http://example.org"}, "unencrypted"),
        ("phpbb", {"url": "example.org"}, "https://"),
        ("phpbb", {"timezone": "Mars"}, "time zone"),
        ("discourse", {"poll": "often"}, '"5m"'),
        ("discourse", {"api_key": "two words"}, "one word"),
        ("slack", {"webhook_url": "http://example.org/hook"}, "unencrypted"),
    ],
)
def test_a_wrong_setting_names_its_cause(kind, changes, cause):
    with pytest.raises(ValidationError, match=cause):
        forum(kind, **changes)


@pytest.mark.parametrize(
    ("kind", "pasted"),
    [
        ("discourse", " #123 "),
        ("discourse", f"{URL}/t/game-7/123/45?u=ann"),
        ("discourse", f"{URL}/t/123/45"),
        ("phpbb", f"<{URL}/viewtopic.php?f=2&amp;t=123&start=10#p77>"),
        ("phpbb", "www.example.org/board/viewtopic.php?t=123"),
        ("mybb", f"{URL}/showthread.php?tid=123&pid=77#pid77"),
        ("mybb", f"{URL}/thread-123-page-2.html"),
        ("machina", f"{URL}/forum/games-2/topic/game-7-123/?post=77#77"),
        ("bgg", "https://boardgamegeek.com/thread/123/article/77#77"),
    ],
)
def test_a_pasted_address_gives_its_thread(kind, pasted):
    assert thread_id(forum(kind), pasted) == "123"


@pytest.mark.parametrize(
    ("kind", "pasted", "cause"),
    [
        ("phpbb", f"{URL}/viewtopic.php?p=77#p77", "not that of a single post"),
        ("discourse", "https://other.example/t/game/123", "is on other.example"),
        ("mybb", "", "names no thread"),
        ("manual", " ", "a name for it"),
        ("slack", "123456789012345678", "its own channel"),
    ],
)
def test_what_names_no_thread_of_this_forum_is_refused(kind, pasted, cause):
    with pytest.raises(ValueError, match=cause):
        thread_id(forum(kind), pasted)


def test_a_webhook_has_its_channel_and_on_discord_its_threads():
    assert thread_id(forum("slack"), "") == "channel"
    link = "https://discord.com/channels/111111111111111111/123456789012345678"
    assert thread_id(forum("discord"), link) == "123456789012345678"
