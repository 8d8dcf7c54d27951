"""A post as a forum shows it, and the marker by which the judge finds its own again."""

import hashlib
import re
from dataclasses import dataclass
from datetime import datetime

from pbem.channels.forum.markup import PostWords

_MARKER = re.compile(r"\bpg-[0-9a-f]{12}\b")
_FOOTER = re.compile(r"^(?:\*|\[i\])ref (pg-[0-9a-f]{12})[ .]*(?:\*|\[/i\])\r?$", re.MULTILINE)
# Discourse counts these as one character or none.
_UNCOUNTED = re.compile(r"<!--.*?-->|:\w+(?::\w+)?:|\.{2,}|,{2,}|!\[.*\]\(.+\)")
_SEPARATOR = re.compile(r"\s*(?:\[hr\]|---)\s*\n")


@dataclass(frozen=True)
class Stamp:
    at: datetime
    exact: bool = True  # otherwise shown to the minute, in a zone that the config names


@dataclass(frozen=True)
class Post:
    id: int  # grows with time
    author: str  # the account's id; empty for a guest, and for what is no member's post
    author_name: str
    posted: Stamp
    words: PostWords
    source: str  # its markup or shown text, whole
    own: bool = False  # the judge's
    edited: Stamp | None = None
    editor: str | None = None  # the account that edited it last, where the page says
    subject: str = ""


def marker(token: str, part: int = 0) -> str:
    """The token is a secret, so only a hash of it is shown."""
    return "pg-" + hashlib.sha256(f"forum post {part} {token}".encode()).hexdigest()[:12]


def markers(text: str) -> list[str]:
    return _MARKER.findall(text)


def signed(text: str, mark: str, markup: str, min_length: int = 0) -> str:
    note = f"ref {mark}"
    missing = min_length - len(_UNCOUNTED.sub("", text).strip()) - len(note)
    note += " ." * -(-missing // 2)
    return f"{text.rstrip()}\n\n" + (f"*{note}*" if markup == "markdown" else f"[i]{note}[/i]")


def with_notice_replaced(source: str, mark: str, notice: str) -> str | None:
    """Forums join posts that follow each other. Change one notice and leave its neighbours."""
    start = 0
    for footer in _FOOTER.finditer(source):
        if footer[1] == mark:
            return source[:start] + notice + source[footer.end() :]
        separator = _SEPARATOR.match(source, footer.end())
        start = separator.end() if separator else footer.end() + 1
    return None


def split(text: str, limit: int) -> list[str]:
    """Parts of at most `limit` bytes, which no way of counting characters exceeds."""
    parts = []
    text = text.strip("\n")
    while len(text.encode()) > limit:
        head = text.encode()[:limit].decode(errors="ignore")
        cut = _best_cut(head)
        parts.append(text[:cut].rstrip())
        text = text[cut:].lstrip("\n")
    return [part for part in (*parts, text) if part.strip()] or ["…"]


def _best_cut(head: str) -> int:
    for gap in ("\n\n", "\n", " "):
        if (cut := head.rfind(gap)) > len(head) // 3:
            return cut
    return len(head.rstrip("\\")) or len(head)  # never between an escape and what it escapes
