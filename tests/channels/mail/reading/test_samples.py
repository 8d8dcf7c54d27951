import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from pbem.cli import pbem
from tests.channels.mail.support import QUOTED, mail, orders, read

REPLIES = Path(__file__).with_name("replies")
EXPECTED = json.loads((REPLIES / "expected.json").read_text(encoding="utf-8"))


def run(*arguments, raw=None):
    return CliRunner().invoke(pbem, ["mail", "read", *map(str, arguments)], input=raw)


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_reads_as_expected(name):
    assert json.loads(run(REPLIES / name, "--json").stdout) == EXPECTED[name]


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_with_orders_raises_no_doubts(name):
    assert not (EXPECTED[name]["lines"] and read((REPLIES / name).read_bytes()).unclear)


@pytest.mark.parametrize("kept", ["plain", "html"])
def test_either_version_of_a_sample_is_enough(kept):
    dropped = b"text/html" if kept == "plain" else b"text/plain"
    both = [name for name in EXPECTED if b"text/html" in (REPLIES / name).read_bytes()]
    both = [name for name in both if b"text/plain" in (REPLIES / name).read_bytes()]
    assert len(both) > 10
    for name in both:
        raw = (REPLIES / name).read_bytes().replace(dropped, b"image/png")
        assert orders(raw) == EXPECTED[name]["lines"], name


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("bid 20\nEnd.\npass", ["bid 20"]),
        ("bid 20; end\npass", ["bid 20; end"]),
        ("biuld Essen\nend\npass", ["biuld Essen"]),
        ("say the end\npass", ["say the end", "pass"]),
    ],
)
def test_reading_stops_at_end(text, lines):
    assert json.loads(run("-", "--json", raw=mail(f"{text}\n\n{QUOTED}")).stdout)["lines"] == lines


def test_without_json_unclear_lines_are_named():
    result = run("-", raw=mail("bid 20\n\nKind regards\nAnn\n\nbuy 2 coal"))
    assert result.stdout.splitlines()[2:] == ["order: bid 20", "unclear: buy 2 coal"]


def test_a_mail_past_a_limit_is_an_error_with_its_cause():
    result = run("-", "--json", raw=mail("hello\n" * 30_000))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "too many lines" in result.stderr
