"""A board's page, its forms, and the times that it shows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from urllib.parse import urldefrag, urljoin

import httpx
import lxml.html
from lxml.html import FormElement, HtmlElement

from pbem.channels.forum.errors import BrokenPage
from pbem.channels.forum.posts import Stamp
from pbem.decoding import decode


def select(element: HtmlElement, path: str) -> list[HtmlElement]:
    """XPath, in which `[.name]` picks the elements of a class."""
    path = re.sub(r"\[\.([\w-]+)\]", r"[contains(concat(' ', @class, ' '), ' \1 ')]", path)
    return list(element.xpath(path))


def first(element: HtmlElement, path: str) -> HtmlElement | None:
    return next(iter(select(element, path)), None)


def text(element: HtmlElement | None) -> str:
    return "" if element is None else " ".join(element.text_content().split())


@dataclass(frozen=True)
class HtmlForm:
    action: str
    values: dict[str, str]  # as a browser would send them, untouched
    names: frozenset[str]


class HtmlPage:
    def __init__(self, answer: httpx.Response) -> None:
        self.status = answer.status_code
        self.url = str(answer.url)
        # By default the parser stops at a deep nest of quotes, and later posts would be lost.
        parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
        source = decode(answer.content, answer.charset_encoding).text + "<p></p>"
        # As bytes, since lxml refuses text that begins with an XML declaration.
        self.root = lxml.html.document_fromstring(source.encode(errors="replace"), parser)

    def link(self, path: str) -> str | None:
        found = first(self.root, path)
        return None if found is None else self.address(found.get("href", ""))

    def address(self, href: str) -> str:
        return urldefrag(urljoin(self.url, href)).url

    def form(self, path: str) -> HtmlForm | None:
        found = first(self.root, path)
        if not isinstance(found, FormElement):
            return None
        values = {name: value or "" for name, value in found.form_values()}
        return HtmlForm(
            self.address(found.get("action", "")), values, frozenset(found.inputs.keys())
        )


_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DATES = (
    r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)",
    r"(?P<month>\d\d)-(?P<day>\d\d)-(?P<year>\d{4})",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
    r"(?P<month>[a-z]{3})[a-z]*\.? (?P<day>\d\d?)(?:st|nd|rd|th)?, (?P<year>\d{4})",
    r"(?P<day>\d\d?) (?P<month>[a-z]{3})[a-z]*\.? (?P<year>\d{4})",
)
_TIME = r"\D{1,12}?(?P<hour>\d\d?)(?::(?P<minute>\d\d))?(?::\d\d)? ?(?P<half>[ap](?=\.?m))?"


def shown_time(shown: str, zone: tzinfo) -> Stamp:
    """The first date and time in a text, in the formats that boards use by default."""
    words = shown.lower().replace("midnight", "12 am").replace("noon", "12 pm")
    for moment in _moments(" ".join(words.split()), zone):
        return Stamp(moment.astimezone(UTC), exact=False)
    raise BrokenPage(
        f"cannot read the time in {shown[:80]!r}: set the judge's account to English, with the "
        "board's default date format"
    )


def _moments(words: str, zone: tzinfo) -> Iterator[datetime]:
    matches = (found for date in _DATES for found in re.finditer(rf"\b{date}{_TIME}", words))
    for found in sorted(matches, key=lambda found: found.start()):
        hour = int(found["hour"])
        if found["half"]:
            hour = hour % 12 + (12 if found["half"] == "p" else 0)
        try:
            month = found["month"]
            number = int(month) if month.isdigit() else _MONTHS.index(month) + 1
            day, minute = int(found["day"]), int(found["minute"] or 0)
            yield datetime(int(found["year"]), number, day, hour, minute, tzinfo=zone)
        except ValueError:
            continue
