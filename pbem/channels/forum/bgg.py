"""BoardGameGeek, whose XML API2 reads threads and cannot post."""

import html
import re
from datetime import datetime, timedelta

import httpx
from lxml import etree

from pbem.channels.forum.channel import ReadForum
from pbem.channels.forum.errors import ThreadGone
from pbem.channels.forum.markup import read_html
from pbem.channels.forum.posts import Post, Stamp
from pbem.channels.forum.reading import Pages
from pbem.channels.forum.site import ForumSite, Surroundings
from pbem.config.forums import BggSettings
from pbem.messages import ChannelDown

PAUSE = timedelta(seconds=5)  # between requests, or BGG throttles
QUEUED_TRIES = 3
MAX_ARTICLES = 1000  # in one answer


class Bgg(ReadForum):
    def __init__(self, name: str, settings: BggSettings, around: Surroundings) -> None:
        super().__init__(name, settings)
        token = settings.token.get_secret_value()
        headers = {"Authorization": f"Bearer {token}"}
        self.site = ForumSite(settings.url, settings, around, [token], headers)
        self.user = settings.user.lower()
        self._asked_at: datetime | None = None

    def pages(self, thread: str, settled: int = 0) -> Pages:
        found: list[Post] = []
        while True:
            first = max((post.id for post in found), default=settled) + 1
            articles = self._thread(thread, first).findall("articles/article")
            fresh = [post for post in map(self._read, articles) if post.id >= first]
            found += fresh
            if len(fresh) < MAX_ARTICLES:
                return [found]

    def _thread(self, thread: str, first: int) -> etree._Element:
        answer = self._ask({"id": thread, "minarticleid": first, "count": MAX_ARTICLES})
        if answer.status_code in (401, 403):
            raise ChannelDown(f"BoardGameGeek refuses the token (HTTP {answer.status_code})")
        if answer.status_code in (400, 404):
            raise ThreadGone(thread)
        parser = etree.XMLParser(resolve_entities=False, no_network=True)
        try:
            root = etree.fromstring(_well_formed(answer.content), parser)
        except etree.XMLSyntaxError:
            root = None
        if root is not None and root.tag in ("error", "errors"):
            said = " ".join(str(text) for text in root.itertext()) + root.get("message", "")
            if "rate limit" in said.lower():
                raise ChannelDown("BoardGameGeek asks for fewer requests", 60)
            raise ThreadGone(thread)
        if root is None or root.tag != "thread":
            raise ChannelDown(f"the answer is not BoardGameGeek's (HTTP {answer.status_code})")
        return root

    def _ask(self, query: dict[str, str | int]) -> httpx.Response:
        around = self.site.around
        for _ in range(QUEUED_TRIES):
            if self._asked_at and (rest := self._asked_at + PAUSE - around.clock()) > timedelta(0):
                around.sleep(min(rest, PAUSE).total_seconds())
            self._asked_at = around.clock()
            answer = self.site.get("/xmlapi2/thread", params=query)
            if answer.status_code != httpx.codes.ACCEPTED:
                return answer
        raise ChannelDown("BoardGameGeek is still preparing its answer (HTTP 202)", 30)

    def _read(self, article: etree._Element) -> Post:
        name, body = article.get("username", ""), article.findtext("body") or ""
        edited = article.get("editdate") if article.get("numedits", "0") != "0" else None
        return Post(
            id=int(article.get("id", "0")),
            author=name.lower(),
            author_name=name,
            posted=Stamp(datetime.fromisoformat(article.get("postdate", ""))),
            words=read_html(body),
            source=body,
            own=name.lower() == self.user,
            edited=Stamp(datetime.fromisoformat(edited)) if edited else None,
            subject=article.findtext("subject") or "",
        )


def _well_formed(xml: bytes) -> bytes:
    """BGG lets HTML's entities and control characters through, which XML forbids."""

    def numeric(entity: re.Match[bytes]) -> bytes:
        return "".join(f"&#{ord(char)};" for char in html.unescape(entity[0].decode())).encode()

    xml = re.sub(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]", b"", xml.strip())
    return re.sub(rb"&(?!(?:amp|lt|gt|quot|apos);)[A-Za-z]\w{1,30};", numeric, xml)
