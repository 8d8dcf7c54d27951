from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from pbem.channels.forum.boards.page import shown_time
from pbem.messages import ChannelDown, TryLater, Undeliverable
from tests.channels.forum.fakes.boards import ANN, BOB, JUDGE, MOD, FakeMybb, FakePhpbb
from tests.channels.forum.helpers import MAP, Clock, Worker

THREAD = "7"
only_mybb = pytest.mark.parametrize("board", [FakeMybb], indirect=True)
only_phpbb = pytest.mark.parametrize("board", [FakePhpbb], indirect=True)


@pytest.fixture(params=[FakePhpbb, FakeMybb])
def board(request):
    return request.param(Clock())


@pytest.fixture
def worker(board):
    return Worker(board.section, board.clock, board)


def said_by_judge(board):
    return [entry.text for entry in board.posts + board.messages if entry.author == JUDGE]


def test_a_post_is_read_without_quotes_signature_or_edit_note(board, worker):
    post = board.post(ANN, "bid 19")
    board.clock.sleep(300)
    board.edit(post, ANN, "[quote]bid 30[/quote]bid 20\nelse pass\n[quote]scrap 4")
    board.clock.sleep(86400)
    [read] = worker.fetch(THREAD)
    assert (read.sender, read.sender_name) == ("3", "ann")
    assert (read.text, read.unclear) == (("bid 20", "else pass"), ("scrap 4",))
    assert read.arrived_at.replace(second=0) == post.edited_at


def test_a_moderators_edit_is_not_the_authors_order(board, worker):
    post = board.post(ANN, "bid 20")
    [original] = worker.fetch(THREAD)
    board.edit(post, MOD, "bid 99")
    [edit] = worker.fetch(THREAD)
    assert (edit.text, edit.unreadable, edit.edit_of) == ((), "edited-by-other", original.identity)


def test_an_edit_that_the_board_does_not_note_came_after_the_last_look(board, worker):
    post = board.post(ANN, "bid 20")
    board.clock.sleep(3600)
    worker.fetch(THREAD)
    worker.fetch(THREAD)
    last_look = board.clock()
    post.text = "bid 21"
    board.clock.sleep(120)
    assert [(m.text, m.arrived_at) for m in worker.fetch(THREAD)] == [(("bid 21",), last_look)]


def test_a_long_gap_loses_nothing_and_a_quiet_look_reads_only_the_end(board, worker):
    board.post(BOB, "hello")
    worker.fetch(THREAD)
    for n in range(95):
        board.post((ANN, BOB)[n % 2], f"bid {n}")
    del board.posts[1]
    board.session = "ended"
    assert worker.lines(THREAD, "8") == [f"bid {n}" for n in range(95)]
    assert list(worker.cursor["unreadable"]) == ["8"]
    board.requests.clear()
    assert worker.fetch(THREAD) == []
    assert len(board.requests) == 4  # the inbox, and three of ten pages


def test_a_deep_nest_of_quotes_hides_no_later_post(board, worker):
    board.shown = lambda text: text
    board.post(BOB, "<blockquote>" * 400 + "pass" + "</blockquote>" * 400)
    board.post(ANN, "bid 20")
    assert worker.lines(THREAD) == ["bid 20"]


def test_a_post_that_waited_for_approval_is_read_when_it_appears(board, worker):
    board.post(ANN, "bid 20")
    queued = board.posts.pop()
    board.post(BOB, "pass")
    assert worker.lines(THREAD) == ["pass"]
    board.posts.insert(1, queued)
    assert worker.lines(THREAD) == ["bid 20"]


def test_private_messages_are_read_once_over_several_pages(board, worker):
    for n in range(25):
        board.message(ANN, f"bid {n}")
    messages = worker.fetch()
    assert [message.text for message in messages] == [(f"bid {n}",) for n in range(25)]
    assert {(m.sender, m.public, m.thread) for m in messages} == {("3", False, None)}
    board.message(BOB, "pass")
    assert worker.lines() == ["pass"]


@only_phpbb
def test_a_full_inbox_stops_the_clocks_rather_than_hide_orders(board, worker):
    board.inbox_full = True
    board.message(ANN, "bid 20")
    with pytest.raises(ChannelDown, match="inbox is full"):
        worker.fetch(THREAD)
    board.inbox_full = False
    assert worker.lines(THREAD) == ["bid 20"]


@only_mybb
def test_a_post_joined_to_the_last_is_new_and_not_an_edit(board, worker):
    board.post(ANN, "bid 20")
    worker.fetch(THREAD)
    board.post(ANN, "bid 25")
    assert [(m.text, m.edit_of) for m in worker.fetch(THREAD)] == [(("bid 25",), None)]


@only_mybb
@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/Los_Angeles"])
def test_a_wrong_time_zone_loses_no_order_and_keeps_it_between_two_looks(board, zone):
    worker = Worker(board.section | {"timezone": zone}, board.clock, board)
    worker.fetch(THREAD)
    last_look = worker.cursor["threads"][THREAD]["looked_at"]
    board.clock.sleep(60)
    board.post(ANN, "bid 20")
    board.message(BOB, "pass")
    board.clock.sleep(60)
    messages = worker.fetch(THREAD)
    assert [message.text for message in messages] == [("pass",), ("bid 20",)]
    assert all(datetime.fromisoformat(last_look) <= m.arrived_at <= board.clock() for m in messages)


@only_mybb
def test_an_answer_in_the_same_minute_is_not_older_than_its_question(board, worker):
    worker.fetch(THREAD)
    board.clock.sleep(20)
    worker.send(THREAD, "Your bid?")
    asked_at = board.clock()
    board.post(ANN, "bid 20")
    board.clock.sleep(120)
    [answer] = worker.fetch(THREAD)
    assert asked_at <= answer.arrived_at < asked_at + timedelta(minutes=1)


@pytest.mark.parametrize("public", [True, False])
def test_a_retry_finds_what_was_sent(board, worker, public):
    notice = worker.notice(THREAD if public else "3", "Round 1", public=public)
    reference = worker.channel.send(notice)
    board.clock.sleep(600)
    for n in range(25):
        board.post((ANN, BOB)[n % 2], "chat")
    worker.restart()
    assert worker.channel.send(replace(notice, attempted=True)) == reference
    assert len(said_by_judge(board)) == 1
    assert [message.to for message in board.messages] == ([] if public else [ANN])


def test_a_long_report_crosses_the_flood_interval_without_repeating_a_part(board):
    worker = Worker(board.section | {"max_length": 500}, board.clock, board)
    notice = worker.notice(THREAD, "a" * 150 + "\n\n" + "b" * 150)
    with pytest.raises(TryLater, match="flood") as later:
        worker.channel.send(notice)
    board.clock.sleep(later.value.retry_after)
    worker.channel.send(replace(notice, attempted=True))
    said = "".join(said_by_judge(board))
    assert (said.count("a" * 150), said.count("b" * 150)) == (1, 1)


@pytest.mark.parametrize("refused", [False, True])
def test_the_map_is_attached_where_the_board_allows(board, worker, refused):
    board.refuses_files = refused
    worker.send(THREAD, "Round 1", pictures=(MAP,))
    assert board.posts[-1].text.startswith("Round 1")
    assert board.posts[-1].files == (() if refused else (("map.png", MAP.png),))


def test_revising_a_notice_leaves_those_joined_to_it(board, worker):
    references = []
    for text in ("Round 1", "Ann leads", "Round 2"):
        references.append(worker.send(THREAD, text))
        board.clock.sleep(60)
    worker.send(THREAD, "Bob leads", revises=references[1])
    lines = "\n".join(said_by_judge(board)).splitlines()
    assert [line for line in lines if line[:1].isalpha()] == ["Round 1", "Bob leads", "Round 2"]


def test_refusals_are_sorted(board, worker):
    with pytest.raises(Undeliverable, match="account 99"):
        worker.send("99", "Your limit is 22", public=False)
    with pytest.raises(Undeliverable, match="thread 8"):
        worker.send("8", "Round 1")
    board.locked = True
    with pytest.raises(TryLater, match="locked"):
        worker.send(THREAD, "Round 1")
    board.locked, board.queues_posts = False, True
    with pytest.raises(Undeliverable, match="approval"):
        worker.send(THREAD, "Round 1")


def test_a_message_that_the_board_drops_without_a_form_error_is_not_taken_as_sent(board, worker):
    board.message = lambda *dropped: None
    with pytest.raises(TryLater, match="refused the message"):
        worker.send("3", "Your limit is 22", public=False)


def test_a_refused_login_gives_the_boards_reason(board):
    worker = Worker(board.section | {"password": "not-that-one"}, board.clock, board)
    with pytest.raises(ChannelDown, match="cannot log in as judge: The password is wrong"):
        worker.fetch(THREAD)


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        ("Mon Mar 02, 2026 1:37 pm", "2026-03-02 12:37"),
        ("03-02-2026, 12:05 AM", "2026-03-01 23:05"),
        ("Sept. 2, 2026, 4 p.m.", "2026-09-02 14:00"),
        ("March 2, 2026, midnight", "2026-03-01 23:00"),
        ("02 Mar 2026, 13:37", "2026-03-02 12:37"),
        ("2.3.2026 13:37", "2026-03-02 12:37"),
    ],
)
def test_times_are_read_in_the_accounts_zone(shown, expected):
    moment = shown_time(f"by » {shown}, edited 1 time", ZoneInfo("Europe/Berlin")).at
    assert f"{moment.astimezone(UTC):%Y-%m-%d %H:%M}" == expected


def test_a_time_that_cannot_be_read_says_what_to_change():
    with pytest.raises(ChannelDown, match="default date format"):
        shown_time("vor 5 Minuten", UTC)
