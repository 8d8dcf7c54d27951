from contextlib import suppress
from dataclasses import replace

import pytest

from pbem.messages import ChannelDown, TryLater, Undeliverable
from tests.channels.forum.fakes.discourse import FakeDiscourse
from tests.channels.forum.helpers import MAP, Clock, Worker


@pytest.fixture
def forum():
    return FakeDiscourse(Clock())


@pytest.fixture
def worker(forum):
    return Worker(forum.section, forum.clock, forum)


def test_a_post_comes_in_once_with_its_account_and_time(forum, worker):
    thread = forum.thread()
    forum.post(thread, "ann", '[quote="bob, post:2"]\nbid 30\n[/quote]\n\nbid **20**')
    posted_at = forum.clock()
    forum.clock.sleep(600)
    [post] = worker.fetch(thread)
    assert (post.sender, post.sender_name, post.text) == ("2", "ann", ("bid 20",))
    assert (post.arrived_at, post.thread) == (posted_at, thread)
    assert post.public and post.authenticated and post.edit_of is None
    assert worker.fetch(thread) == []


def test_what_is_no_members_new_post_is_passed_over(forum):
    thread = forum.thread()
    forum.post(thread, "ann", "bid 11")
    forum.clock.sleep(1)
    worker = Worker(forum.section, forum.clock, forum)
    forum.post(thread, "judge", "bid 12")
    forum.post(thread, "mod", "bid 13", post_type=4)
    forum.post(thread, "ann", "bid 14", hidden=True)
    forum.post(thread, "ann", "(post deleted by author)", user_deleted=True)
    forum.post(thread, "ann", "bid 15")
    assert worker.lines(thread) == ["bid 15"]


def test_a_long_gap_with_deletions_loses_nothing_and_then_costs_two_requests(forum, worker):
    thread = forum.thread()
    last_read = forum.post(thread, "ann", "hello")
    worker.fetch(thread)
    numbers = [forum.post(thread, "bob", f"bid {n}") for n in range(70)]
    del forum.posts[last_read], forum.posts[numbers[30]]
    assert worker.lines(thread) == [f"bid {n}" for n in range(70) if n != 30]
    forum.clock.sleep(600)
    worker.fetch(thread)
    forum.requests.clear()
    assert worker.fetch(thread) == []
    assert len(forum.requests) == 2


def test_early_edits_and_edits_back_each_count(forum, worker):
    thread = forum.thread()
    number = forum.post(thread, "ann", "bid 20")
    [original] = worker.fetch(thread)
    for text in ("bid 21", "bid 20", "bid 21"):
        forum.edit(number, "ann", text)
        edited_at = forum.clock()
        forum.clock.sleep(20)
        [edit] = worker.fetch(thread)
        assert (edit.text, edit.edit_of, edit.arrived_at) == ((text,), original.identity, edited_at)
    assert forum.posts[number]["version"] == 1
    assert len({message.identity for message in worker.stored}) == 4


def test_a_post_edited_before_it_was_read_arrives_with_the_edit(forum, worker):
    thread = forum.thread()
    number = forum.post(thread, "ann", "bid 20")
    forum.clock.sleep(3600)
    forum.edit(number, "ann", "bid 25")
    [post] = worker.fetch(thread)
    assert (post.text, post.edit_of, post.arrived_at) == (("bid 25",), None, forum.clock())


@pytest.mark.parametrize(
    ("editors", "obeyed"),
    [(["mod"], False), (["mod", "system"], False), (["system"], True), (["mod", "ann"], True)],
)
def test_only_the_authors_own_words_are_orders(forum, worker, editors, obeyed):
    thread = forum.thread()
    number = forum.post(thread, "ann", "bid 20")
    for editor in editors:
        forum.edit(number, editor, "bid 99")
    [post] = worker.fetch(thread)
    expected = (("bid 99",), (), None) if obeyed else ((), ("bid 99",), "edited-by-other")
    assert (post.text, post.unclear, post.unreadable) == expected


def test_a_wiki_post_is_nobodys_orders(forum, worker):
    thread = forum.thread()
    forum.post(thread, "ann", "bid 20", wiki=True)
    assert [post.unreadable for post in worker.fetch(thread)] == ["edited-by-other"]


def test_an_edit_counts_where_the_history_is_hidden(forum, worker):
    thread, forum.history_is_public = forum.thread(), False
    number = forum.post(thread, "ann", "bid 20")
    forum.clock.sleep(3600)
    forum.edit(number, "ann", "bid 21")
    assert worker.lines(thread) == ["bid 21"]


def test_private_messages_come_in_over_several_pages_with_replies_and_edits(forum, worker):
    conversations = [forum.thread(["ann", "judge"]) for _ in range(33)]
    for n, conversation in enumerate(conversations):
        forum.post(conversation, "ann", f"bid {n}")
    messages = worker.fetch()
    assert [message.text for message in messages] == [(f"bid {n}",) for n in range(33)]
    assert {(message.public, message.thread) for message in messages} == {(False, None)}
    reply = forum.post(conversations[0], "ann", "pass")
    assert worker.lines() == ["pass"]
    forum.edit(reply, "ann", "bid 50")
    assert worker.lines() == ["bid 50"]
    forum.clock.sleep(2 * 86400)
    forum.requests.clear()
    assert worker.fetch() == []
    assert len(forum.requests) == 1


def test_a_deleted_thread_is_named_and_the_others_go_on(forum, worker):
    gone, other = forum.thread(), forum.thread()
    forum.post(gone, "bob", "bid 30")
    forum.post(other, "ann", "bid 20")
    forum.topics[int(gone)]["gone"] = True
    assert worker.lines(gone, other) == ["bid 20"]
    assert list(worker.cursor["unreadable"]) == [gone]
    with pytest.raises(Undeliverable, match="does not exist"):
        worker.send(gone, "Round 1 begins.")
    forum.topics[int(gone)]["gone"] = False
    assert worker.lines(gone, other) == ["bid 30"]
    assert worker.cursor["unreadable"] == {}


def test_a_rate_limit_says_how_long_and_starves_no_thread(forum, worker):
    threads = [forum.thread() for _ in range(6)]
    for thread in threads:
        forum.post(thread, "ann", f"bid {thread}")
    forum.allowance = 6
    with pytest.raises(ChannelDown) as down:
        worker.fetch(*threads)
    assert down.value.retry_after == 40
    for _ in range(2):
        forum.allowance = 6
        with suppress(ChannelDown):
            worker.fetch(*threads)
    assert [message.text for message in worker.stored] == [(f"bid {t}",) for t in threads]


def test_quiet_threads_do_not_use_up_a_rate_limit_for_ever(forum, worker):
    threads = [forum.thread() for _ in range(6)]
    worker.fetch(*threads)
    forum.post(threads[-1], "ann", "pass")
    for _ in range(3):
        forum.allowance = 6
        forum.clock.sleep(40)
        with suppress(ChannelDown):
            worker.fetch(*threads)
    assert [message.text for message in worker.stored] == [("pass",)]


def test_a_wrong_key_takes_the_channel_down_and_is_not_shown(forum):
    worker = Worker(forum.section | {"api_key": "wrong-key"}, forum.clock, forum)
    thread = forum.thread()
    for use in (lambda: worker.fetch(thread), lambda: worker.send(thread, "Round 1 begins.")):
        with pytest.raises(ChannelDown, match="refuses the API key") as down:
            use()
        assert "wrong-key" not in str(down.value)


def test_a_report_shows_its_map_and_never_its_token(forum, worker):
    notice = worker.notice(forum.thread(), "Round 1", pictures=(MAP,))
    worker.channel.send(notice)
    [raw] = forum.by_judge()
    assert raw.startswith("Round 1\n\n![map](upload://u1.png)")
    assert notice.token not in raw
    assert forum.uploads == [("map.png", MAP.png)]


def test_a_refused_map_does_not_hold_back_the_report(forum, worker):
    forum.refuses_uploads = True
    worker.send(forum.thread(), "Round 1", pictures=(MAP,))
    assert [raw.split("\n\n*ref")[0] for raw in forum.by_judge()] == ["Round 1"]


def test_short_posts_are_padded_and_long_ones_split(forum):
    worker, thread = Worker(forum.section | {"min_length": 60}, forum.clock, forum), forum.thread()
    forum.min_length = 60
    worker.send(thread, "OK" + "." * 60)
    lines = [f"Line {n} of the log" for n in range(2500)]
    worker.send(thread, "\n".join(lines))
    short, *parts = forum.by_judge()
    assert short.startswith("OK.")
    assert [line for part in parts for line in part.splitlines()[:-2]] == lines


@pytest.mark.parametrize("public", [True, False])
def test_a_post_whose_answer_was_lost_is_found_and_not_repeated(forum, worker, public):
    thread = forum.thread()
    notice = worker.notice(thread if public else "2", "Round 1", name="ann", public=public)
    forum.loses_answer = True
    with pytest.raises(ChannelDown):
        worker.channel.send(notice)
    for n in range(45):
        forum.post(thread, "bob", f"chat {n}")
    worker.restart()
    worker.channel.send(replace(notice, attempted=True))
    assert len(forum.by_judge()) == 1


def test_a_players_copy_of_a_lost_post_does_not_stand_in_for_it(forum, worker):
    thread = forum.thread()
    notice = worker.notice(thread, "Round 1")
    worker.channel.send(notice)
    forum.post(thread, "bob", forum.posts.pop(max(forum.posts))["raw"])
    worker.channel.send(replace(notice, attempted=True))
    assert len(forum.by_judge()) == 1


def test_a_fourth_reply_in_a_row_joins_the_third_and_stays_editable(forum, worker):
    thread = forum.thread()
    notices = [worker.notice(thread, f"Notice {n}") for n in range(5)]
    references = [worker.channel.send(notice) for notice in notices]
    assert worker.channel.send(replace(notices[3], attempted=True)) == references[3]
    worker.send(thread, "Notice 3, corrected", revises=references[3])
    said = [[line for line in raw.splitlines() if "Notice" in line] for raw in forum.by_judge()]
    assert said == [["Notice 0"], ["Notice 1"], ["Notice 2", "Notice 3, corrected", "Notice 4"]]


def test_standings_are_edited_in_place_until_the_post_is_too_old(forum, worker):
    thread = forum.thread()
    reference = worker.send(thread, "Ann leads")
    assert worker.send(thread, "Bob leads", revises=reference) == reference
    assert [raw[:9] for raw in forum.by_judge()] == ["Bob leads"]
    forum.clock.sleep(2 * 86400)
    assert worker.send(thread, "Cid leads", revises=reference) != reference
    assert [raw[:9] for raw in forum.by_judge()] == ["Bob leads", "Cid leads"]


def test_a_secret_never_goes_to_the_new_owner_of_a_name(forum, worker):
    forum.users |= {"anna": 2, "ann": 9}
    with pytest.raises(Undeliverable, match="renamed"):
        worker.send("2", "Your limit is 22", name="ann", public=False)
    assert forum.by_judge() == []
    forum.staff = True
    worker.send("2", "Your limit is 22", name="ann", public=False)
    assert [topic["members"] for topic in forum.topics.values()] == [["judge", "anna"]]


def test_a_closed_thread_and_an_approval_queue_are_named(forum, worker):
    thread = forum.thread()
    forum.topics[int(thread)]["closed"] = True
    with pytest.raises(TryLater, match="closed"):
        worker.send(thread, "Round 1")
    forum.queues_posts = True
    with pytest.raises(Undeliverable, match="approval"):
        worker.send(thread, "Round 1")
