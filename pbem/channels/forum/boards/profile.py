"""What differs between kinds of board: addresses, the names of fields, and places on a page.

Places are XPath (see `page.select`), and follow each board's default theme.
"""

import re
from dataclasses import dataclass
from typing import ClassVar

from lxml.html import HtmlElement

from pbem.channels.forum.boards.page import HtmlForm, HtmlPage, select, text


@dataclass(frozen=True)
class MessagePages:
    inbox: str
    sent: tuple[str, ...]
    rows: str  # the link of each message in a folder, the newest first
    row_id: str  # a pattern for the message's id in that link
    next_page: str
    view: str  # with {id}
    message: str  # the message on its page
    compose: str  # with {account}
    addressed: str  # a pattern for the field that holds the recipient
    title_length: int
    release: str | None = None  # the link that lets in what waited outside a full inbox


class Profile:
    login_page: str
    login_form = "//form[.//input[@type='password'][@name='password']]"
    login_fields: ClassVar[dict[str, str]]
    own_link: str  # to the logged-in account's profile, outside any post
    account_id: str  # a pattern for an account's id in a link to it

    last_page: str  # with {thread}
    posts: str
    post_id: str  # a pattern for the id in a post's `id` attribute
    author: str  # this and the next three are inside a post
    body: str
    date: str
    edit_note: str

    text_field = "message"
    file_field: str
    submit: ClassVar[dict[str, str]]
    errors: str
    flood: str | None = None  # a pattern for the error; its group, if any, is seconds
    flood_interval = 15.0
    form_age = 0.0  # seconds for which a form must have been open
    mailbox: MessagePages | None = None

    def previous_page(self, page: HtmlPage) -> str | None:
        raise NotImplementedError

    def reply_page(self, thread: str, page: HtmlPage) -> str | None:
        """`page` is the thread's last."""
        raise NotImplementedError

    def edit_page(self, thread: str, post: int, page: HtmlPage) -> str | None:
        raise NotImplementedError

    def shown_date(self, element: HtmlElement) -> str:
        """The text that holds an element's time, without names that could pass for one."""
        parts = [element.text or ""]
        for child in element:
            if isinstance(child.tag, str) and child.tag not in ("a", "strong", "em"):
                parts.append(child.get("title") or self.shown_date(child))
            parts.append(child.tail or "")
        return " ".join(parts)

    def file_fields(self, form: HtmlForm, count: int) -> tuple[list[str], dict[str, str]]:
        """The fields for as many files as the form takes at once, and values that go with them."""
        return ([self.file_field] if self.file_field in form.names else []), {}

    def account(self, link: HtmlElement | None) -> str:
        found = None if link is None else re.search(self.account_id, link.get("href", ""))
        return found[1] if found else ""

    def complaint(self, page: HtmlPage) -> str:
        from_form = (text(error) for error in select(page.root, self.errors))
        return " ".join(filter(None, from_form))
