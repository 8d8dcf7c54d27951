"""The released ways to read a file still give what they gave."""

from pkgutil import resolve_name

import pytest

from engine import RecordError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheet_is_decoded_to_plain_text(encoding):
    assert resolve_name("pbem.spreadsheet:decode")("Köln;3".encode(encoding)) == "Köln;3"


def test_a_workbook_is_refused_with_the_released_error():
    with pytest.raises(resolve_name("pbem.spreadsheet:SpreadsheetError"), match="workbook"):
        resolve_name("pbem.spreadsheet:decode")(b"PK\x03\x04")


@pytest.mark.parametrize("module", ["engine", "engine.records"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_record_is_parsed_from_bytes(module, encoding):
    parse = resolve_name(f"{module}:parse_record")
    assert parse(raw='{"name": "Köln"}'.encode(encoding)) == {"name": "Köln"}
    with pytest.raises(RecordError, match="must be an object"):
        parse(b"[]")
