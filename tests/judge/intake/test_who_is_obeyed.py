"""Codes, keys and forum accounts in the wrong hands, and in the right ones."""

import re
from datetime import timedelta

import pytest

from pbem.judge.moderation.course import end_game
from pbem.store.people import Address, Person
from pbem.store.post import Message
from tests.support.board import SECTIONS, THREAD, Board
from tests.support.club import flat

ORDERS, ALIAS = "auction 4\nelse pass", "ann@work.example"


@pytest.fixture
def club(make_club):
    return make_club(forums={"board": SECTIONS["discourse"]})


@pytest.fixture
def board(club):
    board = Board(club)
    club.create(thread=("board", THREAD))
    return board


def code_in(club, name):
    return re.search(r"(?:confirm|link) (\w{10})\b", club.last(name))[1]


def link(club, board, name, account):
    club.reply(name, "link")
    board.post(account, f"link {code_in(club, name)}")


def addresses_of(club, name):
    (person,) = club.rows(Person, Person.name == name)
    return [one.value for one in club.rows(Address, Address.person_id == person.id)]


def sheet(club, seat="A"):
    return [line["text"] for line in club.rows()[0].table["sheets"][seat]["lines"]["auction"]]


@pytest.mark.parametrize(
    ("writer", "confirmer", "obeyed"),
    [(ALIAS, ALIAS, True), (ALIAS, "eve@example.org", False), ("bob@example.org", "Bob", False)],
)
def test_a_code_sent_to_a_player_also_counts_from_their_new_address_but_from_no_other(
    club, board, writer, confirmer, obeyed
):
    club.reply("Ann", ORDERS, sender=writer)
    club.write(confirmer, f"confirm {code_in(club, 'Ann')}")
    assert club.awaited() == (["Bob"] if obeyed else ["Ann", "Bob"])
    assert addresses_of(club, "Ann") == ["ann@example.org"] + [ALIAS] * obeyed


def test_a_code_counts_from_the_players_own_forum_account_and_not_from_a_rivals(club, board):
    link(club, board, "Ann", "ann")
    link(club, board, "Bob", "bob")
    club.write("Ann", ORDERS)
    code = code_in(club, "Ann")
    board.post("bob", f"confirm {code}", public=False)
    assert club.awaited() == ["Ann", "Bob"]
    board.post("ann", f"confirm {code}", public=False)
    assert club.awaited() == ["Bob"]


def test_an_address_is_added_only_by_a_mail_from_it(club, board):
    club.reply("Ann", f"add address {ALIAS}")
    club.reply("Ann", f"confirm {code_in(club, ALIAS)}")
    assert addresses_of(club, "Ann") == ["ann@example.org"]


def test_a_code_lasts_seven_days(club):
    club.create(deadline="30d")
    club.write("Ann", ORDERS)
    club.write("Bob", "auction 5\nelse pass")
    codes = {name: code_in(club, name) for name in ("Ann", "Bob")}
    club.wait("167h")
    club.write("Ann", f"confirm {codes['Ann']}")
    club.clock.moment += timedelta(hours=2)  # without a pass, which would delete the old code
    club.write("Bob", f"confirm {codes['Bob']}")
    assert (club.awaited(), club.show()["phase"]) == (["Bob"], "auction")


def test_a_code_for_a_mail_links_no_account(club, board):
    club.write("Ann", ORDERS)
    board.post("eve", f"link {code_in(club, 'Ann')}\n{ORDERS}")
    assert addresses_of(club, "Ann") == ["ann@example.org"]
    assert club.awaited() == ["Ann", "Bob"]


def test_an_account_stays_with_the_player_who_linked_it(club, board):
    link(club, board, "Ann", "ann")
    link(club, board, "Bob", "ann")
    assert "is now yours" not in flat(board.messages_to("ann")[-1])
    board.post("ann", ORDERS)
    assert club.awaited() == ["Bob"]
    assert addresses_of(club, "Bob") == ["bob@example.org"]


def test_orders_beside_a_code_need_proof_of_their_own(club, board):
    club.write("Ann", ORDERS)
    club.write("Ann", f"confirm {code_in(club, 'Ann')}\nauction 6")
    assert sheet(club) == ["auction 4", "else pass"]


def test_orders_confirmed_after_the_deadline_do_not_get_in_before_it(club, board):
    club.reply("Bob", "auction 5\nelse pass")
    club.write("Ann", "auction 6\nelse pass")
    code = code_in(club, "Ann")
    club.clock.moment += timedelta(hours=49)
    club.write("Ann", f"confirm {code}")
    assert club.show()["players"]["A"]["plants"] == [3]


@pytest.mark.parametrize("text", ["stop", "stop\nbid 14 max 13"])
def test_a_forged_sender_cannot_stop_a_players_mail(club, board, text):
    club.write("Ann", text)
    assert [person.stopped for person in club.rows(Person)] == [False, False]


def test_a_post_that_is_edited_back_to_its_first_orders_counts_again(club, board):
    link(club, board, "Ann", "ann")
    post = board.post("ann", "auction 4")
    for orders in ("auction 6", "auction 4"):
        board.post("ann", orders, edit_of=post)
        assert sheet(club) == [orders]


def test_orders_that_one_edit_adds_and_the_next_removes_get_an_answer(club, board):
    link(club, board, "Ann", "ann")
    post = board.post("ann", "Hello")
    board.post("ann", ORDERS, edit_of=post)
    board.post("ann", "Never mind", edit_of=post)
    assert "nothing has changed" in flat(board.messages_to("ann")[-1])


def test_orders_in_the_thread_from_a_player_of_another_game_are_only_talk(club, board):
    club.create("Other", ["Cat", "Dan"])
    link(club, board, "Cat", "cat")
    board.post("cat", ORDERS)
    assert club.rows(Message)[-1].outcome == "ignored"
    assert (club.awaited(), club.awaited("Other")) == (["Ann", "Bob"], ["Cat", "Dan"])


def test_an_unlinked_account_that_posts_orders_is_told_to_link(club, board):
    board.post("ann", ORDERS)
    assert "I do not know the account" in flat(board.messages_to("ann")[-1])


def test_a_refused_message_carries_out_no_command(club, board):
    club.reply("Ann", "resign\nbid 14 max 13")
    assert club.awaited() == ["Ann", "Bob"]
    assert club.show()["seats"]["A"]["address"] == "ann@example.org"


@pytest.mark.parametrize("answer", ["No!", "Yes, but that was not me", "status"])
def test_any_other_reply_to_the_request_confirms_nothing(club, board, answer):
    club.write("Ann", ORDERS)
    club.reply("Ann", answer)
    assert club.awaited() == ["Ann", "Bob"]


def test_a_forger_can_have_only_so_many_mails_sent_to_a_player(make_club):
    club = make_club(limits={"keyless_answers_a_sender": 2})
    club.create()
    for _ in range(3):
        club.write("Ann", ORDERS)
    assert len(club.mail("Ann")[1:]) == 2


def test_a_players_own_stop_holds_for_a_moderators_news_too(club, board):
    club.reply("Ann", "stop")
    assert len(club.mail("Ann")) == 2
    club.moderate(end_game)
    assert [len(club.mail(name)) for name in ("Ann", "Bob")] == [2, 2]
