"""Plain words in the form's text box, and the buttons that answer a proposal."""

import pytest
from lxml import html

from pbem.judge import links
from pbem.store.post import Message
from tests.support.plain_words import DOUBTFUL, OTHER, PLAIN, proposals, sheet
from tests.support.visitor import OrderForm, form_path, page_of, person, visitor, words


@pytest.fixture
def client(club):
    club.create()
    return visitor(club)


@pytest.fixture
def form(club, client):
    return OrderForm(client, form_path(club, "Ann", club.rows()[0]))


def press(client, response, label):
    (button,) = page_of(response).xpath("//button[normalize-space()=$label]", label=label)
    (form,) = button.iterancestors("form")
    data = {**form.fields, button.get("name"): button.get("value")}
    return client.post(form.action, data=data, follow_redirects=True)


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


@pytest.mark.parametrize(
    ("label", "stands"), [("Yes, that is right", ["auction 4 max 6"]), ("No, drop it", [])]
)
def test_doubtful_words_that_are_sent_wait_for_a_button(club, client, form, label, stands):
    response = form.send(DOUBTFUL)
    assert ("to make it count" in words(response), sheet(club)) == (True, [])
    after = press(client, response, label)
    assert (sheet(club), proposals(club)) == (stands, {})
    assert page_of(after).forms[0].fields["text"].splitlines() == stands


def test_the_players_page_confirms_only_the_proposal_that_it_showed(club, client):
    def page(name):
        return client.get(links.player_path(person(club, name)))

    club.reply("Ann", DOUBTFUL)
    old = page("Ann")
    assert "auction 4 max 6" in words(old)
    assert "auction 4" not in words(page("Bob"))
    assert "auction 4" not in words(client.get(links.game_path(club.rows()[0])))
    club.reply("Ann", OTHER)
    assert "no longer open" in words(press(client, old, "Yes, that is right"))
    assert sheet(club) == []
    press(client, page("Ann"), "Yes, that is right")
    assert sheet(club) == ["auction 5 max 7"]
