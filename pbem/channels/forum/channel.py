"""What forums have in common as channels: draining their threads, and posting exactly once."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from pbem.channels.channel import Batch, Cursor
from pbem.channels.findings import Finding
from pbem.channels.forum import posts
from pbem.channels.forum.errors import BrokenPage, CannotEdit, ThreadGone
from pbem.channels.forum.posts import Post
from pbem.channels.forum.reading import Bookmark, Pages, ThreadReader
from pbem.channels.forum.site import ForumSite
from pbem.config.forums import ForumSettings
from pbem.messages import DUE, ChannelDown, Incoming, Outgoing, Picture, Undeliverable

ROOM_FOR_FOOTER = 300
CLOCK_SLACK = timedelta(days=1)  # covers a forum whose clock or time zone is wrong
# An edit need not show in a list of threads. So a thread that seems unchanged is still read for
# so long after a member's post, then at this interval, and whenever its game has something due.
LIVELY_FOR, QUIET_INTERVAL = timedelta(minutes=10), timedelta(minutes=15)

Inbox = Iterator[tuple[list[Incoming], dict[str, Any]]]


class Forum:
    """A forum that the judge cannot reach: a moderator copies posts out and pastes replies in."""

    site: ForumSite | None = None

    def __init__(self, name: str, settings: ForumSettings) -> None:
        self.name = name
        self.markup: str = settings.markup
        self.abilities = settings.abilities
        self.watch = settings.watch

    def fetch(self, cursor: Cursor, since: datetime, threads: Sequence[str]) -> Iterator[Batch]:
        return iter(())

    def send(self, outgoing: Outgoing) -> str:
        if not self.abilities.posts:
            raise Undeliverable(f"the judge cannot post on {self.name}: copy it from the panel")
        if not outgoing.public and not self.abilities.private_messages:
            raise Undeliverable(f"{self.name} has no private messages")
        return self._deliver(outgoing)

    def _deliver(self, outgoing: Outgoing) -> str:
        raise NotImplementedError

    def checkup(self, threads: Sequence[str]) -> Iterator[Finding]:
        """Tries the account, without posting. Raises `ChannelDown`."""
        return iter(())

    def close(self) -> None:
        if self.site:
            self.site.close()


class ReadForum(Forum, ABC):
    """A forum whose threads the judge reads."""

    site: ForumSite
    user: str  # the name of the judge's account

    @abstractmethod
    def pages(self, thread: str, settled: int = 0) -> Pages:
        """The newest page first. Posts up to `settled` may be left out. Raises `ThreadGone`."""

    def inbox(self, reader: ThreadReader, state: dict[str, Any], threads: Sequence[str]) -> Inbox:
        """New private messages, each lot with the state to go on from."""
        return iter(())

    def versions(self, threads: Sequence[str]) -> dict[str, Any]:
        """Values that change with every new post, for the threads of which that is cheap to ask."""
        return {}

    def edited_by_other(self, post: Post) -> bool:
        return post.editor not in (None, post.author)

    def fetch(self, cursor: Cursor, since: datetime, threads: Sequence[str]) -> Iterator[Batch]:
        reader = ThreadReader(
            self.name, since, self.watch, self.site.around.clock, self.edited_by_other, self.user
        )
        progress = _Progress(cursor, threads)
        for messages, private in self.inbox(reader, progress.private, threads):
            progress.private = private
            yield progress.batch(messages)
        try:
            yield from self._read_threads(reader, progress)
        except ChannelDown:
            yield progress.batch([])  # so that the next try begins with the threads left out
            raise
        yield progress.batch([])

    def _read_threads(self, reader: ThreadReader, progress: "_Progress") -> Iterator[Batch]:
        broken = []
        threads = progress.longest_unread_first()
        versions = self.versions(threads)
        for thread in threads:
            if progress.is_quiet(thread, versions.get(thread), reader.clock()):
                continue
            bookmark = Bookmark.load(progress.bookmarks.get(thread))
            try:
                messages = reader.read(self.pages(thread, bookmark.settled), bookmark, thread)
            except (ThreadGone, BrokenPage) as error:
                progress.unreadable[thread] = str(error)
                broken += [error] if isinstance(error, BrokenPage) else []
                continue
            progress.note(thread, bookmark, versions.get(thread), bool(messages))
            if messages:
                yield progress.batch(messages)
        if broken and len(broken) == len(threads):
            raise broken[0]


class _Progress:
    """A cursor while it moves. Threads that are no longer bound drop out of it."""

    def __init__(self, cursor: Cursor, threads: Sequence[str]) -> None:
        self.threads = set(threads)
        self.bookmarks = self._bound(cursor.get("threads", {}))
        self.unreadable = self._bound(cursor.get("unreadable", {}))
        self.private = cursor.get("private", {})
        self.due = cursor.get(DUE, ())

    def _bound(self, by_thread: dict[str, Any]) -> dict[str, Any]:
        return {thread: value for thread, value in by_thread.items() if thread in self.threads}

    def longest_unread_first(self) -> list[str]:
        """In this order a rate limit starves none."""
        looked_at = {thread: mark["looked_at"] for thread, mark in self.bookmarks.items()}
        return sorted(self.threads, key=lambda thread: (looked_at.get(thread, ""), thread))

    def is_quiet(self, thread: str, version: Any, now: datetime) -> bool:
        mark = self.bookmarks.get(thread, {})
        if version is None or version != mark.get("version"):
            return False
        if thread in self.due or thread in self.unreadable:
            return False
        looked_at, heard_at = datetime.fromisoformat(mark["looked_at"]), mark["heard_at"]
        lively = heard_at and looked_at - datetime.fromisoformat(heard_at) < LIVELY_FOR
        return not lively and abs(now - looked_at) < QUIET_INTERVAL

    def note(self, thread: str, bookmark: Bookmark, version: Any, news: bool) -> None:
        mark = bookmark.dump()
        heard_at = mark["looked_at"] if news else self.bookmarks.get(thread, {}).get("heard_at")
        self.bookmarks[thread] = mark | {"version": version, "heard_at": heard_at}
        self.unreadable.pop(thread, None)

    def batch(self, messages: list[Incoming]) -> Batch:
        cursor = {
            "threads": dict(self.bookmarks),
            "unreadable": dict(self.unreadable),
            "private": self.private,
        }
        return Batch(messages, cursor)


class WrittenForum(ReadForum):
    """A forum in which the judge also posts. Each notice ends in a marker to find it by."""

    min_length = 0
    max_length: int

    @abstractmethod
    def post(self, thread: str, text: str, mark: str, pictures: Sequence[Picture]) -> int: ...

    @abstractmethod
    def edit(self, thread: str, post: int, mark: str, text: str) -> None:
        """Replace the notice with this marker. Raises `CannotEdit`."""

    def message(self, outgoing: Outgoing, text: str, mark: str) -> str:
        """Send a private message with the marker in its title."""
        raise NotImplementedError

    def find_message(self, outgoing: Outgoing, mark: str) -> str | None:
        raise NotImplementedError

    def embed(self, pictures: Sequence[Picture]) -> tuple[str, Sequence[Picture]]:
        """Markup that shows uploaded pictures, and those that go with the form instead."""
        return "", pictures

    def _deliver(self, outgoing: Outgoing) -> str:
        texts = posts.split(outgoing.letter.text, self.max_length - ROOM_FOR_FOOTER)
        earlier = _places(outgoing.revises) if outgoing.public else []
        try:
            references = [
                self._deliver_part(outgoing, part, text, part == len(texts) - 1, earlier)
                for part, text in enumerate(texts)
            ]
            for place in earlier[len(texts) :]:
                self._revise(outgoing.recipient, place, "…")
        except ThreadGone as gone:
            raise Undeliverable(str(gone)) from None
        return ",".join(references)

    def _deliver_part(
        self, outgoing: Outgoing, part: int, text: str, last: bool, earlier: list[tuple[int, str]]
    ) -> str:
        thread, mark = outgoing.recipient, posts.marker(outgoing.token, part)
        if outgoing.attempted and (found := self._already_there(outgoing, mark)):
            return found
        shown, attached = self.embed(outgoing.letter.pictures if last else ())
        text += shown
        # A form cannot swap an attachment, and an old map under new words would mislead.
        if part < len(earlier) and not attached and self._revise(thread, earlier[part], text):
            return "{}:{}".format(*earlier[part])
        text = posts.signed(text, mark, self.markup, self.min_length)
        if not outgoing.public:
            return self.message(outgoing, text, mark)
        return f"{self.post(thread, text, mark, attached)}:{mark}"

    def _revise(self, thread: str, place: tuple[int, str], text: str) -> bool:
        post, mark = place
        try:
            self.edit(thread, post, mark, posts.signed(text, mark, self.markup, self.min_length))
        except CannotEdit:
            return False
        return True

    def _already_there(self, outgoing: Outgoing, mark: str) -> str | None:
        if not outgoing.public:
            return self.find_message(outgoing, mark)
        post = self.find_post(outgoing.recipient, mark, outgoing.created_at - CLOCK_SLACK)
        return None if post is None else f"{post}:{mark}"

    def find_post(self, thread: str, mark: str, not_before: datetime) -> int | None:
        for page in self.pages(thread):
            for post in page:
                if post.own and mark in posts.markers(post.source):
                    return post.id
            if any(post.posted.at < not_before for post in page):
                break
        return None


def _places(reference: str | None) -> list[tuple[int, str]]:
    pairs = (place.partition(":") for place in (reference or "").split(","))
    return [(int(post), mark) for post, _, mark in pairs if post.isdecimal() and mark]


def title(outgoing: Outgoing, mark: str, limit: int) -> str:
    """A private message's title, which ends in its marker."""
    subject = " ".join(outgoing.letter.subject.split())
    return f"{subject[: limit - len(mark) - 3]} ({mark})".strip()
