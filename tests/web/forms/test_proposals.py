"""Plain words in the form's text box, and the buttons that answer a proposal."""

import pytest
from lxml import html

from pbem.judge import links
from pbem.store.post import Message
from tests.support.plain_words import DOUBTFUL, PLAIN, proposals, sheet
from tests.support.tab import Tab, presses
from tests.support.visitor import OrderForm, form_path, person, visitor


@pytest.fixture
def client(club):
    club.create()
    return visitor(club)


@pytest.fixture
def form(club, client):
    return OrderForm(client, form_path(club, "Ann", club.rows()[0]))


@pytest.mark.parametrize("text", [PLAIN, DOUBTFUL])
def test_the_text_box_prices_plain_words_and_a_click_goes_on_from_them(club, form, text):
    form.text = text
    assert form.click("") == text
    shown = " ".join(html.fromstring(form.draft["html"]).text_content().split())
    assert "auction 4 max 6" in shown
    assert "Cost: 6 of" in shown
    assert ("would need your yes" in shown) == (text == DOUBTFUL)
    assert form.click("fuel:coal") == "auction 4 max 6\nbuy 1 coal"
    assert (club.rows(Message), proposals(club)) == ([], {})


def test_a_click_on_one_plant_is_not_taken_for_a_number_of_cities(form):
    assert form.click("run:3") == "power plant 3"


@presses("pages/parts.html", "Yes, that is right", "No, drop it")
def test_doubtful_words_that_are_sent_wait_for_a_button(club, client):
    tab = Tab(client, form_path(club, "Ann", club.rows()[0]))
    for label, stands in (("No, drop it", []), ("Yes, that is right", ["auction 4 max 6"])):
        assert "to make it count" in tab.press("Send the orders", text=DOUBTFUL).words
        assert sheet(club) == []
        tab.press(label)
        assert (sheet(club), proposals(club)) == (stands, {})
        assert tab.page.forms[0].fields["text"].splitlines() == stands


@presses("pages/parts.html", "Reading %(number)s")
def test_the_players_page_confirms_only_the_proposal_that_it_showed(club, client):
    def page(name):
        return Tab(client, links.player_path(person(club, name)))

    club.reply("Ann", DOUBTFUL)
    old = page("Ann")
    assert "auction 4 max 6" in old.words
    assert "auction 4" not in page("Bob").words + Tab(client, links.game_path(club.rows()[0])).words
    club.reply("Ann", "build Halle and Leipzig or Kiel and Flensburg")
    assert "no longer open" in old.press("Yes, that is right").words
    assert sheet(club) == []
    second = proposals(club)["A"][1]
    page("Ann").press("Reading 2")
    assert sheet(club) == second
