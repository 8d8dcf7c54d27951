"""Discourse, through its REST API."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from typing import Any
from urllib.parse import quote

import httpx

from pbem.channels.findings import Finding
from pbem.channels.forum import posts
from pbem.channels.forum.channel import CLOCK_SLACK, Inbox, WrittenForum, title
from pbem.channels.forum.discourse_checkup import account_findings
from pbem.channels.forum.errors import CannotEdit, HeldBack, RateLimited, ThreadGone
from pbem.channels.forum.markup import read_html, read_post
from pbem.channels.forum.posts import Post, Stamp
from pbem.channels.forum.reading import Bookmark, Pages, ThreadReader
from pbem.channels.forum.site import ForumSite, Surroundings
from pbem.config.forums import DiscourseSettings
from pbem.messages import (
    OPENED,
    ChannelDown,
    Outgoing,
    Picture,
    TryLater,
    Undeliverable,
    is_unopened,
)

Json = dict[str, Any]

PAGE, LISTED = 20, 30  # posts, and topics, in one answer
SPOKEN = (1, 2)  # post types: ordinary, and in the staff's colour; not notes or whispers
REFUSED = (401, 403, 404, 410)
GRACE = timedelta(minutes=5)  # an edit this early makes no new version
# An edit need not move a conversation up the inbox, so the latest few are read again.
WATCHED_CONVERSATIONS = 5
WATCHED_FOR = timedelta(days=1)
REMEMBERED_CONVERSATIONS = 200
GAME = "Power Grid"
ANYBODY = "*"  # the editor of a wiki post
UNKNOWN = "?"  # the editor, until the post's history has been asked for


class Discourse(WrittenForum):
    def __init__(self, name: str, settings: DiscourseSettings, around: Surroundings) -> None:
        super().__init__(name, settings)
        key = settings.api_key.get_secret_value()
        headers = {"Api-Key": key, "Api-Username": settings.user, "Accept": "application/json"}
        self.site = ForumSite(
            settings.url, settings, around, [key], headers, settings.requests_a_minute
        )
        self.user, self.category = settings.user, settings.category
        self.min_length, self.max_length = settings.min_length, settings.max_length

    def checkup(self, threads: Sequence[str]) -> Iterator[Finding]:
        user = self._json(self._own_account())["user"]
        yield Finding("ok", f"the API key works for {self.user}")
        yield from account_findings(user, {one: self._get(f"/t/{one}.json") for one in threads})
        if self.category and not self._get(f"/c/{self.category}/show.json"):
            yield Finding("FAILED", f"{self.user} sees no category {self.category}")

    def versions(self, threads: Sequence[str]) -> dict[str, Any]:
        """An unlisted or muted topic is left out, and so is read every time."""
        found = {}
        for start in range(0, len(threads), LISTED):
            query = {"topic_ids": ",".join(threads[start : start + LISTED])}
            listing = (self._get("/latest.json", params=query) or {}).get("topic_list", {})
            for topic in listing.get("topics", []):
                found[str(topic["id"])] = [topic["highest_post_number"], topic["last_posted_at"]]
        return found

    def pages(self, thread: str, settled: int = 0) -> Pages:
        stream = self._topic(thread)["post_stream"]["stream"]
        wanted = [post for post in stream if post > settled]
        for end in range(len(wanted), 0, -PAGE):
            query = {"post_ids[]": wanted[max(end - PAGE, 0) : end], "include_raw": "true"}
            page = self._get(f"/t/{thread}/posts.json", params=query)
            if page is None:
                raise ThreadGone(thread)
            yield [self._read(post) for post in page["post_stream"]["posts"]]

    def _topic(self, thread: str) -> Json:
        topic = self._get(f"/t/{thread}.json") if thread.isdecimal() else None
        if topic is None or topic.get("deleted_at"):
            raise ThreadGone(thread)
        return topic

    def _read(self, post: Json) -> Post:
        created, updated = _time(post["created_at"]), _time(post["updated_at"])
        withdrawn = post.get("hidden") or post.get("user_deleted") or post.get("deleted_at")
        counts = post["post_type"] in SPOKEN and not withdrawn and (post.get("user_id") or 0) > 0
        raw = post.get("raw")
        revised = post["version"] > 1
        return Post(
            id=post["id"],
            author=str(post["user_id"]) if counts else "",
            author_name=post.get("username") or "",
            posted=Stamp(created),
            words=read_html(post["cooked"]) if raw is None else read_post(raw, "markdown"),
            source=post["cooked"] if raw is None else raw,
            own=(post.get("username") or "").casefold() == self.user.casefold(),
            edited=Stamp(updated) if revised or created < updated <= created + GRACE else None,
            editor=ANYBODY if post.get("wiki") else UNKNOWN if revised else None,
        )

    def edited_by_other(self, post: Post) -> bool:
        if post.editor != UNKNOWN:
            return post.editor == ANYBODY
        version = "latest"
        while revision := self._get(f"/posts/{post.id}/revisions/{version}.json"):
            # Discourse itself edits posts, to drop a quote of the whole post above.
            if revision["username"] != "system":
                return bool(revision["username"].casefold() != post.author_name.casefold())
            if not (version := revision.get("previous_revision") or ""):
                break
        return False

    def inbox(self, reader: ThreadReader, state: Json, threads: Sequence[str]) -> Inbox:
        read_to = _time(state["read_to"]) if "read_to" in state else reader.since
        watched_from = reader.clock() - WATCHED_FOR
        known = dict(state.get("conversations", {}))
        listed = list(self._listed("private-messages", min(read_to, watched_from)))
        for rank, topic in reversed(list(enumerate(listed))):
            key, version = str(topic["id"]), [topic["highest_post_number"], topic["bumped_at"]]
            stored = known.get(key, {})
            watched = rank < WATCHED_CONVERSATIONS and _time(topic["bumped_at"]) >= watched_from
            if key in threads or (stored.get("version") == version and not watched):
                continue
            bookmark = Bookmark.load(stored)
            try:
                messages = reader.read(self.pages(key, bookmark.settled), bookmark, None)
            except ThreadGone:
                continue
            known.pop(key, None)
            known[key] = bookmark.dump() | {"version": version}
            if messages or stored.get("version") != version:
                yield messages, state | {"conversations": dict(known)}
        newest = max([read_to, *(_time(topic["bumped_at"]) for topic in listed)])
        kept = sorted(known, key=lambda key: known[key]["version"][1])[-REMEMBERED_CONVERSATIONS:]
        after = {"read_to": newest.isoformat(), "conversations": {key: known[key] for key in kept}}
        if after != state:
            yield [], after

    def _listed(self, folder: str, not_before: datetime) -> Iterator[Json]:
        """The latest first. An account without private messages has none."""
        for page in count():
            path = f"/topics/{folder}/{quote(self.user, safe='')}.json"
            listing = (self._get(path, params={"page": page}) or {}).get("topic_list", {})
            topics = listing.get("topics", [])
            fresh = [topic for topic in topics if _time(topic["bumped_at"]) >= not_before]
            yield from fresh
            if len(fresh) < listing.get("per_page", LISTED):
                return

    def _deliver(self, outgoing: Outgoing) -> str:
        if not (outgoing.public and is_unopened(outgoing.recipient)):
            return super()._deliver(outgoing)
        thread = self._open_topic(outgoing)
        return f"{OPENED}{thread}," + super()._deliver(replace(outgoing, recipient=thread))

    def _open_topic(self, outgoing: Outgoing) -> str:
        """The tag in its title makes that unique, and lets a retry find the topic."""
        tag = f"({outgoing.recipient.removeprefix('new-')})"
        for topic in self._listed("created-by", outgoing.created_at - CLOCK_SLACK):
            if topic["title"].endswith(tag):
                return str(topic["id"])
        raw = posts.signed(GAME, posts.marker(outgoing.recipient), self.markup, self.min_length)
        # Discourse refuses some titles, such as one with a very long word.
        for words in (f"{GAME}: {outgoing.thread_title[:200]}", GAME):
            body = {"title": f"{words} {tag}", "raw": raw, "category": self.category}
            answer = self._write("POST", "/posts.json", json=body)
            if answer.is_success:
                return str(self._created(answer)["topic_id"])
        raise TryLater(f"Discourse refused to open a topic: {self._reason(answer)}")

    def embed(self, pictures: Sequence[Picture]) -> tuple[str, Sequence[Picture]]:
        shown = ""
        for picture in pictures:
            answer = self._write(
                "POST",
                "/uploads.json",
                data={"upload_type": "composer", "synchronous": "true"},
                files={"file": (picture.filename, picture.png, "image/png")},
            )
            if answer.is_success:  # a refused map must not hold back the report
                shown += f"\n\n![map]({self._json(answer)['short_url']})"
        return shown, ()

    def post(self, thread: str, text: str, mark: str, pictures: Sequence[Picture]) -> int:
        if not thread.isdecimal():
            raise ThreadGone(thread)
        answer = self._write("POST", "/posts.json", json={"topic_id": int(thread), "raw": text})
        if answer.is_success:
            return int(self._created(answer)["id"])
        topic = self._topic(thread)
        if topic["closed"] or topic["archived"]:
            raise TryLater(f"thread {thread} is closed")
        if answer.status_code == 422 and (joined := self._join_last_post(thread, text, mark)):
            return joined
        raise TryLater(f"Discourse refused the post: {self._reason(answer)} (see `pbem doctor`)")

    def _join_last_post(self, thread: str, text: str, mark: str) -> int | None:
        """Past its limit of replies in a row, Discourse wants the last one edited instead."""
        last = max(next(iter(self.pages(thread)), ()), key=lambda post: post.id, default=None)
        if last is None or not last.own:
            return None
        if mark in posts.markers(last.source):
            return last.id
        return last.id if self._put(last.id, f"{last.source}\n\n---\n\n{text}") else None

    def edit(self, thread: str, post: int, mark: str, text: str) -> None:
        found = self._get(f"/posts/{post}.json")
        if found is None or found.get("deleted_at") or str(found["topic_id"]) != thread:
            raise CannotEdit
        raw = posts.with_notice_replaced(found["raw"], mark, text)
        if raw is None or not self._put(post, raw):
            raise CannotEdit

    def _put(self, post: int, raw: str) -> bool:
        try:
            return self._write("PUT", f"/posts/{post}.json", json={"post": {"raw": raw}}).is_success
        except HeldBack:  # the day's edits are used up, but a new post may go
            return False

    def _write(self, method: str, path: str, **options: Any) -> httpx.Response:
        """A spent allowance of topics, messages or edits leaves the rest of the forum usable."""
        try:
            return self.site.request(method, path, **options)
        except RateLimited as limit:
            raise HeldBack(str(limit), limit.retry_after) from None

    def message(self, outgoing: Outgoing, text: str, mark: str) -> str:
        body = {
            "archetype": "private_message",
            "target_recipients": self._username(outgoing),
            "title": title(outgoing, mark, 200),
            "raw": text,
        }
        answer = self._write("POST", "/posts.json", json=body)
        if not answer.is_success:
            raise Undeliverable(f"Discourse refused the message: {self._reason(answer)}")
        return f"message-{self._created(answer)['topic_id']}"

    def _username(self, outgoing: Outgoing) -> str:
        """Messages go by name, and a name can pass to another account."""
        account, name = outgoing.recipient, quote(outgoing.recipient_name, safe="")
        user = (self._get(f"/u/{name}.json") or {}).get("user") if name else None
        if (not user or str(user["id"]) != account) and account.isdecimal():
            user = self._get(f"/admin/users/{account}.json")
        if not user or str(user["id"]) != account:
            raise Undeliverable(f"account {account} is deleted or renamed: link it again")
        return str(user["username"])

    def find_message(self, outgoing: Outgoing, mark: str) -> str | None:
        sent = self._listed("private-messages-sent", outgoing.created_at - CLOCK_SLACK)
        return next((f"message-{topic['id']}" for topic in sent if mark in topic["title"]), None)

    def _get(self, path: str, **options: Any) -> Json | None:
        """None for what is gone or forbidden, which looks the same as a wrong key."""
        answer = self.site.get(path, **options)
        if answer.status_code not in REFUSED:
            return self._json(answer)
        self._own_account()
        return None

    def _own_account(self) -> httpx.Response:
        answer = self.site.get(f"/u/{quote(self.user, safe='')}.json")
        if not answer.is_success:
            raise ChannelDown(
                f"Discourse refuses the API key for {self.user}: {self._reason(answer)}"
            )
        return answer

    def _json(self, answer: httpx.Response) -> Json:
        try:
            found = answer.json()
        except ValueError:
            found = None
        if not answer.is_success or not isinstance(found, dict):
            raise ChannelDown(f"the answer is not Discourse's (HTTP {answer.status_code})")
        return found

    def _created(self, answer: httpx.Response) -> Json:
        post = self._json(answer)
        if "id" not in post:  # another try would only queue it again
            raise Undeliverable("Discourse holds the post for approval: trust the judge's account")
        return post

    def _reason(self, answer: httpx.Response) -> str:
        try:
            return self.site.quote("; ".join(answer.json()["errors"]))
        except (ValueError, KeyError, TypeError):
            return f"HTTP {answer.status_code}"


def _time(text: str) -> datetime:
    return datetime.fromisoformat(text)
