"""Four players, each writing and reading their own language, play a game to its end by mail."""

import re

import pytest

import engine
from pbem.judge.moderation import secrets
from pbem.reports import catalogues
from pbem.reports.i18n.words import words
from tests.reports.support import left_of
from tests.support.club import flat
from tests.support.machina import Machina
from tests.support.visitor import form_path, visitor

pytestmark = pytest.mark.long

LANGUAGE = {"Ann": "en", "Bob": "de", "Cat": "nl", "Dan": "sv"}
CHAT = {
    "en": ("Hi all, sorry for the delay!", "Pass my regards to Bob.\nCheers, Ann"),
    "de": ("Hallo zusammen, Kohle ist ja teuer geworden!", "Warte schon gespannt.\nViele Grüße"),
    "nl": ("Hoi allemaal, pas op voor Dan!", "Ik ben benieuwd hoe dit afloopt.\nGroetjes, Cat"),
    "sv": ("Hej allihop, vilken spännande runda!", "Slut på kaffe här hemma.\nHälsningar, Dan"),
}
RECEIPT = {
    "en": "Your orders for round 1 are in.",
    "de": "Deine Befehle für Runde 1 sind da.",
    "nl": "Je opdrachten voor ronde 1 zijn binnen.",
    "sv": "Dina order för runda 1 har kommit in.",
}
ENDING = {
    "en": "Thanks for playing.",
    "de": "Danke fürs Mitspielen.",
    "nl": "Bedankt voor het spelen.",
    "sv": "Tack för partiet.",
}


def english_phrases():
    """Every run of two or more words in the source's messages."""
    forms = [
        form
        for message in catalogues.extract()
        for form in (message.id if message.pluralizable else [message.id])
    ]
    pieces = {piece.strip(" .,:") for form in forms for piece in re.split(r"%\(\w+\)s", form)}
    return {piece for piece in pieces if re.search(r"\w{3} \w{3}", piece)}


def test_four_players_in_four_languages_play_to_the_end(club):
    club.create(players=4, map="germany", variants=["beginner"])
    assert "set language sv" in club.last("Dan")
    for name, language in LANGUAGE.items():
        club.reply(name, f"set language {language}")
    assert "auf Deutsch" in club.last("Bob")
    assert "in het Nederlands" in club.last("Cat")
    assert "på svenska" in club.last("Dan")

    while awaited := club.awaited():
        for name in awaited:
            hello, goodbye = CHAT[LANGUAGE[name]]
            orders = club.good_orders(name, style="brisk", language=LANGUAGE[name])
            club.reply(name, f"{hello}\n\n{orders}\n\n{goodbye}", tick=False)
        club.tick()
        assert len(club.mail("Ann")) < 200, "the game is stuck"

    shown = club.show()
    assert shown["phase"] == "over"
    assert engine.replay_record(club.moderate(secrets.export)).game.ranking == shown["ranking"]
    english = english_phrases()
    for name, language in LANGUAGE.items():
        letters = club.mail(name)[1:]
        text = flat(" ".join(letter.text for letter in letters))
        assert RECEIPT[language] in text
        assert ENDING[language] in text
        assert words(language).gettext("I could not accept your message.") not in text
        assert any(phrase in text for phrase in english) == (language == "en")
        assert [left for seed, one in enumerate(letters) if (left := left_of(one, seed))] == []


def test_newcomers_start_in_the_games_language_and_others_keep_theirs(club):
    club.create("Earlier", players=["Ann"], bots=1)
    club.create(players=["Ann", "Bob"], language="de")
    assert "Welcome to Power Grid (Germany)." in club.last("Ann")
    assert "Willkommen bei Funkenschlag (Deutschland)." in club.last("Bob")
    assert "setze Sprache en" in club.last("Bob")


def test_a_newcomer_who_joins_by_mail_is_answered_in_the_games_language(club):
    club.create(players=1, places=3, language="sv")
    club.write("Bob", "join Test")
    club.reply("Bob", re.search(r"confirm [A-Z0-9]{6,}", club.last("Bob"))[0])
    assert "Du har en plats i Test." in club.last("Bob")


def test_a_mistake_is_explained_in_the_players_language(club):
    game = club.create(language="nl")
    club.reply("Ann", "koop 2 hout")
    assert "\u2018koop 2 hout\u2019 Er is geen brandstof" in club.last("Ann")
    page = visitor(club).post(form_path(club, "Ann", game), data={"ticket": "stale", "text": "pas"})
    assert (page.status_code, "Dat is niet gelukt" in page.text) == (400, True)


def test_a_thread_keeps_the_games_language_whatever_its_players_read(make_club, tmp_path):
    with Machina(tmp_path) as forum:
        club = make_club(forums={"club": forum.section})
        forum.set_time(club.clock.moment)
        thread = forum.thread()
        club.create(thread=("club", thread), language="de")
        for name, language in (("Ann", "nl"), ("Bob", "sv")):
            club.reply(name, f"set language {language}")
        club.play_until(lambda shown: shown["round"] == 2)
        club.wait("10m")
        posts = [flat(post["text"]) for post in forum.posts(thread) if post["author"] == "judge"]
    assert "Ronde 2" in club.last("Ann")
    assert "Runde 2" in posts[-1]
    assert [post for post in posts if re.search("Round|Ronde|Runda", post)] == []
