import json
from pathlib import Path

import pytest

from pbem.orders.language import is_copied_example, looks_like_order, read_message, write
from tests.support.needs import shared

CHAT = Path(__file__).with_name("chat.txt").read_text("utf-8").splitlines()[1:]
SAFE_STARTS = [
    ">",
    "> >",
    "|",
    '"',
    "'",
    "“",
    "„",
    "«",
    "- “",
    "e.g.\u00a0",
    "z. B. ",
    "bijv. ",
    "t.ex. ",
    "Example: ",
]


def test_chat_in_four_languages_does_not_look_like_an_order():
    assert [line for line in CHAT if looks_like_order(line)] == []


def test_chat_is_listed_as_ignored_on_every_map(maps):
    for vocabulary in maps.values():
        reading = read_message(CHAT, vocabulary)
        assert (reading.lines, reading.commands, reading.errors) == ((), (), ())
        assert list(reading.ignored) == CHAT


@pytest.mark.parametrize("start", SAFE_STARTS)
def test_a_quotation_or_an_example_is_never_an_order(start, germany):
    for order in ("pass", "buy 2 coal; build Essen", "biuld Essen", "say hello"):
        assert not looks_like_order(start + order)
        assert len(read_message([start + order], germany).ignored) == 1


def test_the_orders_in_the_sample_mails_are_good(germany):
    expected = json.loads(shared("mail/replies/expected.json").read_text("utf-8"))
    for line in {line for mail in expected.values() for line in mail["lines"]}:
        assert looks_like_order(line), line
        assert len(read_message([line], germany).lines) == 1, line


@pytest.mark.parametrize("start", SAFE_STARTS)
def test_an_example_that_was_copied_is_told_from_a_quoted_mail(start):
    assert is_copied_example(f"{start}buy 2 coal") == (start[0] not in ">|")
    assert not is_copied_example(f"{start}what a game")


@pytest.mark.parametrize(
    "chat", ["Berlin", "Bob, Berlin", "If only I had more money!", "If Essen goes, so be it.", "Or"]
)
def test_chat_beside_an_order_refuses_nothing(chat, germany):
    reading = read_message(["refuel", chat], germany)
    assert (len(reading.lines), reading.errors, reading.ignored) == (1, (), (chat,))


@pytest.mark.parametrize("first", ["Check:", "check?", "check,", "Check this", "Nur prüfen:"])
def test_a_trial_run_is_one_however_it_is_headed(first, germany):
    assert read_message([first, "buy 2 coal"], germany).check


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("build Essen, else Köln", ["build Essen or Köln"]),
        ("baue Essen sonst Nür", ["build Essen or Nürnberg"]),
        ("build Essen or else Köln else pass", ["build Essen or Köln", "else pass"]),
    ],
)
def test_a_fallback_may_follow_an_else(text, meant, germany):
    assert [write(line) for line in read_message(text, germany).lines] == meant
