import re
from dataclasses import replace
from pathlib import Path

from pbem.orders.language import limits, looks_like_order, read_message, translate

ROOT = Path(__file__).resolve().parents[3]
REFERENCE = (ROOT / "docs" / "orders.md").read_text("utf-8")


def is_good(line, maps):
    """The order is good on some map. A page names its own players, so those go unchecked."""
    games = [replace(vocabulary, players=()) for vocabulary in maps.values()]
    return looks_like_order(line) and any(not read_message([line], game).errors for game in games)


def table_rows(text):
    rows = [line.strip("| ").split(" | ") for line in text.splitlines() if line.startswith("| `")]
    assert rows
    return rows


def test_every_line_in_an_orders_block_is_a_good_order(maps):
    shown = [
        (page.name, line)
        for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
        for block in re.findall(r"```orders\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
        for line in block.splitlines()
        if line.strip()
    ]
    assert shown
    assert [(page, line) for page, line in shown if not is_good(line, maps)] == []


def test_every_order_in_the_reference_tables_is_good(maps):
    shown = [order for row in table_rows(REFERENCE) for order in re.findall("`(.*?)`", row[0])]
    assert [order for order in shown if not is_good(order, maps)] == []


def test_the_table_of_languages_shows_what_the_judge_writes():
    for row in table_rows(REFERENCE.partition("## Other languages")[2]):
        english, *others = (cell.strip("`") for cell in row)
        assert others == [translate(english, language) for language in ("de", "nl", "sv")]
        assert {translate(other, "en") for other in others} == {english}


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\| ([0-9]+) \|", REFERENCE.partition("## Limits")[2])
    assert list(map(int, stated)) == [
        v for name, v in vars(limits).items() if name.startswith("MAX")
    ]
