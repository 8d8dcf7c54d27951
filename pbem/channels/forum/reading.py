"""From the pages of a thread to what is new in it since the last look."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from pbem.channels.forum.padding import without_padding
from pbem.channels.forum.posts import Post, Stamp
from pbem.messages import OWN, Incoming

Pages = Iterable[Sequence[Post]]  # the newest page first
REST_OF_MINUTE = timedelta(seconds=59)


@dataclass
class Bookmark:
    """How far one thread or conversation has been read."""

    settled: int = 0  # posts up to this id are not looked at again
    seen: dict[int, tuple[str, int]] = field(default_factory=dict)  # digest, number of edits
    looked_at: datetime | None = None

    @classmethod
    def load(cls, stored: dict[str, Any] | None) -> "Bookmark":
        if not stored:
            return cls()
        seen = {int(post): (digest, edits) for post, (digest, edits) in stored["seen"].items()}
        return cls(stored["settled"], seen, datetime.fromisoformat(stored["looked_at"]))

    def dump(self) -> dict[str, Any]:
        return {
            "settled": self.settled,
            "seen": {str(post): list(version) for post, version in self.seen.items()},
            "looked_at": self.looked_at and self.looked_at.isoformat(),
        }

    def knows(self, post: int) -> bool:
        return post <= self.settled or post in self.seen


@dataclass(frozen=True)
class _Span:
    """The time between two looks at a thread, in which a new post must have come."""

    last_look: datetime | None
    now: datetime
    after_judge: bool  # the judge posted just above, in the same minute

    def arrival(self, stamp: Stamp) -> datetime:
        """For a time shown to the minute, the earliest that fits, which is kind at a deadline.

        But an answer must not seem older than the question above it, or its thread's binding.
        """
        if stamp.exact:
            return stamp.at
        if self.last_look is None:
            return min(_latest(stamp), self.now)
        shown = _latest(stamp) if self.after_judge else stamp.at
        return min(max(shown, self.last_look), self.now)


@dataclass(frozen=True)
class ThreadReader:
    channel: str
    since: datetime
    watch: int
    clock: Callable[[], datetime]
    edited_by_other: Callable[[Post], bool]
    user: str = ""  # the name of the judge's account

    def read(self, pages: Pages, bookmark: Bookmark, thread: str | None) -> list[Incoming]:
        """New posts and edits, oldest first. Moves the bookmark. No thread means private."""
        now = self.clock()
        news = []
        judge_spoke = None
        for post in self._unsettled(pages, bookmark):
            if post.own:
                judge_spoke = post.posted.at
            elif post.author:
                span = _Span(bookmark.looked_at, now, after_judge=judge_spoke == post.posted.at)
                message = self._news(post, bookmark, thread, span)
                news += [message] if message else []
            digest = _digest(post.words.lines + post.words.unclear)
            before, edits = bookmark.seen.get(post.id, (digest, 0))
            bookmark.seen[post.id] = (digest, edits + (before != digest))
        for old in sorted(bookmark.seen)[: -self.watch]:
            bookmark.settled = old
            del bookmark.seen[old]
        bookmark.looked_at = now
        return sorted(news, key=lambda message: message.arrived_at)

    def _unsettled(self, pages: Pages, bookmark: Bookmark) -> list[Post]:
        # Read backwards, a deletion between two pages repeats a post and never hides one.
        found: dict[int, Post] = {}
        for page in pages:
            found = {post.id: post for post in page} | found
            if any(post.id <= bookmark.settled or self._too_old(post, bookmark) for post in page):
                break
        return [found[post] for post in sorted(found) if post > bookmark.settled]

    def _too_old(self, post: Post, bookmark: Bookmark) -> bool:
        if not post.posted.exact and bookmark.looked_at and post.id > min(bookmark.seen, default=0):
            return False  # it came after the first look, whatever zone its time is in
        return _latest(post.posted) < self.since

    def _news(
        self, post: Post, bookmark: Bookmark, thread: str | None, span: _Span
    ) -> Incoming | None:
        original = f"{self.channel}:{'post' if thread else 'message'}:{post.id}"
        lines, unclear = post.words.lines, post.words.unclear
        identity, edit_of = original, None
        if post.id not in bookmark.seen:
            if self._too_old(post, bookmark):
                return None
            arrived_at = span.arrival(post.edited or post.posted)
        else:
            before, edits = bookmark.seen[post.id]
            digest = _digest(lines + unclear)
            if digest == before:
                return None
            identity, edit_of = f"{original}:{edits + 1}:{digest}", original
            # MyBB adds a member's next post to their last, below a rule.
            joined_at = [rule for rule in post.words.rules if _digest(lines[:rule]) == before]
            if joined_at:
                lines, edit_of = lines[joined_at[0] :], None
            unstated = Stamp(post.posted.at, exact=False)
            arrived_at = span.arrival(post.edited or unstated)
        foreign = self.edited_by_other(post)
        layout = () if foreign or lines != post.words.lines else post.words.layout
        lines = tuple(filter(None, (without_padding(line, self.user) for line in lines)))
        return Incoming(
            channel=self.channel,
            identity=identity,
            arrived_at=arrived_at,
            sender=post.author,
            sender_name=post.author_name,
            text=() if foreign else lines,
            unclear=lines + unclear if foreign else unclear,
            layout=tuple(map(self._laid_out, layout)),
            authenticated=True,
            thread=thread,
            public=thread is not None,
            edit_of=edit_of,
            unreadable="edited-by-other" if foreign else None,
            subject=post.subject,
            reference=str(post.id),
            raw=post.source.encode(errors="replace"),
        )

    def _laid_out(self, line: str) -> str:
        return OWN + without_padding(line[1:], self.user) if line[0] == OWN else line


def _latest(stamp: Stamp) -> datetime:
    return stamp.at if stamp.exact else stamp.at + REST_OF_MINUTE


def _digest(lines: Sequence[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()[:12]
