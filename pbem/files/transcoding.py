"""Turns a user's files into UTF-8, and says how those that were not Unicode have been read."""

import codecs
import re
from typing import Self

from pbem.decoding import Decoded
from pbem.errors import UserError
from pbem.files.spreadsheet import SpreadsheetError, read_text

MOST_NAMES = 20  # in the panel, a note travels in the session's cookie

_ASSUMED = "windows-1252"  # by `decode`
_NAME = re.compile(r"[^,;\t|\r\n\"=<>(){}\[\]#]+")
_NO_LETTER = re.compile("[\x80-\x9f]")  # what ISO 8859 makes of another encoding's letters


class Transcoder:
    """As a context, it adds its notes to a `UserError`, whose cause may be a misread name."""

    def __init__(self, encoding: str | None, remedy: str) -> None:
        """`remedy` says how this user states an encoding, and completes "If they are wrong, …"."""
        self.stated, self.remedy = encoding, remedy
        self.notes: list[str] = []
        try:
            self._codec = codecs.lookup(encoding).name if encoding else None
            b"a".decode(self._codec or "utf-8", "ignore")  # Python also has codecs such as "hex"
        except (LookupError, ValueError):
            known = "utf-8, windows-1250, iso-8859-2, cp850 or mac-roman"
            raise UserError(f"There is no encoding {encoding!r:.40}. Try {known}.") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, UserError) and self.notes:
            error.args = ("\n".join([str(error), *self.notes]),)

    def utf8(self, filename: str, data: bytes) -> bytes:
        try:
            read = read_text(data, self._codec)
        except SpreadsheetError as error:
            raise UserError(f"{filename}: {error}") from None
        is_certain = read.is_unicode and (read.encoding == "utf-8" or read.encoding != self._codec)
        if not is_certain and (names := _affected(read.text)):
            self.notes.append(self._note(filename, read, names))
        return read.text.encode()

    def _note(self, filename: str, read: Decoded, names: str) -> str:
        if read.encoding != (self._codec or _ASSUMED) or _NO_LETTER.search(read.text):
            cause = f"not in {self.stated}" if self.stated else f"in neither Unicode nor {_ASSUMED}"
            raise UserError(
                f"{filename} is {cause}: see {names}. Save it as UTF-8, or {self.remedy}."
            )
        if self.stated:
            return f"{filename} was read as {self.stated}: {names}."
        return (
            f"{filename} is not Unicode, so {_ASSUMED} was assumed. "
            f"Check these names: {names}. If they are wrong, {self.remedy}."
        )


def _affected(text: str) -> str:
    """The cells or values that would read otherwise in another encoding."""
    names = list(
        dict.fromkeys(name[:40].strip() for name in _NAME.findall(text) if not name.isascii())
    )
    more = f" and {len(names) - MOST_NAMES} more" if len(names) > MOST_NAMES else ""
    return _NO_LETTER.sub("\ufffd", ", ".join(names[:MOST_NAMES])) + more
