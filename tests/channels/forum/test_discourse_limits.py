from dataclasses import replace

import pytest

from pbem.channels.forum.padding import without_padding
from pbem.channels.forum.threads import thread_id
from pbem.messages import DUE, TryLater
from tests.channels.forum.fakes.discourse import DAY, FakeDiscourse
from tests.channels.forum.helpers import MAP, Clock, Worker, section


@pytest.fixture
def forum():
    return FakeDiscourse(Clock(), checked=False)


@pytest.fixture
def worker(forum):
    return Worker(forum.section, forum.clock, forum)


def new_thread(forum):
    return thread_id(section(**forum.section), "new")


def looks_at(forum, worker, threads):
    """The threads that a check opens."""
    forum.requests.clear()
    worker.fetch(*threads)
    return [one for one in threads if any(r.url.path == f"/t/{one}.json" for r in forum.requests)]


def test_a_look_at_70_threads_finishes_without_meeting_the_limit(forum, worker):
    threads = [forum.thread() for _ in range(70)]
    for thread in threads:
        forum.post(thread, "ann", f"bid {thread}")
    assert sorted(worker.lines(*threads)) == sorted(f"bid {thread}" for thread in threads)
    assert forum.limited == []


def test_a_look_finishes_although_others_use_up_the_limit(forum):
    worker = Worker(forum.section | {"requests_a_minute": 999}, forum.clock, forum)
    threads = [forum.thread() for _ in range(40)]
    forum.post(threads[-1], "ann", "pass")
    assert worker.lines(*threads) == ["pass"]
    assert forum.limited == ["max_admin_api_reqs_per_minute"]


def test_quiet_threads_are_skipped(forum, worker):
    busy, unlisted, *_ = threads = [forum.thread() for _ in range(40)]
    forum.topics[int(unlisted)]["unlisted"] = True
    worker.fetch(*threads)
    forum.post(busy, "ann", "pass")
    assert looks_at(forum, worker, threads) == [busy, unlisted]
    assert len(forum.requests) == 1 + 2 + 2 * 2
    assert [message.text for message in worker.stored] == [("pass",)]


@pytest.mark.parametrize("due", [True, False])
def test_an_edit_in_a_quiet_thread_is_read_when_something_is_due_or_in_time(forum, worker, due):
    thread = forum.thread()
    number = forum.post(thread, "ann", "bid 20")
    for _ in range(2):
        worker.fetch(thread)
        forum.clock.sleep(600)
    forum.edit(number, "ann", "bid 25")
    edited_at = forum.clock()
    assert worker.lines(thread) == []
    if due:
        worker.cursor[DUE] = [thread]
    else:
        forum.clock.sleep(300)
    assert [(one.text, one.arrived_at) for one in worker.fetch(thread)] == [
        (("bid 25",), edited_at)
    ]


def test_a_cursor_of_an_earlier_release_goes_on(forum, worker):
    thread = forum.thread()
    forum.post(thread, "ann", "bid 20")
    worker.fetch(thread)
    del worker.cursor["threads"][thread]["version"], worker.cursor["threads"][thread]["heard_at"]
    forum.post(thread, "ann", "pass")
    assert worker.lines(thread) == ["pass"]


@pytest.mark.parametrize("exempt", ["author", "staff"])
def test_every_report_is_a_new_post_of_a_topics_author_and_of_staff(forum, worker, exempt):
    forum.staff = exempt == "staff"
    thread = forum.thread(author="judge" if exempt == "author" else "mod")
    for n in range(15):
        worker.send(thread, f"Report {n}", pictures=(MAP,))
    reports = [post["raw"] for post in forum.posts_in(thread)[1:]]
    assert [raw.split("\n")[0] for raw in reports] == [f"Report {n}" for n in range(15)]
    assert all("![map]" in raw for raw in reports)


def test_a_report_that_fits_no_post_waits_for_the_next_players(forum, worker):
    thread = forum.thread()
    for _ in range(3):
        worker.send(thread, "A long report. " * 1500)
    result = worker.notice(thread, "The result. " * 1500)
    with pytest.raises(TryLater, match=r"consecutive replies.*pbem doctor"):
        worker.channel.send(result)
    forum.post(thread, "ann", "Well?")
    worker.channel.send(replace(result, attempted=True))
    assert forum.by_judge()[3].startswith("The result.")


@pytest.mark.parametrize(
    ("name", "title"), [("Friday", "Power Grid: Friday ("), ("x" * 40, "Power Grid (")]
)
def test_the_judge_opens_a_topic_once_even_if_the_answer_is_lost(forum, name, title):
    forum.checked, worker = True, Worker(forum.section, forum.clock, forum)
    notice = worker.notice(new_thread(forum), "Round 1", thread_title=name)
    forum.loses_answer = True
    with pytest.raises(Exception, match="timed out"):
        worker.channel.send(notice)
    worker.restart()
    references = {worker.channel.send(replace(notice, attempted=True)) for _ in range(2)}
    [topic], [reference] = forum.topics.values(), references
    assert topic["title"].startswith(title)
    assert [raw.split("\n")[0] for raw in forum.by_judge()] == ["Power Grid", "Round 1"]
    assert worker.send("1", "Round 1, corrected", revises=reference) in reference


def test_a_new_thread_needs_a_category(forum):
    with pytest.raises(ValueError, match="`category`"):
        thread_id(section(**forum.section | {"category": None}), "new")


def test_when_the_days_edits_are_used_up_the_standings_are_posted_anew(forum, worker):
    thread = forum.thread(author="judge")
    reference = worker.send(thread, "Standings 0")
    for n in range(1, 32):
        reference = worker.send(thread, f"Standings {n}", revises=reference)
    assert [raw.split("\n")[0] for raw in forum.by_judge()[1:]] == ["Standings 30", "Standings 31"]


@pytest.mark.parametrize("public", [True, False])
def test_a_spent_allowance_of_topics_or_messages_holds_back_only_those(forum, worker, public):
    def send():
        worker.send(new_thread(forum) if public else "2", "Round 1", name="ann", public=public)

    for _ in range(20):
        send()
    with pytest.raises(TryLater) as later:
        send()
    assert DAY - 3600 < later.value.retry_after < DAY
    worker.send(forum.thread(), "Round 2")
    assert forum.by_judge()[-1].startswith("Round 2")


def test_the_checkup_names_what_the_account_will_run_into(forum, worker):
    forum.checked = True
    own, foreign = forum.thread(author="judge"), forum.thread()

    def found(**keys):
        channel = Worker(forum.section | keys, forum.clock, forum).channel
        findings = channel.checkup([own, foreign, "99"])
        return "\n".join(f"{one.verdict} {one.text}" for one in findings)

    assert "warning judge is not staff" in found()
    assert f"to wait: {foreign}. Bind" in found()
    assert "thread 99 does not exist" in found()
    assert "FAILED" not in found()
    assert "FAILED judge sees no category 8" in found(category=8)
    forum.trust_level = 0
    assert "FAILED judge has trust level 0" in found()
    forum.staff = True
    assert found().count("warning") == 1


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("pass (20 characters)", "pass"),
        ("pass (at least 50 characters) (at least 50 characters)", "pass"),
        ("passe [mindestens 20 Zeichen]", "passe"),
        ("bid 20 (padding padding)", "bid 20"),
        ("bid 15 20chars", "bid 15"),
        ("pass - 20 char limit!", "pass"),
        ("pass <aaaaaaaaaaaaaaaa>", "pass"),
        ("I'll pass (min 20 chars)", "I'll pass"),
        ("20 characters", ""),
        ("@judge auction 4 max 10", "auction 4 max 10"),
        ("@Judge: pass (20 characters)", "pass"),
        ('@"judge" pass', "pass"),
        ("auction 4 max 10 @judge", "auction 4 max 10"),
        ("@judge2 pass", None),
        ("@judge.dredd pass", None),
        ("@bob pass", None),
        ("auction 4 (max 20)", None),
        ("auction 4 (20 characters, max 25)", None),
        ("I hate these 20 characters", None),
        ("bid <amount>", None),
    ],
)
def test_padding_and_a_mention_of_the_judge_are_taken_off(typed, read):
    assert without_padding(typed, "judge") == (typed if read is None else read)
