"""TOML as editors really save it."""

import tomllib
from typing import Any

from pbem.errors import UserError
from pbem.files.spreadsheet import read_text


def toml_text(data: bytes) -> str:
    # Text that was pasted from a web page has no-break spaces, which TOML does not know.
    return read_text(data).text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        hint = ' Text goes in straight quotes: "like this".' * any(q in text for q in "“”„‘")
        raise UserError(f"this is not valid TOML: {error}.{hint}") from None
    except (RecursionError, ValueError):
        raise UserError("this is not valid TOML: a value is nested too deep or too long") from None
