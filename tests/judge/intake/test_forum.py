"""A game that is bound to a thread."""

import re
from datetime import datetime, timedelta

import pytest

from pbem.judge.moderation.course import move_to_thread
from pbem.store.operations import Alert
from pbem.store.post import TO_COPY, Notice
from tests.support.board import SECTIONS, THREAD, Board
from tests.support.club import flat

ORDERS, OTHER_ORDERS = "auction 4\nelse pass", "auction 5\nelse pass"


@pytest.fixture
def kind():
    return "discourse"


@pytest.fixture
def club(make_club, kind):
    return make_club(forums={"board": SECTIONS[kind]})


@pytest.fixture
def board(club):
    board = Board(club)
    club.create(thread=("board", THREAD), clock={"extend_allowance": "48h"})
    return board


def link_code(club, name):
    club.reply(name, "link")
    return re.search(r"link (\w{10})\b", club.last(name))[1]


@pytest.fixture
def ann(club, board):
    board.post("ann", f"link {link_code(club, 'Ann')}")


def told(board, account="ann"):
    return flat(board.messages_to(account)[-1])


def hours_left(club):
    left = datetime.fromisoformat(club.show()["deadline"]) - club.clock()
    return round(left / timedelta(hours=1))


def test_one_game_mixes_posts_private_messages_and_mail(club, board, ann):
    board.post("ann", "auction 4 max 37\nelse pass", public=False)
    assert "up to 37" in told(board)
    club.reply("Bob", OTHER_ORDERS)
    board.post("ann", "Good game so far.\npass")
    assert (club.show()["phase"], club.awaited()) == ("fuel", ["Bob"])
    assert len(board.posts()) == 2
    assert not re.search(r"up to 37|max 37|@example", " ".join(board.posts()))


@pytest.mark.parametrize("line", ["auction 4 max 9", "auction any powers 1 max +2"])
def test_a_limit_in_public_is_obeyed_with_a_warning(club, board, ann, line):
    board.post("ann", line)
    assert club.awaited() == ["Bob"]
    assert "everybody can read it" in told(board)


@pytest.mark.parametrize(("rest", "awaited"), [(ORDERS, ["Bob"]), ("biuld", ["Ann", "Bob"])])
def test_a_posted_code_is_used_up_whatever_else_the_post_says(club, board, rest, awaited):
    code = link_code(club, "Ann")
    board.post("ann", f"link {code}\n{rest}")
    assert "is now yours" in told(board)
    board.post("eve", f"link {code}\ncancel")
    assert club.awaited() == awaited


@pytest.mark.parametrize("kind", ["machina"])
def test_orders_of_an_unlinked_account_get_one_public_hint_and_talk_gets_none(club, board):
    board.post("eve", "Good luck, all!")
    for _ in range(2):
        board.post("ann", ORDERS)
    assert len(board.posts()) == 2
    assert "I do not know the account" in board.posts()[-1]
    assert club.awaited() == ["Ann", "Bob"]


@pytest.mark.parametrize("kind", ["machina", "bgg"])
def test_without_private_messages_the_receipt_comes_by_mail(club, board, ann, kind):
    board.post("ann", ORDERS)
    assert "You want plant 4" in club.last("Ann")
    assert len(board.sent) == (kind == "machina")
    assert len(club.rows(Notice, Notice.state == TO_COPY)) == (kind == "bgg")


def test_a_private_message_without_orders_is_told_so(board, ann):
    board.post("ann", "What a fine game this is", public=False)
    assert "I found no order" in told(board)


def test_an_edit_counts_while_its_question_is_open_and_not_after(club, board, ann):
    post = board.post("ann", ORDERS)
    board.post("ann", "auction 6\nelse pass", edit_of=post)
    assert "edited post, and it counts" in told(board)
    club.reply("Bob", OTHER_ORDERS)
    assert club.show()["players"]["A"]["plants"] == [6]
    board.post("ann", "refuel", edit_of=post)
    assert "does not count" in told(board)
    assert "Ann" in club.awaited()


def test_an_old_post_of_talk_cannot_be_edited_into_an_answer_to_a_newer_question(club, board, ann):
    post = board.post("ann", "Hello")
    board.post("ann", ORDERS)
    club.reply("Bob", OTHER_ORDERS)
    board.post("ann", "pass", edit_of=post)
    assert "Ann" in club.awaited()


def test_an_edit_of_the_talk_does_not_bring_back_replaced_orders(club, board, ann):
    post = board.post("ann", f"Helo\n{ORDERS}")
    board.post("ann", "auction 6\nelse pass", public=False)
    board.post("ann", f"Hello\n{ORDERS}", edit_of=post)
    club.reply("Bob", OTHER_ORDERS)
    assert club.show()["players"]["A"]["plants"] == [6]


def test_an_edit_does_not_repeat_a_command(club, board, ann):
    post = board.post("ann", "extend 10h")
    board.post("ann", f"extend 10h\n{ORDERS}", edit_of=post)
    assert (hours_left(club), club.awaited()) == (58, ["Bob"])


def test_one_who_edits_their_orders_away_hears_that_nothing_has_changed(board, ann):
    post = board.post("ann", ORDERS)
    board.post("ann", "Never mind", edit_of=post)
    assert "nothing has changed" in told(board)


def test_a_post_that_another_has_edited_is_not_obeyed(club, board, ann):
    board.post("ann", "", unclear=("auction 4",), unreadable="edited-by-other")
    assert "Somebody else has edited it" in told(board)
    assert "Ann" in club.awaited()


def test_a_post_does_not_answer_a_question_that_has_not_been_sent(club, board, ann, monkeypatch):
    board.post("ann", ORDERS)
    with monkeypatch.context() as patch:
        for courier in club.worker.couriers:
            patch.setattr(courier, "send", lambda *_: 0)
        club.reply("Bob", OTHER_ORDERS)
        board.post("ann", "pass")
    assert club.awaited() == ["Ann", "Bob"]


def test_posts_from_before_the_binding_are_passed_over(club, board, ann):
    board.post("ann", "resign", tick=False)
    club.clock.moment += timedelta(seconds=5)
    club.moderate(move_to_thread, "board", THREAD)
    assert club.awaited() == ["Ann", "Bob"]


def test_nobody_times_out_while_the_forum_is_down_and_it_gets_one_report_after(club, board):
    board.down = True
    club.wait("3d")
    assert club.show()["phase"] == "auction"
    for orders in ((ORDERS, OTHER_ORDERS), ("refuel", "refuel"), ("pass", "pass")):
        club.reply("Ann", orders[0], tick=False)
        club.reply("Bob", orders[1])
    board.down = False
    club.wait("1h")
    assert hours_left(club) == 48
    assert len(board.posts()) == 3  # the first, the one that was being tried, and the latest


def test_a_thread_that_is_gone_holds_the_clock_and_tells_the_moderator(club, board):
    board.unreadable = {THREAD: "It is gone."}
    club.tick()
    club.wait("3d")
    assert [alert.code for alert in club.rows(Alert, Alert.open)] == ["thread"]
    board.unreadable = {}
    club.tick()
    assert (club.show()["phase"], hours_left(club)) == ("auction", 48)


@pytest.mark.parametrize("kind", ["slack"])
def test_a_webhook_gets_reports_and_reminders_and_nothing_private(club):
    hook = Board(club)
    club.create(webhooks=["board"])
    club.reply("Ann", "auction 4 max 37\ntell Bob psst")
    club.wait("41h")
    assert len(hook.posts()) == len(hook.sent) == 2
    assert not re.search(r"up to 37|max 37|psst", " ".join(hook.posts()))
