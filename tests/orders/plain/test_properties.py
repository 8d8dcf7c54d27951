"""Whatever is typed, the reader answers, and gives only lines that the exact language has."""

import random
import tomllib
from importlib.resources import files

import pytest

from pbem.languages import LANGUAGES
from pbem.orders.language import read_message
from pbem.orders.plain.message import MAX_PLAIN_LENGTH
from tests.orders.plain.positions import POSITIONS, read, readings, situation_named
from tests.orders.plain.test_cases import cases

MARKS = [
    *",.:;?!()+-=/#$@&→…'\"",
    "\n",
    "->",
    "👍",
    "0",
    "007",
    "99999",
    "1.5",
    "7a",
    "2c",
    "²",
    "İ",
    "\u200b",
]
SENTENCES = [case.values[1] for case in cases()]


def phrases(language):
    data = tomllib.loads((files("pbem.orders.plain") / f"words/{language}.toml").read_text("utf-8"))
    return [listed.split("|") for section in ("sure", "loose") for listed in data[section].values()]


def random_message(dice, words, vocabulary):
    """A heap of known words, or real messages cut up and put together."""

    def piece():
        kind = dice.random()
        if kind < 0.3:
            return str(dice.choice([dice.randint(0, 5), dice.randint(3, 30)]))
        if kind < 0.45:
            return dice.choice([*MARKS, *vocabulary.in_play[:8]])
        return dice.choice(dice.choice(words)).strip(" *\n")

    if dice.random() < 0.4:
        return " ".join(piece() for _ in range(dice.randint(1, 9)))
    parts = " ".join(dice.sample(SENTENCES, dice.randint(1, 2))).split(" ")
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(parts) + 1)
        parts[at : at + dice.randint(0, 1)] = [piece()]
    return " ".join(parts)


def check(seed, messages):
    dice = random.Random(seed)
    language = dice.choice(LANGUAGES)
    words = phrases(language)
    for _ in range(messages):
        position = dice.choice(list(POSITIONS))
        situation, vocabulary = situation_named(position)
        text = random_message(dice, words, vocabulary)
        proposed = dice.choice([(), (), (), [("pass",)], [("pass",), ("power max",)]])
        try:
            understood = read(text, position, language, proposed)
        except Exception as error:
            raise AssertionError(f"{position}: {text!r}") from error
        reading = understood.reading
        assert (
            bool(understood.options)
            == bool(understood.doubts)
            == (understood.outcome == "proposed")
        ), text
        assert len(understood.options) <= 2
        if understood.outcome in ("proposed", "chat"):
            assert not (reading.lines or reading.commands), text
        if understood.outcome == "refused":
            assert reading.errors or understood.refusal, text
        for option in understood.options if not proposed else ():
            again = read_message(option, vocabulary)
            assert option and not again.errors and not again.ignored, text
            assert not (again.lines and situation.refusal(again.lines)), text


@pytest.mark.parametrize("seed", range(4))
def test_any_heap_of_words_gets_one_of_the_four_outcomes(seed):
    check(seed, 250)


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_reader_gives_is_read_back_as_it_stands(language):
    for case in cases():
        position, text, *_ = case.values
        understood = read(text, position, language)
        orders = (*understood.reading.commands, *understood.reading.lines)
        shown = understood.options[0] if understood.options else [one.text for one in orders]
        if understood.in_plain_words and shown:
            again = read("\n".join(shown), position, language)
            assert (again.outcome, readings(again)) == ("accepted", readings(understood)[:1]), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_words_for_the_same_things(language):
    def tags(one):
        data = tomllib.loads((files("pbem.orders.plain") / f"words/{one}.toml").read_text("utf-8"))
        return {
            tag
            for part in ("sure", "loose")
            for key in data[part]
            for tag in key.split()
            if not tag.isdigit()
        }

    english_only = {"title", "priced", "no_raise", "than", "on", "by", "via"}
    assert tags(language) <= tags("en")
    assert tags("en") - tags(language) <= english_only


def test_plain_words_past_the_limit_are_never_accepted():
    talk = "\n".join(["Lorem ipsum dolor sit amet consectetur"] * (MAX_PLAIN_LENGTH // 30))
    assert read(f"Expanding into Essen.\n{talk}", "building").outcome == "proposed"
    assert read(f"build Essen\n{talk}", "building").outcome == "accepted"
