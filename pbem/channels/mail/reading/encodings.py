"""The encodings of MIME: charsets, base64, quoted-printable, and the encoded words in headers.

`Message.get_payload` would drop lines in silence from the damaged mail that is read here.
"""

import binascii
import email.header
import re
from email.errors import HeaderParseError

from pbem.channels.mail.reading.text.characters import tidy, visible
from pbem.decoding import decode

# Python's codecs that are no charsets (punycode takes minutes), and labels that seldom hold:
# "Latin-1" means Windows-1252, and true UTF-16 has a byte order mark.
_IGNORED_LABEL = re.compile(r"punycode|idna|escape|^(?:iso88591|latin1|utf16|utf32)$")
_WORD = r"=\?[\w*.:-]{1,40}\?[bq]\?[ ->@-~]*\?="
_ENCODED_WORDS = re.compile(rf"{_WORD}(?:[ \t]*{_WORD})*", re.IGNORECASE | re.ASCII)
# Some programs encode piece by piece, each with its own padding.
_NEXT_PIECE = re.compile(
    rb"=\r?\n(?=(?:[A-Za-z0-9+/]{4}){0,30}[A-Za-z0-9+/]{2}[\w+/=]{2}\r?$)", re.M
)
_PADDED_SOFT_BREAK = re.compile(rb"=[ \t]{1,100}(?=\r?\n)")


def as_text(data: bytes, charset: str = "") -> str:
    label = charset.lower().removeprefix("x-").partition("*")[0]  # a language may follow
    ignored = _IGNORED_LABEL.search(re.sub("[^a-z0-9]", "", label))
    return decode(data, None if ignored else label).text


def from_base64(data: bytes) -> bytes:
    """As much as can be decoded: mail gets cut off, and padding gets lost."""
    return b"".join(map(_base64_piece, _NEXT_PIECE.split(data)))


def from_quoted_printable(data: bytes) -> bytes:
    """Servers may add spaces to a line's end, even after a soft break (RFC 2045)."""
    return binascii.a2b_qp(_PADDED_SOFT_BREAK.sub(b"=", data) if b"= " in data else data)


def _base64_piece(data: bytes) -> bytes:
    try:
        return binascii.a2b_base64(data + b"==")
    except binascii.Error:
        letters = re.sub(rb"[^A-Za-z0-9+/]", b"", data)
        return binascii.a2b_base64(letters[: len(letters) // 4 * 4])


def decode_header(value: str) -> str:
    """RFC 2047, on one line."""
    return " ".join(tidy(visible(_ENCODED_WORDS.sub(_decoded, value))).split())


def _decoded(words: re.Match[str]) -> str:
    try:
        pieces = email.header.decode_header(words[0])
    except HeaderParseError:
        return words[0]
    return "".join(as_text(data, charset or "") for data, charset in pieces)
