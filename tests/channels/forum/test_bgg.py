from datetime import timedelta, timezone
from xml.sax.saxutils import escape

import httpx
import pytest

from pbem.messages import ChannelDown, Undeliverable
from tests.channels.forum.helpers import Clock, Worker

TOKEN = "a-bgg-token"
CENTRAL = timezone(timedelta(hours=-6))


class FakeBgg:
    """XML API2's thread request: it wants a token, may queue an answer, and throttles."""

    def __init__(self):
        self.clock = Clock()
        self.articles, self.queued, self.sent = {}, 0, 0
        self._asked_at = None

    def post(self, name, body, number=None):
        self.clock.sleep(1)
        number = number or 5000 + len(self.articles)
        now = self.clock().astimezone(CENTRAL).isoformat()
        _, _, posted, _, edits = self.articles.get(number, (name, body, now, now, -1))
        self.articles[number] = (name, body, posted, now, edits + 1)
        return number

    def __call__(self, request):
        assert (request.method, request.url.path) == ("GET", "/xmlapi2/thread")
        if request.headers["Authorization"] != f"Bearer {TOKEN}":
            return httpx.Response(401)
        before, self._asked_at = self._asked_at, self.clock()
        if before and self.clock() - before < timedelta(seconds=5):
            return httpx.Response(429)
        if self.queued:
            self.queued -= 1
            return httpx.Response(202, text="<message>Accepted; try again later.</message>")
        query = request.url.params
        if query["id"] != "42":
            return httpx.Response(200, text="<error message='Thread not found'/>")
        numbers = [n for n in self.articles if n >= int(query["minarticleid"])]
        numbers = numbers[: min(int(query["count"]), 1000)]
        self.sent += len(numbers)
        articles = "".join(self._article(n, *self.articles[n]) for n in numbers)
        return httpx.Response(200, text=f"<thread id='42'><articles>{articles}</articles></thread>")

    def _article(self, number, name, body, posted, edited, edits):
        body = escape(body).replace("ö", "&ouml;")
        return (
            f'<article id="{number}" username="{name}" postdate="{posted}" editdate="{edited}" '
            f'numedits="{edits}"><subject>Re: A game</subject><body>{body}</body></article>'
        )


@pytest.fixture
def bgg():
    return FakeBgg()


def worker_for(bgg, token=TOKEN):
    return Worker({"kind": "bgg", "user": "Referee", "token": token}, bgg.clock, bgg)


def test_posts_and_edits_are_read_without_quotes_or_the_judges_own(bgg):
    worker = worker_for(bgg)
    bgg.post("referee", "Write, for example:<br/>bid 13")
    quote = (
        "<font color=#2121A4><div class='quote'><div class='quotetitle'><p><b>Bob wrote:</b></p>"
        "</div><div class='quotebody'><i>build Essen</i></div></div></font>"
    )
    number = bgg.post("Ann", f"{quote}build Köln<br/>keep 20")
    posted_at = bgg.clock()
    [post] = worker.fetch("42")
    assert (post.sender, post.text, post.arrived_at) == (
        "ann",
        ("build Köln", "keep 20"),
        posted_at,
    )
    bgg.post("Ann", "build Aachen", number)
    edited_at = bgg.clock()
    [edit] = worker.fetch("42")
    assert (edit.text, edit.edit_of, edit.arrived_at) == (
        ("build Aachen",),
        post.identity,
        edited_at,
    )


def test_a_long_thread_is_read_whole_once_and_then_only_its_end(bgg):
    worker = worker_for(bgg)
    for n in range(1010):
        bgg.post("Ann", f"bid {n}")
    assert worker.lines("41", "42") == [f"bid {n}" for n in range(1010)]
    assert list(worker.cursor["unreadable"]) == ["41"]
    bgg.sent = 0
    assert worker.fetch("42") == []
    assert bgg.sent == 20


def test_a_queued_answer_is_asked_for_again_but_not_for_ever(bgg):
    worker = worker_for(bgg)
    bgg.post("Ann", "pass")
    bgg.queued = 5
    with pytest.raises(ChannelDown, match="202"):
        worker.fetch("42")
    assert worker.lines("42") == ["pass"]


def test_throttling_is_sat_out_and_a_wrong_token_takes_the_channel_down(bgg):
    worker_for(bgg).fetch("42")
    restarted = worker_for(bgg)
    bgg.post("ann", "pass")
    assert restarted.lines("42") == ["pass"]
    with pytest.raises(ChannelDown, match="refuses the token"):
        worker_for(bgg, "another").fetch("42")


def test_a_post_must_be_copied_by_hand(bgg):
    with pytest.raises(Undeliverable, match="copy it from the panel"):
        worker_for(bgg).send("42", "Round 1")
