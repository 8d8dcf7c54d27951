"""phpBB 3.2 and 3.3, in prosilver and the styles made from it."""

import re
from typing import ClassVar

from pbem.channels.forum.boards.page import HtmlPage
from pbem.channels.forum.boards.profile import MessagePages, Profile


class Phpbb(Profile):
    login_page = "/ucp.php?mode=login"
    login_form = "//form[@id='login']"
    login_fields: ClassVar[dict[str, str]] = {"login": "Login"}
    own_link = "//li[@id='username_logged_in']//a[contains(@href, 'mode=viewprofile')]"
    account_id = r"mode=viewprofile&u=(\d+)"

    # A start past the end gives the last page. The rest overrides the account's own sorting.
    last_page = "/viewtopic.php?t={thread}&st=0&sk=t&sd=a&start=999999999"
    posts = "//div[.post][starts-with(@id, 'p')]"
    post_id = r"p(\d+)"
    author = ".//dl[.postprofile]/dt//a[contains(@class, 'username')]"
    body = ".//div[.postbody]//div[.content]"
    date = ".//div[.postbody]//p[.author]"
    edit_note = ".//div[.postbody]//div[.notice][*[contains(@class, 'username')]]"

    file_field = "fileupload"
    submit: ClassVar[dict[str, str]] = {"post": "Submit", "disable_smilies": "on"}
    errors = "//form//*[.error]"
    flood = r"so soon after"
    form_age = 1.1  # a form sent within the second in which it was made counts as a robot's
    mailbox = MessagePages(
        inbox="/ucp.php?i=pm&folder=inbox&st=0&sk=t&sd=d",
        sent=(
            "/ucp.php?i=pm&folder=outbox&st=0&sk=t&sd=d",  # until it is read
            "/ucp.php?i=pm&folder=sentbox&st=0&sk=t&sd=d",
        ),
        rows="//ul[.pmlist]//a[.topictitle]",
        row_id=r"[?&]p=(\d+)",
        next_page="//div[.pagination]//a[@rel='next']",
        view="/ucp.php?i=pm&mode=view&p={id}",
        message="//div[.post][.pm]",
        compose="/ucp.php?i=pm&mode=compose&u={account}",
        addressed=r"address_list\[u\]\[\d+\]",
        title_length=100,
        release="//div[.notice]//a[contains(@href, 'release=1')]",
    )

    def previous_page(self, page: HtmlPage) -> str | None:
        return page.link("//div[.pagination]//a[@rel='prev']")

    def reply_page(self, thread: str, page: HtmlPage) -> str | None:
        return page.link("//div[.action-bar]//a[contains(@href, 'mode=reply')]")

    def edit_page(self, thread: str, post: int, page: HtmlPage) -> str | None:
        forum = re.search(r"&f=\d+", self.reply_page(thread, page) or "")  # 3.2 insists on it
        return f"/posting.php?mode=edit&p={post}{forum[0] if forum else ''}"
