"""CSV as spreadsheets really save it, and CSV that is safe to open in one."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from pbem.decoding import Decoded, decode
from pbem.errors import UserError

MAX_BYTES = 1_000_000
MAX_ROWS = 10_000
DELIMITERS = ",;\t|"

_SEARCHED_ROWS = 40  # for the header, and for the delimiter
_WORKBOOKS = {b"PK\x03\x04": ".xlsx, .ods or .numbers", b"\xd0\xcf\x11\xe0": ".xls"}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u200e\u200f\x1a"))
# A spreadsheet that expects another delimiter starts a cell after any of these, quoted or not.
_FORMULA = r"""['"\s]*[=+\-@＝＋－＠]"""
_CELL_START = r"(^|[,;\t\r\n])"


class SpreadsheetError(UserError):
    """A file that cannot be read, with the row and column at fault where there is one."""

    def __init__(self, cause: str, row: int | None = None, column: str | None = None) -> None:
        place = [f"row {row}"] * bool(row) + [f"column {column!r}"] * bool(column)
        super().__init__(f"{', '.join(place)}: {cause}" if place else cause)
        self.cause, self.row, self.column = cause, row, column


@dataclass(frozen=True)
class CsvLine:
    number: int  # as the spreadsheet shows it
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Row:
    number: int
    cells: Mapping[str, str]  # by the columns' proper names

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


Columns = Mapping[str, Sequence[str]]  # proper name -> other names for it


def read_text(data: bytes, encoding: str | None = None) -> Decoded:
    """The text of a file from a spreadsheet or an editor, without invisible characters."""
    if len(data) > MAX_BYTES:
        raise SpreadsheetError(f"the file is larger than the limit of {MAX_BYTES:,} bytes")
    for magic, kinds in _WORKBOOKS.items():
        if data.startswith(magic):
            raise SpreadsheetError(f"this is a workbook ({kinds}): save it as CSV and use that")
    text, used = decode(data, encoding)
    if re.search("^%PDF|[\0\ud800-\udfff]", text):
        raise SpreadsheetError("this is not a text file, or it is damaged: save it as UTF-8 text")
    return Decoded(unicodedata.normalize("NFC", text.translate(_INVISIBLE)), used)


def read_lines(data: bytes, fitness: Callable[[CsvLine], int]) -> list[CsvLine]:
    """The rows that are not empty, split at the delimiter that gives the fittest of them."""
    text = read_text(data).text
    stated = re.match(r"""\s*?["']?sep=(.)["']?[,;\t]*(?:\r\n|\r|\n)""", text, re.IGNORECASE)
    if stated and stated[1] in DELIMITERS:
        text, delimiter = text[stated.end() :], stated[1]
    else:
        delimiter = max(DELIMITERS, key=lambda mark: _fitness(text, mark, fitness))
    lines = list(islice(_split(text, delimiter), MAX_ROWS + 1))
    if len(lines) > MAX_ROWS:
        raise SpreadsheetError(f"the file has more than the limit of {MAX_ROWS:,} rows")
    if not lines:
        raise SpreadsheetError("the file is empty")
    return lines


def _fitness(text: str, delimiter: str, fitness: Callable[[CsvLine], int]) -> int:
    total = 0
    try:
        for line in islice(_split(text, delimiter), _SEARCHED_ROWS):
            total += fitness(line)
    except SpreadsheetError:
        pass  # reported later, should this be the best delimiter all the same
    return total


def _split(text: str, delimiter: str) -> Iterable[CsvLine]:
    # The last row is a sentinel: a quotation mark that is never closed swallows it.
    source = io.StringIO(text + "\n\x1f", newline="")
    number = 0
    try:
        for number, row in enumerate(
            csv.reader(source, delimiter=delimiter, skipinitialspace=True), 1
        ):
            if row == ["\x1f"]:
                return
            if row and row[-1].endswith("\x1f"):
                raise SpreadsheetError("a quotation mark is never closed", number)
            cells = tuple(" ".join(_unguard(cell).split()) for cell in row)
            if any(cells):
                yield CsvLine(number, cells)
    except csv.Error:
        raise SpreadsheetError("a cell is too long: is a quotation open?", number + 1) from None


def unpacked(line: CsvLine) -> CsvLine:
    """The first cell as a row: a spreadsheet that expects semicolons leaves our rows in it."""
    try:
        return CsvLine(line.number, next((row.cells for row in _split(line.cells[0], ",")), ()))
    except SpreadsheetError:
        return line


def fold(heading: str) -> str:
    """A heading without case, accents, spaces, signs or a remark in brackets."""
    bare = unicodedata.normalize("NFKD", re.sub(r"(?<=.)\([^()]*\)", "", heading).casefold())
    return "".join(filter(str.isalnum, bare))


def headings(line: CsvLine, columns: Columns) -> dict[int, str]:
    """The cells of a line that name a column: position -> proper name."""
    known = {fold(other): name for name, others in columns.items() for other in others}
    known |= {fold(name): name for name in columns}
    folded = map(fold, line.cells)
    return {at: known[heading] for at, heading in enumerate(folded) if heading in known}


def find_header(
    lines: Sequence[CsvLine], columns: Columns, required: Iterable[str] = ()
) -> CsvLine:
    header = max(lines[:_SEARCHED_ROWS], key=lambda line: len({*headings(line, columns).values()}))
    found = headings(header, columns).values()
    if not found:
        raise SpreadsheetError(f"no row names the columns ({', '.join(columns)})")
    for name in required:
        if name not in found:
            raise SpreadsheetError(f"the header has no column {name!r}", header.number)
    return header


def rows_below(lines: Sequence[CsvLine], header: CsvLine, columns: Columns) -> list[Row]:
    names = headings(header, columns)
    for at, name in names.items():
        if list(names.values()).index(name) != list(names).index(at):
            twins = " and ".join(repr(header.cells[i]) for i in names if names[i] == name)
            raise SpreadsheetError(f"{twins} both mean {name!r}: keep one", header.number)
    rows = []
    for line in lines:
        if line.number <= header.number or line.cells == header.cells:
            continue
        if any(line.cells[len(header.cells) :]):
            cause = "it has more cells than the header: put quotes around a cell with a comma"
            raise SpreadsheetError(cause, line.number)
        cells = dict(enumerate(line.cells))
        row = {name: cells.get(at, "") for at, name in names.items()}
        if any(row.values()):
            rows.append(Row(line.number, row))
    return rows


def number(text: str) -> float:
    """A number with a decimal point or comma. Raises ValueError."""
    plain = text.strip().lstrip("'").replace("−", "-").replace(",", ".")
    if not re.fullmatch(r"[+-]?([0-9]{1,15}(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,2})?", plain):
        raise ValueError(f"{text!r} is not a number")
    return float(plain)


def whole_number(text: str) -> int:
    """`3`, `03`, `3.0` or `3,00`. Raises ValueError."""
    value = number(text)
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", text.strip()):
        raise ValueError(f"{text!r} may be thousands or a decimal: write it without the mark")
    if not value.is_integer():
        raise ValueError(f"{text!r} is not a whole number")
    return int(value)


def write_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """UTF-8 with the mark that Excel needs. Text that could pass for a formula stays text."""
    out = io.StringIO()
    writer = csv.writer(out)
    for row in (header, *rows):
        writer.writerow(_guard(cell) if isinstance(cell, str) else cell for cell in row)
    return out.getvalue().encode("utf-8-sig")


def _guard(text: str) -> str:
    return re.sub(rf"{_CELL_START}(?={_FORMULA})", r"\1'", text)


def _unguard(cell: str) -> str:
    if "'" not in cell or len(cell) > 1000:
        return cell
    return re.sub(rf"{_CELL_START}'(?={_FORMULA})", r"\1", cell)
