import importlib
import typing
from datetime import datetime, timedelta

import pytest

from pbem.judge.time.extensions import absence_of
from pbem.orders.language import (
    AddAddress,
    Away,
    Back,
    Bid,
    Cancel,
    Check,
    Confirm,
    Day,
    Extend,
    ForGame,
    Games,
    Help,
    History,
    Join,
    Link,
    Map,
    Page,
    Pick,
    Resign,
    Say,
    Set,
    Start,
    Status,
    Stop,
    Tell,
    Wait,
    looks_like_order,
    read_message,
)

SPELLINGS = [
    (Help(), "help | Help! | help? | help please | Hilfe | hjälp | help refuelling"),
    (Help("auction"), "help auction | help with bidding"),
    (Status(), "status | Status?"),
    (Map(), "map | Karte"),
    (History(), "history"),
    (Check(), "check"),
    (Cancel(), "cancel | cancel my orders"),
    (Wait(), "wait"),
    (Games(), "games"),
    (Resign(), "resign"),
    (Stop(), "STOP | unsubscribe"),
    (Start(), "start"),
    (Page(), "page"),
    (Say("hi to Bob"), "say: hi to Bob"),
    (Say("Good luck; pass; bid 20, please!"), "say Good luck; pass; bid 20, please!"),
    (Say("👩\u200d🔧"), "say 👩\u200d🔧"),
    (
        Tell("Ann", "be quick; pass"),
        "tell Ann be quick; pass | tell ann: be quick; pass | tell @Ann, be quick; pass",
    ),
    (Tell("Ann Berg", "hi"), "tell Ann Berg hi"),
    (Tell("Bob Stone", "so sorry"), "tell Bob so sorry"),
    (Tell("Jörg", "hallo"), "flüstere Joerg hallo"),
    (
        Extend(86400),
        "extend 24h | extend 1d | extend by 24 hours | extend a day | verlängere um einen Tag | "
        "verleng 24 uur | förläng ett dygn",
    ),
    (Extend(129600), "extend 1d12h | extend 1 day and 12 hours"),
    (
        Away(Day(3, 1), Day(9, 1)),
        "away 3 Jan to 9 Jan | away Jan 3 - Jan 9 | away 3–9 January | away Jan 3-9 | "
        "away from the 3rd of January until Sat 9th Jan. | abwesend vom 3.1. bis 9.1. | "
        "abwesend 3.-9.1. | abwesend 3. bis 9. Januar | afwezig 3 t/m 9 januari | "
        "bortrest 3 jan till och med 9 jan",
    ),
    (Away(Day(13, 1), Day(20, 1)), "away 13/01 to 20/01 | away 1/13-1/20"),
    (
        Away(Day(3, 1, 2027), Day(9, 1, 2027)),
        "away 2027-01-03 to 2027-01-09 | away 3.1.27 - 9.1.2027 | away Jan 3, 2027 to Jan 9, 2027",
    ),
    (Away(None, Day(9, 1)), "away until 9 Jan"),
    (Away(Day(9, 1), Day(9, 1)), "away 9 Jan"),
    (Back(), "away off"),
    (
        Set("language", "de"),
        "set language de | Set language to German | Sprache Deutsch | language: de",
    ),
    (Set("timezone", "America/New_York"), "set timezone America/New_York | set time zone new york"),
    (Set("power", "max"), "set power max"),
    (Set("ask", "never"), "set ask never"),
    (Set("power", None), "set power off | unset power"),
    (Set("ask", None), "set ask always | set ask off"),
    (Set("timezone", None), "set timezone default"),
    (Join("tuesday-2"), "join tuesday-2 | *join tuesday-2*"),
    (Join("Winter Cup", "Ann Lee"), "join Winter Cup as Ann Lee"),
    (Confirm(), "confirm | Confirm."),
    (Confirm("A7k_2Q-"), "confirm A7k_2Q- | Confirm: A7k_2Q-."),
    (
        AddAddress("a_b+c@example.org"),
        "add address a_b+c@example.org | add address <a_b+c@example.org>. | "
        "add address a_b+c@example.org<mailto:a_b+c@example.org>",
    ),
    (Link(), "link"),
    (Link("QWERTZ"), "link QWERTZ"),
    (ForGame("tuesday"), "game tuesday"),
    (Pick("north-west"), "pick north-west | Pick the North West | pick northw"),
]


@pytest.mark.parametrize(("meaning", "spellings"), SPELLINGS, ids=[s[:24] for _, s in SPELLINGS])
def test_every_spelling_of_a_command_reads_the_same(meaning, spellings, germany):
    for text in spellings.split(" | "):
        reading = read_message([text], germany)
        assert (reading.commands, reading.lines, reading.errors) == ((meaning,), (), ()), text
        assert looks_like_order(text), text


def test_talk_runs_to_the_end_of_its_line():
    reading = read_message("bid 20; say sorry; pass")
    assert (reading.lines, reading.commands) == ((Bid(20),), (Say("sorry; pass"),))


def test_check_may_follow_a_greeting():
    reading = read_message("Hello judge\ncheck\nbid 20")
    assert reading.check
    assert not reading.errors


@pytest.mark.parametrize(
    ("text", "today", "first", "last"),
    [
        ("away 3 Jan to 9 Jan", "2026-12-25", "2027-01-03", "2027-01-09"),
        ("away 3 Jan to 9 Jan", "2027-01-05", "2027-01-03", "2027-01-09"),
        ("away 28 Dec to 2 Jan", "2026-12-25", "2026-12-28", "2027-01-02"),
        ("away 28 Dec to 2 Jan", "2027-01-01", "2026-12-28", "2027-01-02"),
        ("away until 2 Jan", "2026-12-25", "2026-12-25", "2027-01-02"),
        ("away 29 Feb to 3 Mar", "2027-12-01", "2028-02-29", "2028-03-03"),
        ("away 28 Dec 2026 to 2 Jan", "2026-12-25", "2026-12-28", "2027-01-02"),
    ],
)
def test_an_absence_without_years_is_the_next_or_the_running_one(text, today, first, last):
    (away,) = read_message(text).commands
    now = datetime.fromisoformat(f"{today}T00:00Z")
    span = absence_of(away, "UTC", now)
    assert str(span.start.date()) == max(first, today)
    assert str(span.end.date() - timedelta(days=1)) == last


@pytest.mark.parametrize(
    "module, base, union", [("commands", "Command", "AnyCommand"), ("lines", "Line", "AnyLine")]
)
def test_the_unions_that_make_matches_exhaustive_hold_every_class(module, base, union):
    names = vars(importlib.import_module(f"pbem.orders.language.{module}"))
    kinds = {
        one for one in names.values() if isinstance(one, type) and issubclass(one, names[base])
    }
    assert kinds - {names[base], names.get("Bare")} == set(typing.get_args(names[union]))
