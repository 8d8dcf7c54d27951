"""Component tables as a spreadsheet hands them back."""

import csv
import io

import pytest

from engine import standard_components, tables_in, to_rows
from pbem.errors import UserError
from pbem.files.components import applied, as_csv, read_file


def exported(components, table):
    return as_csv(components, table).decode("utf-8-sig")


def load(base, edition, *texts):
    files = [table for text in texts for table in read_file("box.csv", text.encode())]
    return applied(base, edition, files)


def written(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def sorted_rows(text):
    header, *rows = text.splitlines()
    return "\n".join([header, *sorted(rows, reverse=True)])


def in_one_column(text):
    return written([[line] for line in text.splitlines()], delimiter=";")


def in_one_quoted_column(text):
    return written([[line] for line in text.splitlines()], quoting=csv.QUOTE_ALL)


def in_one_column_beside_notes(text):
    rows = [[line, "" if n % 5 else "ok, seen"] for n, line in enumerate(text.splitlines(), 1)]
    return written([["Meine Karten", ""], ["", "Mai"], *rows, ["", "Ende"]], delimiter=";")


def under_a_title_that_lists_the_columns(text):
    rows = list(csv.reader(text.splitlines()))
    return written([[", ".join(rows[0][:2]), "", ""], *rows], delimiter=";")


@pytest.mark.parametrize(
    "saved",
    [
        str.upper,
        str.lower,
        sorted_rows,
        in_one_column,
        in_one_quoted_column,
        in_one_column_beside_notes,
        under_a_title_that_lists_the_columns,
    ],
    ids=lambda saved: saved.__name__,
)
@pytest.mark.parametrize(("edition", "map_"), [("deluxe", "europe"), ("card", None)])
def test_a_table_that_was_only_saved_again_changes_nothing(edition, map_, saved):
    standard = standard_components(edition, map_)
    texts = [saved(exported(standard, table)) for table in tables_in(standard)]
    assert load(standard, edition, *texts) == standard


def test_a_correction_and_a_fault_are_found_in_rows_that_stayed_in_one_column():
    standard = standard_components("original")
    text = exported(standard, "links")
    right, wrong = (text.replace("Aachen,Köln,7", f"Aachen,Köln,{cost}") for cost in (8, "x"))
    links = load(standard, "original", in_one_column_beside_notes(right)).links
    assert set(links) - set(standard.links) == {("Aachen", "Köln", 8, "")}
    with pytest.raises(UserError, match="row 5: cost must be a whole number"):
        load(standard, "original", in_one_column_beside_notes(wrong))


def test_a_name_in_mixed_case_is_a_correction():
    standard = standard_components("original")
    own = load(standard, "original", exported(standard, "cities").replace("Kiel", "KieL"))
    assert ("Flensburg", "KieL", 4, "") in own.links


def test_the_house_table_loaded_over_a_corrected_one_is_a_house_table_again():
    standard = standard_components("card")
    text = exported(standard, "plants")
    own = load(standard, "card", text.replace("1,coal,2,4", "1,coal,2,3"))
    assert own.house == ("fuel-cards", "demolition")
    assert load(own, "card", sorted_rows(text)).house == standard.house


def test_marks_may_be_typed_as_the_cards_print_them():
    standard = standard_components("card")
    text = exported(standard, "fuel-cards").replace("coal,2", "coal,1", 1)
    expected = to_rows(load(standard, "card", text), "fuel-cards")
    printed = {"from 2 players": "2-6", "from 4 players": "4 – 6", "from 5 players": "5-6"}
    for ours, theirs in (printed | {"plus-plus": "'++", "plus": "+"}).items():
        text = text.replace(ours, theirs)
    assert to_rows(load(standard, "card", text), "fuel-cards") == expected


@pytest.mark.parametrize("lost", ["?", "\ufffd"])
def test_a_name_that_lost_a_letter_in_saving_is_refused(lost):
    standard = standard_components("deluxe", "europe")
    texts = [exported(standard, table).replace("ø", lost) for table in ("cities", "links")]
    row = [city.name for city in standard.cities].index("København") + 2
    with pytest.raises(UserError, match=f'row {row}: "K.benhavn" has lost a letter'):
        load(standard, "deluxe", *texts)


def with_kiel_named(name):
    standard = standard_components("original")
    texts = [
        exported(standard, table).replace("Kiel", f'"{name}"') for table in ("cities", "links")
    ]
    return load(standard, "original", *texts)


@pytest.mark.parametrize("name", ["Łódź", "Kiel (Förde)", "Kiel/Laboe", "St. Peter and Ording"])
def test_a_city_may_have_any_name_that_orders_can_hold(name):
    assert ("Flensburg", name, 4, "") in with_kiel_named(name).links


@pytest.mark.parametrize("name", ["Kiel, Förde", "Kiel; Laboe", "12", "Nothing", "Ham-burg"])
def test_a_city_that_no_order_could_name_is_refused(name):
    with pytest.raises(UserError, match=r"box.csv: row \d+: orders cannot name"):
        with_kiel_named(name)
