"""Against a real django-machina forum."""

from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from pbem.messages import ChannelDown, TryLater, Undeliverable
from tests.channels.forum.helpers import MAP, START, Clock, Worker
from tests.support.machina import Machina


@pytest.fixture(scope="module")
def forum(tmp_path_factory):
    with Machina(tmp_path_factory.mktemp("machina")) as forum:
        yield forum


@pytest.fixture
def thread(forum):
    forum.set_time(START - timedelta(days=1))
    thread = forum.thread()
    forum.set_time(START)
    return thread


@pytest.fixture
def worker(forum):
    worker = Worker(forum.section, Clock())
    yield worker
    worker.channel.close()


def wait(forum, worker, **time):
    worker.clock.now += timedelta(**time)
    forum.set_time(worker.clock.now)


def test_a_post_is_read_without_its_quotes_and_signature(forum, thread, worker):
    forum.sign("ann", "build Berlin")
    wait(forum, worker, hours=3)  # the forum shows this as "noon"
    forum.post(thread, "ann", "> bid 30\n> > pass\n\nbuild **Köln**\nkeep 20\n\n~~buy 1 oil~~")
    wait(forum, worker, hours=1)
    [post] = worker.fetch(thread)
    assert (post.sender, post.sender_name) == (forum.member("ann"), "ann")
    assert post.text == ("build Köln", "keep 20")
    assert post.arrived_at.strftime("%H:%M") == "12:00"
    assert post.public and post.authenticated and post.thread == thread


def test_edits_count_only_from_the_author(forum, thread, worker):
    number = forum.post(thread, "ann", "bid 20")
    [original] = worker.fetch(thread)
    wait(forum, worker, minutes=7)
    forum.edit(number, "ann", "bid 22")
    wait(forum, worker, minutes=7)
    [edit] = worker.fetch(thread)
    assert (edit.text, edit.edit_of) == (("bid 22",), original.identity)
    assert edit.arrived_at == START + timedelta(minutes=7)
    forum.edit(number, "mod", "bid 99")
    [foreign] = worker.fetch(thread)
    assert (foreign.text, foreign.unreadable) == ((), "edited-by-other")


def test_nothing_is_missed_over_pages_deletions_and_an_ended_session(forum, thread, worker):
    last_read = forum.post(thread, "ann", "hello")
    worker.fetch(thread)
    for n in range(33):
        wait(forum, worker, seconds=20)
        forum.post(thread, "bob", f"bid {n}")
    forum.delete(last_read)
    forum.end_sessions()
    assert worker.lines(thread, "9999") == [f"bid {n}" for n in range(33)]
    assert list(worker.cursor["unreadable"]) == ["9999"]
    assert worker.fetch(thread) == []


def test_a_report_is_posted_once_with_its_map_and_can_be_revised(forum, thread, worker):
    notice = worker.notice(thread, "**Round 1**\n\nbid 13", pictures=(MAP,))
    reference = worker.channel.send(notice)
    worker.restart()
    assert worker.channel.send(replace(notice, attempted=True)) == reference
    assert worker.send(thread, "**Round 1**, corrected", revises=reference) == reference
    _, post = forum.posts(thread)
    assert post["author"] == "judge"
    assert post["html"].startswith("<p><strong>Round 1</strong>, corrected</p>")
    assert [Path(path).read_bytes() for path in post["attachments"]] == [MAP.png]
    assert worker.fetch(thread) == []


def test_deleted_standings_are_posted_anew(forum, thread, worker):
    reference = worker.send(thread, "Ann leads")
    forum.delete(forum.posts(thread)[-1]["id"])
    worker.send(thread, "Bob leads", revises=reference)
    assert [post["text"][:9] for post in forum.posts(thread)[1:]] == ["Bob leads"]


def test_a_locked_thread_is_still_read_and_its_report_waits(forum, thread, worker):
    forum.post(thread, "ann", "pass")
    forum.lock(thread)
    with pytest.raises(TryLater, match="locked"):
        worker.send(thread, "Round 1")
    assert worker.lines(thread) == ["pass"]


def test_a_private_notice_is_never_made_public(forum, thread, worker):
    with pytest.raises(Undeliverable, match="no private messages"):
        worker.send(thread, "Your limit is 22", public=False)
    assert len(forum.posts(thread)) == 1


def test_a_wrong_password_takes_the_channel_down_for_a_while(forum, thread):
    worker = Worker(forum.section | {"password": "wrong-password"}, Clock())
    with pytest.raises(ChannelDown, match="cannot log in as judge") as down:
        worker.fetch(thread)
    worker.channel.close()
    assert down.value.retry_after >= 600
