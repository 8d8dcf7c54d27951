import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.files.spreadsheet import (
    MAX_BYTES,
    SpreadsheetError,
    find_header,
    headings,
    number,
    read_lines,
    rows_below,
    whole_number,
    write_csv,
)

COLUMNS = {"city": ("town",), "cost": ("price",)}
CLEAN = "city,cost\nKöln,3\nDüsseldorf,2\n"


def read_rows(data, columns, required=()):
    lines = read_lines(data, lambda line: len(headings(line, columns)) ** 2)
    return rows_below(lines, find_header(lines, columns, required), columns)


def cells(data):
    return [dict(row.cells) for row in read_rows(data, COLUMNS, COLUMNS)]


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode(),
        CLEAN.replace(",", "\t").encode("utf-16"),
        ("sep=;\n" + CLEAN.replace(",", ";")).encode(),
        CLEAN.replace("ö", "o\u0308").encode(),
        "Links, as on the box;;\n;;\n;PRICE (Elektro);Town\n;3;Köln\n;;\n;2;Düsseldorf\n".encode(),
        ' City , note, Cost\n "Köln" ,"a, b", 3\nDüsseldorf\xa0,,2,,'.encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert cells(data) == [{"city": "Köln", "cost": "3"}, {"city": "Düsseldorf", "cost": "2"}]


def test_rows_are_numbered_as_the_spreadsheet_shows_them():
    data = b'Title\n\ncity,cost\n"Two\nlines",1\n\nEssen,2\n'
    assert [row.number for row in read_rows(data, COLUMNS)] == [4, 6]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"PK\x03\x04\x14\x00", "workbook .* save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"city,cost\n" + b"x" * MAX_BYTES, "larger than the limit"),
        (b"city,cost\n" + b"a,1\n" * 10_001, "10,000 rows"),
        (b"a,b\n1,2\n", "no row names the columns"),
        (b"Title\ncity,size\nEssen,2\n", "row 2: the header has no column 'cost'"),
        (b"city,town,cost\n", "'city' and 'town' both mean"),
        (b'city,cost\nEssen,1\n"Kiel,2\nUlm,3\n', "row 3: a quotation mark is never closed"),
        (b"city,cost\nEssen,1,5\n", "row 2: it has more cells than the header"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(SpreadsheetError, match=cause):
        cells(data)


def test_numbers_may_have_a_decimal_point_or_comma():
    assert [whole_number(text) for text in ("3", "03", "3.0", "3,00", "+3")] == [3] * 5
    assert number("−50,94") == -50.94


@pytest.mark.parametrize("text", ["3.5", "three", "", "nan", "1e999", "1.000", "1_0"])
def test_what_is_not_plainly_a_whole_number_is_refused(text):
    with pytest.raises(ValueError):
        whole_number(text)


@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_written_cell_is_a_formula_whichever_delimiter_is_expected(delimiter):
    names = ["=1+1", "+1", "-2", "@SUM(A1)", " =1", "Ann;=1+1", "Ann,=1", "Ann\t@x", 'A;"=1"']
    text = write_csv(["cost", "city"], [(1, name) for name in names]).decode("utf-8-sig")
    for row in csv.reader(io.StringIO(text), delimiter=delimiter):
        assert not any(cell.strip().startswith(tuple("=+-@")) for cell in row)


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.text("ab Ö'\"=+-@,;|", min_size=1).map(lambda text: " ".join(text.split())))
def test_what_is_written_reads_back_the_same(name):
    assert cells(write_csv(list(COLUMNS), [(name, -3)])) == [{"city": name, "cost": "-3"}]
