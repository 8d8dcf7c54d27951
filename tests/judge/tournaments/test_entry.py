import re
from functools import partial

import pytest

from pbem.errors import UserError
from pbem.judge.erasure import forget
from pbem.judge.games.creation import SeatHolder
from pbem.judge.intake import forms
from pbem.judge.moderation import seats
from pbem.judge.tournaments import organising
from pbem.orders.language import Join, write
from pbem.store.post import Notice
from pbem.store.tournaments import Entry, Tournament
from tests.support.cup import Cup, entrants


def confirm(club, name):
    club.reply(name, re.search(r"confirm [2-9]\w{9}", club.last(name))[0])


def join(club, name):
    club.write(name, f"join cup as {name}")
    confirm(club, name)


def test_a_stranger_finds_the_tournament_and_enters_by_mail_once_confirmed(club):
    cup = Cup(club, [], start=False)
    club.write("Ann", "games")
    assert "join Cup" in club.last("Ann")
    club.write("Ann", "join cup as Ann")
    assert cup.show()["entrants"] == []
    confirm(club, "Ann")
    assert "You have a place in Cup, as Ann" in club.last("Ann")
    club.reply("Ann", "join Cup")
    assert cup.show()["entrants"] == ["Ann"]


def test_the_web_form_enters_nobody_until_the_address_is_confirmed(club):
    cup = Cup(club, ["Ann"], start=False)
    with club.judge.desk() as desk:
        forms.ask_to_join(desk, "Ann", "other@example.org", "Cup")
    club.tick()
    assert cup.show()["entrants"] == ["Ann"]
    confirm(club, "other@example.org")
    assert cup.show()["entrants"] == ["Ann", "Ann 2"]


def test_the_waiting_list_moves_up_and_who_comes_back_queues_again(club):
    cup = Cup(club, ["Ann"], "places = 2", start=False)
    for name in ("Bob", "Cat", "Dan"):
        join(club, name)
    assert "number 2 on its waiting list" in club.last("Dan")
    club.reply("Bob", "resign")
    assert "You are out of Cup" in club.last("Bob")
    assert "You have a place in Cup" in club.last("Cat")
    club.reply("Bob", "join Cup")
    assert (cup.show()["entrants"], cup.show()["waiting_list"]) == (["Ann", "Cat"], ["Dan", "Bob"])


def test_a_drop_outs_place_goes_to_the_waiting_list_from_the_next_heat(club):
    cup = Cup(club, 4, "heats = 2")
    join(club, "Eve")
    assert cup.show()["waiting_list"] == ["Eve"]
    cup.do(organising.adjudicate, "Cup-heat1")
    cup.do(organising.drop, "p01@example.org")
    cup.do(organising.start)
    assert sorted(cup.tables()[0]["names"]) == ["Eve", "P02", "P03", "P04"]
    join(club, "Fay")
    assert "takes no more entries" in club.last("Fay")


def test_a_corrected_address_stays_in_and_a_replaced_player_drops_out(club):
    cup = Cup(club, 3)
    for name, action, new in (
        ("P01", seats.correct_address, "right@example.org"),
        ("P02", seats.replace_player, SeatHolder("Zoe", "zoe@example.org")),
    ):
        club.moderate(action, partial(seats.find_seat, which=name), new, game="Cup-heat1")
    cup.do(organising.adjudicate, "Cup-heat1")
    cup.do(organising.start)
    assert sorted(cup.show()["tables"][-1]["players"]) == ["p03@example.org", "right@example.org"]
    assert "You are out of Cup" in club.last("P02")


def test_who_resigns_a_game_leaves_the_tournament_and_no_rival_may_stand_in(club):
    cup = Cup(club, 8)
    (leaver, *others), (rival, *_) = (table["names"] for table in cup.tables())
    for name in others:
        club.reply(name, club.good_orders(name, "Cup-heat1-1"), tick=False)
    club.reply(leaver, "auction 3\nresign")
    assert "You are out of Cup" in club.last(leaver)
    assert club.show("Cup-heat1-1")["seats"]["A"]["name"] == "Bot A"
    assert cup.show()["standings"][-1]["name"] == leaver
    club.reply(rival, "join Cup-heat1-1")
    assert "cannot stand in" in club.last(rival)


def test_a_longer_list_can_be_loaded_again(club):
    cup = Cup(club, 2, "places = 3", start=False, mail=False)
    remarks = cup.do(organising.enter, entrants(4))
    assert remarks == [
        "P01 was entered already.",
        "P02 was entered already.",
        "P04 is on the waiting list.",
    ]


def test_a_game_and_a_tournament_never_share_a_name(club):
    Cup(club, [], start=False)
    with pytest.raises(UserError, match="a tournament named"):
        club.create("cup")


def test_an_erased_entrant_leaves_a_number_and_their_results(club):
    plan = 'apart = [["Zelda", "Bob"], ["zelda@example.org", "Cat"]]'
    cup = Cup(club, ["Zelda", "Bob", "Cat"], plan)
    cup.settle(cup.tables()[0], ["Zelda", "Bob", "Cat"])
    with club.judge.desk() as desk:
        forget(desk, "zelda@example.org", "a test")
    club.tick()
    stored = [row.model_dump() for table in (Tournament, Entry, Notice) for row in club.rows(table)]
    assert "zelda" not in str(stored).lower()
    last = cup.show()["standings"][-1]
    assert (last["name"], last["wins"], last["dropped"]) == ("Entrant 1", 1, True)


def logged(cup):
    return cup.look(lambda it: [(one.who, one.action) for one in organising.log_of(it)])


@pytest.mark.parametrize("by_themselves", [False, True])
def test_one_who_is_taken_back_stays_in_when_the_game_they_left_ends(club, by_themselves):
    cup = Cup(club, 3)
    club.reply("P01", "resign")
    if by_themselves:
        club.reply("P01", "join Cup")
        assert logged(cup)[-1] == ("entry 1", "rejoin")
    else:
        cup.do(organising.reinstate, "P01")
    cup.do(organising.adjudicate, "Cup-heat1")
    assert "P01" in cup.show()["next_heat"]["tables"][0]["names"]


def test_one_whom_the_organiser_removed_cannot_come_back_alone(club):
    cup = Cup(club, 3, start=False)
    cup.do(organising.drop, "P01")
    club.reply("P01", "join Cup")
    assert "only they can take you back" in club.last("P01")
    assert cup.show()["entrants"] == ["P02", "P03"]
    assert cup.do(organising.enter, entrants(1)) == ["P01 was out, and is taken back."]
    club.reply("P01", "resign")
    club.reply("P01", "join Cup")
    assert cup.show()["entrants"] == ["P02", "P03", "P01"]


def test_no_table_is_promised_when_no_draw_is_left(club):
    cup = Cup(club, 4, "heats = 1\nplaces = 3")
    with pytest.raises(UserError, match="No draw is left"):
        cup.do(organising.reinstate, "P04")
    cup.do(organising.drop, "P01")
    cup.do(organising.reinstate, "P01")
    assert "No draw is left that could give you a table" in club.last("P01")
    assert not any(row["dropped"] for row in cup.show()["standings"])


@pytest.mark.parametrize("name", ["Cup; 2027", "„Pokal“; Süd"])
def test_any_name_of_a_tournament_can_be_entered(club, name):
    cup = Cup(club, ["Ann"], start=False, name=name)
    with club.judge.desk() as desk:
        forms.ask_to_join(desk, "Bob", "bob@example.org", name)
    club.tick()
    confirm(club, "bob@example.org")
    club.write("Cat", f"{write(Join(name))} as Cat")
    confirm(club, "Cat")
    assert cup.show()["entrants"] == ["Ann", "Bob", "Cat"]
