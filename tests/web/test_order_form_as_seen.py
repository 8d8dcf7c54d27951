"""What the order form sends is what it showed."""

from copy import copy

import pytest
from lxml import html

from pbem.judge.model.game import LoadedGame
from pbem.judge.moderation.course import roll_back
from tests.support.club import flat
from tests.support.plain_words import DOUBTFUL
from tests.support.tab import Tab
from tests.support.visitor import OrderForm, form_path, visitor

SEND = "Send the orders"
OUTDATED = "The game or your orders have changed since that form was opened"


@pytest.fixture
def tab(club):
    club.create(players=3)
    client = visitor(club)
    return lambda name="Ann": Tab(client, form_path(club, name, club.rows()[0]))


def sheet(club):
    with club.judge.reading() as desk:
        return [line.text for line in LoadedGame(desk, club.rows()[0]).table.sheet("A")]


def text(tab):
    return tab.page.get_element_by_id("text").value


def outbid_ann(club, orders="auction 4 max 5 then ask"):
    club.reply("Ann", orders)
    club.reply("Bob", "auction 4 max 6 then ask\nauction 6")
    club.reply("Cat", "auction 4 max 25\nauction 3")
    assert "Ann" in club.awaited()


def test_a_form_for_an_earlier_question_of_the_phase_is_refused(club, tab):
    old = tab()
    outbid_ann(club)
    old.press(SEND, text="auction 4 max 20")
    assert OUTDATED in old.words and "auction 4 max 20" in old.words
    assert "Stay in for plant 4" in old.words and "max 20" not in text(old)
    assert sheet(club) == ["auction 4 max 5 then ask"]


def test_an_old_tab_neither_withdraws_nor_replaces_a_newer_sheet(club, tab):
    old = tab().press(SEND, text="auction 4")
    club.reply("Ann", "auction 5 max 7")
    for refused in (copy(old).press("Withdraw them"), copy(old).press(SEND)):
        assert OUTDATED in refused.words and text(refused) == "auction 5 max 7"
    assert sheet(club) == ["auction 5 max 7"]
    assert OUTDATED in old.press("Only try them out").words


def test_the_form_replaces_the_whole_sheet(club, tab):
    club.reply("Ann", "auction 4 max 9\nbuy 1 coal")
    form = OrderForm(tab().client, tab().path)
    assert "These orders stand" in tab().words and "Not sent yet" not in tab().words
    assert form.click("less:coal") == "auction 4 max 9"
    assert "Cost: 9 of" in html.fromstring(form.draft["html"]).text_content()
    form.send()
    assert sheet(club) == ["auction 4 max 9"]


def test_a_follow_up_shows_the_standing_lines_and_keeps_what_it_cannot_show(club, tab):
    outbid_ann(club, "auction 4 max 5 then ask\nauction 5 max 8\nbuy 2 coal")
    form = OrderForm(tab().client, tab().path)
    assert form.click("") == "auction 5 max 8\nbuy 2 coal"
    assert form.draft["chosen"] == ["fuel:coal", "plant:5"]
    form.click("less:coal")
    form.send()
    assert sheet(club) == ["auction 4 max 5 then ask", "auction 5 max 8", "buy 1 coal"]
    assert "Ann" in club.awaited()


def test_a_reloaded_receipt_says_when_it_no_longer_holds(club, tab):
    receipt = tab().press(SEND, text="auction 4")
    assert "are in" in receipt.reload().words
    tab().press("Withdraw them")
    assert "are in" not in receipt.reload().words and "have changed since" in receipt.words

    refusal = tab().press(SEND, text="auction 44")
    assert text(refusal.reload()) == "auction 44"
    receipt = tab().press(SEND, text="auction 4")
    club.moderate(roll_back, 1, "auction")
    assert "are in" not in receipt.reload().words and text(refusal.reload()) == ""


def test_no_refusal_on_the_form_speaks_of_mail(club, tab):
    old, before_rollback = tab(), tab()
    club.play_until(lambda shown: shown["round"] == 2)
    refusals = [old.press(SEND, text="auction 4")]
    club.moderate(roll_back, 1, "auction")
    refusals.append(before_rollback.press(SEND, text="auction 4"))
    for refusal in refusals:
        said = flat(refusal.page.get_element_by_id("sent").text_content()).lower()
        assert "nothing was stored" in said and "mail" not in said and "reply" not in said


def test_a_first_city_can_be_picked_from_a_list(club, tab):
    page = tab().page
    listed = page.xpath("//select[@data-pick='city']/option[@value!='']/@value")
    assert sorted(listed) == sorted(page.xpath("//*[@data-clicks='city']//g/@data-city"))


def test_a_confirmed_reading_replaces_the_whole_sheet_only_if_it_came_from_the_form(club, tab):
    club.reply("Ann", "auction 3\nrefuel")
    club.reply("Ann", DOUBTFUL)
    tab().press("Yes, that is right")
    assert sheet(club) == ["auction 4 max 6", "refuel"]
    tab().press(SEND, text=DOUBTFUL).press("Yes, that is right")
    assert sheet(club) == ["auction 4 max 6"]
