"""Notices as a released program sends, words and catches them: as a code and its facts."""

import importlib

import pytest

from pbem.judge.model.game import LoadedGame, named_game
from pbem.reports.briefing import Reader
from pbem.reports.writer import Writer


def old(name):
    return importlib.import_module(f"pbem.{name}")


def test_a_notice_of_its_own_is_worded_and_sent(club):
    paragraph = old("reports.document").Paragraph
    old("reports.notices").notice("prize")(lambda w, facts: [paragraph(f"Win {facts['what']}!")])
    club.create()
    with club.judge.desk() as desk:
        game = LoadedGame.locked(desk, named_game(desk, "Test").id)
        old("judge.notices").to_seat(game, game.seats["A"], "prize", {"what": "tea"}, priority=1)
        old("judge.notices").announce(game, code="game-idle", facts={}, but=game.seats["A"])
    club.tick()
    assert "Win tea!" in club.last("Ann")
    assert "paused the game" in club.last("Bob")


def test_a_wording_takes_facts(club):
    blocks = old("reports.notices.commands").resigned(Writer(Reader(), club.clock()), {"game": "X"})
    assert [block.text for block in blocks] == ["You have left X."]


def test_a_refusal_has_its_code_and_facts_whoever_raised_it(club):
    declined = old("judge.refusal").Declined
    assert (declined("no-seat", a=1).code, declined("no-seat", a=1).facts) == ("no-seat", {"a": 1})
    club.create()
    with club.judge.desk() as desk, pytest.raises(declined) as raised:
        game = old("judge.sitting").Sitting.locked(desk, named_game(desk, "Test").id)
        old("judge.seating").join(game, game.person(game.seats["A"]))
    assert (raised.value.code, raised.value.facts) == ("seated-already", {"game": "Test"})
