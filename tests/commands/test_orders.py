import json

import pytest
from click.testing import CliRunner

import engine
from pbem.cli import pbem


@pytest.fixture
def record(tmp_path):
    setup = engine.deal("original", "germany", 3, "seed", turn_order="ABC")
    file = tmp_path / "game.json"
    file.write_text(json.dumps(engine.export_record(setup, [engine.Open("A", "4", 4)])))
    return str(file)


def read(record, moves, text, *flags):
    return CliRunner().invoke(pbem, ["orders", "read", record, "--moves", str(moves), *flags], text)


@pytest.mark.parametrize(
    ("moves", "text", "outcome", "lines"),
    [
        (0, "Ich nehme die 5, höchstens 9", "accepted", ["auction 5 max 9"]),
        (1, "6", "accepted", ["bid 6"]),
        (1, "6, I guess", "proposed", ["bid 6"]),
        (1, "bid 3", "refused", []),
        (0, "no plant for me", "refused", []),
        (0, "Good luck everyone!", "chat", []),
        (0, "", "chat", []),
    ],
)
def test_it_reads_the_answer_of_the_player_who_is_to_decide(record, moves, text, outcome, lines):
    assert json.loads(read(record, moves, text, "--json").stdout) == {
        "outcome": outcome,
        "lines": lines,
    }


def test_without_json_it_says_why(record):
    assert "I guess" in read(record, 1, "6, I guess").stdout


def test_more_moves_than_the_record_has_are_refused(record):
    result = read(record, 2, "6")
    assert (result.exit_code, "has only 1 moves" in result.stderr) == (1, True)
