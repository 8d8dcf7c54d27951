"""A classic board as a channel."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from pbem.channels.findings import Finding
from pbem.channels.forum import posts
from pbem.channels.forum.boards.member import Member
from pbem.channels.forum.boards.page import HtmlPage, first, select, text
from pbem.channels.forum.boards.profile import MessagePages, Profile
from pbem.channels.forum.channel import CLOCK_SLACK, Inbox, WrittenForum, title
from pbem.channels.forum.errors import CannotEdit, ThreadGone
from pbem.channels.forum.reading import Bookmark, Pages, ThreadReader
from pbem.channels.forum.site import Surroundings
from pbem.config.forums import MachinaSettings, MybbSettings, PhpbbSettings
from pbem.messages import ChannelDown, Outgoing, Picture, TryLater, Undeliverable

SENT_PAGES = 10  # of a folder, searched for a message that may have gone out


class BoardForum(WrittenForum):
    def __init__(
        self,
        name: str,
        settings: PhpbbSettings | MybbSettings | MachinaSettings,
        around: Surroundings,
        profile: Profile,
    ) -> None:
        super().__init__(name, settings)
        self.profile = profile
        self.member = Member(settings, around, profile)
        self.site = self.member.site
        self.user, self.max_length = settings.user, settings.max_length

    def checkup(self, threads: Sequence[str]) -> Iterator[Finding]:
        self.member.open("/")
        yield Finding("ok", f"logged in as {self.user}")

    def pages(self, thread: str, settled: int = 0) -> Pages:
        page = self._last_page(thread)
        visited = set()
        while True:
            yield self._posts(page)
            previous = self.profile.previous_page(page)
            if not previous or previous in visited:
                return
            visited.add(previous)
            page = self._thread_page(thread, previous)

    def _last_page(self, thread: str) -> HtmlPage:
        if not thread.isdecimal():
            raise ThreadGone(thread)
        return self._thread_page(thread, self.profile.last_page.format(thread=thread))

    def _thread_page(self, thread: str, address: str) -> HtmlPage:
        page = self.member.open(address)
        if page.status >= 400 or first(page.root, self.profile.posts) is None:
            raise ThreadGone(thread)
        return page

    def _posts(self, page: HtmlPage) -> list[posts.Post]:
        found = []
        for element in select(page.root, self.profile.posts):
            number = re.fullmatch(self.profile.post_id, element.get("id", ""))
            deleted = any(kind in element.get("class", "") for kind in ("deleted", "unapproved"))
            if number and not deleted:
                found.append(self.member.read(element, int(number[1])))
        return found

    def post(self, thread: str, text: str, mark: str, pictures: Sequence[Picture]) -> int:
        address = self.profile.reply_page(thread, self._last_page(thread))
        page = self.member.open(address) if address else None
        form = self.member.editor(page) if page else None
        if page is None or form is None:
            raise TryLater(f"thread {thread} is locked, or the judge's account may not reply")
        complaint = self.member.write(page, form, {self.profile.text_field: text}, pictures)
        # Only the thread itself tells, in any language, whether the post is there.
        posted = self.find_post(thread, mark, self.site.around.clock() - CLOCK_SLACK)
        if posted is not None:
            return posted
        if complaint is None:  # another try would only queue it again
            raise Undeliverable("the board holds the post for approval: trust the judge's account")
        if pictures:  # a refused map must not hold back the report
            return self.post(thread, text, mark, ())
        raise TryLater(f"the board refused the post: {complaint}")

    def edit(self, thread: str, post: int, mark: str, text: str) -> None:
        address = self.profile.edit_page(thread, post, self._last_page(thread))
        if address is None:
            raise CannotEdit
        page = self.member.open(address)
        form, field = self.member.editor(page), self.profile.text_field
        source = form.values.get(field, "").replace("\r\n", "\n").strip() if form else ""
        revised = posts.with_notice_replaced(source, mark, text)
        if form is None or revised is None:
            raise CannotEdit
        if self.member.write(page, form, {field: revised}) is not None:
            raise CannotEdit

    def inbox(self, reader: ThreadReader, state: dict[str, Any], threads: Sequence[str]) -> Inbox:
        if mailbox := self.profile.mailbox:
            bookmark = Bookmark.load(state)
            yield reader.read(self._unread(mailbox, bookmark), bookmark, None), bookmark.dump()

    def _unread(self, mailbox: MessagePages, bookmark: Bookmark) -> Pages:
        for rows in self._folder(mailbox, mailbox.inbox):
            for number in sorted(rows, reverse=True):
                if bookmark.knows(number):
                    continue
                page = self.member.open(mailbox.view.format(id=number))
                if (message := first(page.root, mailbox.message)) is not None:
                    yield [self.member.read(message, number, rows[number])]
            if any(map(bookmark.knows, rows)):
                return

    def _folder(self, mailbox: MessagePages, address: str | None) -> Iterator[dict[int, str]]:
        """Each page of a folder: the titles of its messages, by id."""
        visited = set()
        while address and address not in visited:
            visited.add(address)
            page = self.member.open(address)
            if mailbox.release and (release := page.link(mailbox.release)):
                self.member.open(release)
                page = self.member.open(address)
                if page.link(mailbox.release):
                    raise ChannelDown("the judge's inbox is full: lift its limit, or empty it")
            links = select(page.root, mailbox.rows)
            numbered = ((re.search(mailbox.row_id, link.get("href", "")), link) for link in links)
            yield {int(number[1]): text(link) for number, link in numbered if number}
            address = page.link(mailbox.next_page)

    def message(self, outgoing: Outgoing, text: str, mark: str) -> str:
        mailbox, account = self.profile.mailbox, outgoing.recipient
        if mailbox is None or not account.isdecimal():
            raise Undeliverable(f"{self.name} has no account {account!r} to write to")
        page = self.member.open(mailbox.compose.format(account=account))
        form = self.member.editor(page)
        if form is None:
            raise TryLater("the board does not let the judge's account send a private message")
        if not any(
            re.fullmatch(mailbox.addressed, n) and v.strip(", \r\n") for n, v in form.values.items()
        ):
            raise Undeliverable(f"account {account} is deleted, or takes no private messages")
        subject = title(outgoing, mark, mailbox.title_length)
        complaint = self.member.write(page, form, {"subject": subject, "message": text})
        # A refusal can look like any other page, but a message that went out is in a folder.
        if complaint is None and (sent := self.find_message(outgoing, mark)):
            return sent
        raise TryLater(f"the board refused the message: {complaint or 'it gave no reason'}")

    def find_message(self, outgoing: Outgoing, mark: str) -> str | None:
        mailbox = self.profile.mailbox
        if mailbox is None:
            return None
        for folder in mailbox.sent:
            for rows in islice(self._folder(mailbox, folder), SENT_PAGES):
                if any(mark in subject for subject in rows.values()):
                    return f"message-{mark}"
        return None
