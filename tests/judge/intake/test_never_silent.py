"""A person gets an answer, or is told that there will be no more. A program is not fed for ever."""

from itertools import product

import pytest

from pbem.judge.intake import caps
from pbem.store.post import Message
from tests.support.club import flat

LAST = "my last answer for a day"
BANNER = "CAUTION: This email came from outside.\nDo not click links.\nHello there,\n\n"
REMARKS = [f"Lovely weather, {a}{b}." for a, b in product("xyz", "klmnpq")]


def answers(club, name, send, texts):
    """For each text: None if it drew no mail, or else whether that mail says it is the last."""
    said = []
    for text in texts:
        count = len(club.mail(name))
        send(name, text)
        said.append(LAST in club.last(name) if len(club.mail(name)) > count else None)
    return said


def test_chat_is_answered_five_times_a_day_but_an_awaited_player_always(club):
    club.create()
    club.reply("Ann", "auction 4")
    assert answers(club, "Ann", club.reply, REMARKS[:6]) == [False] * 4 + [True, None]
    club.reply("Ann", "cancel")
    assert answers(club, "Ann", club.reply, REMARKS[6:8]) == [False, False]


def test_the_same_slip_is_refused_every_time_that_it_answers_a_report(club, monkeypatch):
    monkeypatch.setattr(caps, "ECHOES", 2)
    for game in ("One", "Two", "Three"):
        club.create(game)
    for report in club.mail("Ann"):
        club.reply("Ann", "auction 4 max 2", to=report)
        club.reply("Ann", "auction 4 max 2", to=report)
    texts = [flat(mail.text) for mail in club.mail("Ann")[3:]]
    assert ["could not accept" in text and LAST not in text for text in texts] == [True] * 6


@pytest.mark.parametrize(
    ("guard", "texts"),
    [("ECHOES", [f"Your ticket is {n}." for n in range(4)]), ("FRUITLESS", REMARKS[:4])],
)
def test_an_awaited_players_auto_responder_is_not_answered_for_ever(
    club, monkeypatch, guard, texts
):
    monkeypatch.setattr(caps, guard, 3)
    club.create()
    assert answers(club, "Ann", club.reply, texts) == [False, False, True, None]
    club.reply("Ann", texts[0], to=club.mail("Ann")[0])
    assert len(club.mail("Ann")) == 5
    club.reply("Ann", "auction 4")
    assert "You want plant 4" in club.last("Ann")


@pytest.mark.parametrize("text", ["help", "games", "join Test"])
def test_the_last_answer_to_mail_without_a_key_says_so(make_club, text):
    club = make_club(limits={"keyless_answers_a_sender": 2})
    assert answers(club, "Eve", club.write, [text] * 3) == [False, True, None]
    assert answers(club, "Eve", club.reply, ["games"]) == [False]


@pytest.mark.parametrize(
    ("text", "answer"),
    [("games", "“Test”"), ("help", "Sending orders"), ("join Test", "until you confirm")],
)
def test_a_newcomers_whole_message_is_read(club, text, answer):
    club.create(players=1, places=2)
    club.write("Eve", BANNER + text)
    assert answer.lower() in club.last("Eve").lower()


def test_a_mailbox_of_the_judges_own_welcomes_a_first_mail(make_club):
    club = make_club(judge={"own_mailbox": True}, limits={"keyless_answers_a_day": 2})
    for name in ("Eve", "Eve", "Fay", "Gus"):
        club.write(name, "Hi, my cousin told me about you.")
    assert [len(club.mail(name)) for name in ("Eve", "Fay", "Gus")] == [1, 1, 0]
    assert "Welcome!" in club.last("Eve")
    club.reply("Eve", "games")
    assert club.rows(Message)[-1].outcome == "obeyed"
    assert len(club.mail("Eve")) == 2


@pytest.mark.parametrize("own", [False, True])
def test_a_players_fresh_chat_is_answered_only_in_a_mailbox_of_the_judges_own(make_club, own):
    club = make_club(judge={"own_mailbox": own})
    club.create()
    club.write("Ann", "Dinner on Friday?")
    assert len(club.mail("Ann")) == 1 + own
    assert bool(club.rows(Message)[-1].game_id) == own
