"""A mail's MIME tree, as offsets into its bytes.

The standard library's parser copies every line of every attachment, and has no limits.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from pbem.channels.mail.addresses import addresses_in
from pbem.channels.mail.reading import limits
from pbem.channels.mail.reading.encodings import (
    as_text,
    decode_header,
    from_base64,
    from_quoted_printable,
)
from pbem.channels.mail.reading.limits import Unreadable

_HEADER = re.compile(rb"([!-9;-~]{1,200})[ \t]*:([^\n]*(?>(?:\n[ \t][^\n]*)*))(?:\n|\Z)")
_PREAMBLE = re.compile(rb"(?:\xef\xbb\xbf)?(?:From (?!:)[^\n]{0,500}\n)?")  # of a saved file
_PARAMETER = re.compile(r';\s*([\w*-]+)\s*=\s*(?:"([^"]*)"|([^;\s]*))')
_META_CHARSET = re.compile(rb"""charset=["']?([\w-]{1,40})""", re.IGNORECASE)
_DELIMITER_END = re.compile(rb"(--)?[ \t]{0,100}(?:\r?\n|\Z)")
_LONGEST_VALUE = 16_000
_LONGEST_ADDRESS_LIST = 4_000
_SMALL_ATTACHMENT = 16_000


@dataclass
class Part:
    raw: bytes = field(repr=False)
    start: int
    body_start: int
    end: int
    headers: dict[str, list[str]]
    children: list["Part"] = field(default_factory=list)
    _addresses: dict[str, list[str]] = field(default_factory=dict)

    def header(self, name: str) -> str:
        """The topmost header of this lower-case name."""
        return self.headers.get(name, [""])[0]

    def addresses(self, name: str) -> list[str]:
        if name not in self._addresses:
            listed = ",".join(self.headers.get(name, []))[:_LONGEST_ADDRESS_LIST]
            self._addresses[name] = [address for address in addresses_in(listed) if address]
        return self._addresses[name]

    def display_name(self, header: str) -> str:
        name = self.header(header).rpartition("<")[0].strip()
        if name.startswith('"') and name.endswith('"'):
            name = re.sub(r"\\(.)", r"\1", name[1:-1])
        return decode_header(name)[:100]

    def parameter(self, name: str, header: str = "content-type") -> str:
        for key, quoted, bare in _PARAMETER.findall(self.header(header)):
            if key.lower() in (name, f"{name}*", f"{name}*0", f"{name}*0*"):
                return str(quoted or bare)
        return ""

    @cached_property
    def subject(self) -> str:
        return decode_header(self.header("subject"))[:1000]

    @cached_property
    def type(self) -> str:
        found = re.match(r"[\w.+-]+/[\w.+-]+", self.header("content-type"))
        return found[0].lower() if found else "text/plain"

    @property
    def filename(self) -> str:
        return self.parameter("filename", "content-disposition") or self.parameter("name")

    @property
    def is_attachment(self) -> bool:
        return self.header("content-disposition").lower().startswith("attachment")

    @property
    def size(self) -> int:
        return self.end - self.body_start

    def content(self, at_most: int | None = None) -> bytes:
        end = self.end if at_most is None else min(self.end, self.body_start + at_most)
        data = self.raw[self.body_start : end]
        encoding = self.header("content-transfer-encoding").lower()
        if "base64" in encoding:
            return from_base64(data)
        return from_quoted_printable(data) if "quoted-printable" in encoding else data

    def text(self, at_most: int | None = None) -> str:
        data, charset = self.content(at_most), self.parameter("charset")
        if not charset and self.type == "text/html" and (meta := _META_CHARSET.search(data[:2000])):
            charset = meta[1].decode()
        return as_text(data, charset).replace("\r\n", "\n")

    def walk(self) -> Iterator["Part"]:
        yield self
        for child in self.children:
            yield from child.walk()


def parse_headers(raw: bytes) -> Part:
    preamble = _PREAMBLE.match(raw)
    return _part(raw, preamble.end() if preamble else 0, len(raw))


def parse(raw: bytes) -> Part:
    return with_children(parse_headers(raw))


def with_children(mail: Part) -> Part:
    """Take the body apart. An attached mail stays one part. Raises `Unreadable`."""
    waiting, parts, header_bytes = [(mail, 0)], 0, mail.body_start - mail.start
    while waiting:
        part, depth = waiting.pop()
        if depth > limits.MAX_DEPTH:
            raise Unreadable("mail-too-deep")
        for start, end in _sections(part) if part.type.startswith("multipart/") else ():
            child = _part(mail.raw, start, end)
            part.children.append(child)
            waiting.append((child, depth + 1))
            parts, header_bytes = parts + 1, header_bytes + child.body_start - start
            if parts > limits.MAX_PARTS:
                raise Unreadable("mail-too-many-parts")
            if header_bytes > limits.MAX_HEADER_BYTES:
                raise Unreadable("mail-too-long")
    if header_bytes > limits.MAX_HEADER_BYTES:
        raise Unreadable("mail-too-long")
    return mail


def slimmed(mail: Part) -> bytes:
    """The mail without the content of its large attachments, and cut at a limit."""
    pieces, position = [], 0
    for part in mail.walk():
        is_body = part.type.startswith("text/") and not part.is_attachment
        if not part.children and not is_body and part.size > _SMALL_ATTACHMENT:
            pieces.append(
                mail.raw[position : min(part.body_start, position + limits.MAX_RAW_BYTES)]
            )
            position = part.end
    pieces.append(mail.raw[position : position + limits.MAX_RAW_BYTES])
    return b"".join(pieces)[: limits.MAX_RAW_BYTES]


def _part(raw: bytes, start: int, end: int) -> Part:
    headers: dict[str, list[str]] = {}
    position, stop = start, min(end, start + limits.MAX_HEADER_BYTES + 1000)
    while found := _HEADER.match(raw, position, stop):
        value = as_text(found[2][:_LONGEST_VALUE].translate(None, b"\r\n\0"))
        headers.setdefault(found[1].decode().lower(), []).append(value.strip())
        position = found.end()
    for blank_line in (b"\r\n", b"\n"):
        if raw.startswith(blank_line, position, end):
            return Part(raw, start, position + len(blank_line), end, headers)
    return Part(raw, start, position, end, headers)


def _sections(part: Part) -> Iterator[tuple[int, int]]:
    boundary = part.parameter("boundary").encode()
    if not boundary:
        return
    delimiter = re.compile(b"\n--" + re.escape(boundary[:200]) + _DELIMITER_END.pattern)
    start, position = None, max(part.body_start - 1, 0)
    while found := delimiter.search(part.raw, position, part.end):
        if start is not None:
            end = found.start() - (part.raw[found.start() - 1 : found.start()] == b"\r")
            yield start, max(start, end)
        if found[1]:
            return
        start, position = found.end(), found.end() - 1
    if start is not None:  # the closing delimiter is missing
        yield start, part.end
