import pytest
from lxml import html

from pbem.judge.games.creation import SeatHolder
from pbem.judge.moderation.course import roll_back
from pbem.judge.moderation.seats import replace_player
from pbem.store.post import Message
from tests.support.visitor import OrderForm, form_path, page_of, visitor, words


@pytest.fixture
def tab(club):
    """`tab(name)` opens a player's form for the club's first game."""
    client = visitor(club)
    return lambda name: OrderForm(client, form_path(club, name, club.rows()[0]))


def test_the_form_gives_the_same_receipt_as_mail(club, tab):
    club.create(players=3)
    sheet = "auction 4 max 9\nrefuel\nbuild cheapest 1"
    assert "Your orders for round 1 are in." in words(tab("Ann").send(sheet))
    club.tick()
    assert "Your orders for round 1 are in." in club.last("Ann")
    club.reply("Bob", sheet)
    by_form, by_mail = (message.answer["receipt"] for message in club.rows(Message))
    for part in ("understood", "asks", "open_phases"):
        assert by_form[part] == by_mail[part]
    assert club.awaited() == ["Cat"]


def test_clicks_are_written_and_priced_in_the_players_language_and_store_nothing(club, tab):
    club.create()
    club.reply("Ann", "set language de")
    form = tab("Ann")
    assert form.click("plant:4", "limit:4:9", "fuel:coal", "fuel:coal").endswith("kaufe 2 Kohle")
    total = html.fromstring(form.draft["html"]).xpath("//*[@data-part='total']")
    assert "11" in total[0].text_content().split()  # 9, and two coal at 1
    assert form.draft["chosen"] == ["fuel:coal", "plant:4"]
    assert len(club.rows(Message)) == 1
    assert club.awaited() == ["Ann", "Bob"]


def test_a_click_leaves_a_text_with_a_mistake_alone_and_names_the_mistake(club, tab):
    club.create()
    form = tab("Ann")
    form.text = "build Atlantis"
    assert form.click("plant:4") == "build Atlantis"
    assert "Atlantis" in form.draft["html"]


def test_without_a_script_orders_can_be_tried_out(club, tab):
    club.create()
    response = tab("Ann").send("auction 4 max 9", check="")
    assert "Not sent yet" in words(response)
    assert page_of(response).forms[0].fields["text"] == "auction 4 max 9"
    assert club.rows(Message) == []


def test_refused_orders_come_back_to_be_mended(club, tab):
    club.create()
    response = tab("Ann").send("auction 44\nrefuel")
    assert "I could not accept your message." in words(response)
    assert page_of(response).forms[0].fields["text"] == "auction 44\nrefuel"


def test_a_double_click_sends_once_but_going_back_to_earlier_orders_counts(club, tab):
    club.create()
    form = tab("Ann")
    form.send("auction 4")
    assert "are in" in words(form.send("auction 4"))
    assert len(club.rows(Message)) == 1
    form.send("auction 5")
    form.send("auction 4")
    assert tab("Ann").text == "auction 4 max 4"


def test_standing_orders_can_be_withdrawn(club, tab):
    club.create()
    tab("Ann").send("auction 4")
    tab("Ann").send(cancel="")
    assert club.awaited() == ["Ann", "Bob"]
    assert tab("Ann").text == ""


def test_a_stale_tab_answers_no_newer_question(club, tab):
    club.create()
    stale = tab("Ann")
    club.play_until(lambda shown: shown["round"] == 2)
    stale.text = "pass"
    stale.click("")
    assert "has moved on" in stale.draft["html"]
    assert "so nothing was stored" in words(stale.send())
    assert "Ann" in club.awaited()

    stale = tab("Ann")
    club.moderate(roll_back, 2, "auction")
    stale.send("pass")
    assert "Ann" in club.awaited()


def test_a_running_auction_is_answered_by_clicks(club, tab):
    club.create()
    tab("Ann").send("auction 4 max 5 then ask")
    assert "What happened" in words(tab("Bob").send("auction 4 max 10"))
    form = tab("Ann")
    assert "Stay in for plant 4" in words(form.response)
    assert form.click("only:pass") == "pass"
    assert form.click("plant:4", "limit:4:20") == "bid max 20"
    form.send()
    assert club.show()["players"]["A"]["plants"] == [4]


def test_the_trust_is_placed_by_clicks(club, tab):
    club.create(edition="deluxe")
    (name,) = club.awaited()
    form = tab(name)
    city = page_of(form.response).xpath("//*[@data-clicks='city']//*/@data-city")[0]
    assert form.click(f"city:{city}") == f"place {city}"
    form.send()
    assert club.show()["trust"]["cities"] == 1


def test_a_form_is_only_for_the_holder_of_its_seat(club, tab):
    game = club.create()
    club.create("Other", players=["Cat", "Dan"])
    ann, bob = tab("Ann"), tab("Bob")
    assert ann.client.get(form_path(club, "Cat", game)).status_code == 404
    bob.send("auction 4 max 33")
    assert ann.client.get(f"{ann.path}?sent={club.rows(Message)[0].id}").status_code == 404
    assert "max 33" not in tab("Ann").response.text
    assert ann.send("auction 4", ticket=bob.ticket).status_code == 400

    newcomer = SeatHolder("Eve", "eve@example.org")
    club.moderate(replace_player, lambda sitting: sitting.seats["A"], newcomer)
    assert ann.send("auction 4").status_code == 404


def test_bad_input_is_refused(club, tab):
    club.create()
    form = tab("Ann")
    for click in (
        "plant:99",
        "limit:4:x",
        "city:Atlantis",
        "fuel:gas",
        "card:coal:1",
        "only:",
        ":",
    ):
        data = {"ticket": form.ticket, "text": "auction 4", "click": click}
        assert form.client.post(f"{form.path}/draft", data=data).status_code == 400, click
    assert form.send("x" * 20_001).status_code == 413
    assert form.send("auction\x00 4").status_code == 200
    for query in ("sent=x", "sent=99", "sent=" + "9" * 30):
        assert form.client.get(f"{form.path}?{query}").status_code == 404
