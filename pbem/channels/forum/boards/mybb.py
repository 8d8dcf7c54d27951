"""MyBB 1.8, in its default theme."""

from typing import ClassVar

from pbem.channels.forum.boards.page import HtmlForm, HtmlPage
from pbem.channels.forum.boards.profile import MessagePages, Profile


class Mybb(Profile):
    login_page = "/member.php?action=login"
    login_form = "//form[.//input[@name='password']][not(ancestor::*[@id='quick_login'])]"
    login_fields: ClassVar[dict[str, str]] = {"submit": "Login"}
    own_link = "//span[.welcome]//a[contains(@href, 'action=profile') or contains(@href, 'user-')]"
    account_id = r"(?:action=profile&uid=|\buser-)(\d+)"

    last_page = "/showthread.php?tid={thread}&mode=linear&page=last"
    posts = "//div[@id='posts']//div[.post]"
    post_id = r"post_(\d+)"
    author = ".//div[.author_information]//span[.largetext]/a"
    body = ".//div[.post_body]"
    date = ".//span[.post_date]"
    edit_note = ".//span[.post_date]//span[.edited_post]"

    file_field = "attachments[]"
    submit: ClassVar[dict[str, str]] = {
        "submit": "Post",
        "submitbutton": "Update",
        "postoptions[disablesmilies]": "1",
        "options[disablesmilies]": "1",
        "options[savecopy]": "1",  # where a retry looks for the message
    }
    errors = "//div[.error]//li"
    flood = r"too quickly\D*(\d+)?"
    flood_interval = 60.0
    mailbox = MessagePages(
        inbox="/private.php?fid=0&sortby=dateline&order=desc",
        sent=("/private.php?fid=2&sortby=dateline&order=desc",),
        rows="//form[@name='pmForm']//td/a[contains(@href, 'action=read')]",
        row_id=r"pmid=(\d+)",
        next_page="//a[.pagination_next]",
        view="/private.php?action=read&pmid={id}",
        message="//div[.post]",
        compose="/private.php?action=send&uid={account}",
        addressed=r"to",
        title_length=80,
    )

    def previous_page(self, page: HtmlPage) -> str | None:
        previous = page.link("//a[.pagination_previous]")
        return previous and f"{previous}{'&' if '?' in previous else '?'}mode=linear"

    def reply_page(self, thread: str, page: HtmlPage) -> str | None:
        return f"/newreply.php?tid={thread}"

    def edit_page(self, thread: str, post: int, page: HtmlPage) -> str | None:
        return f"/editpost.php?pid={post}"

    def file_fields(self, form: HtmlForm, count: int) -> tuple[list[str], dict[str, str]]:
        return [self.file_field] * count if self.file_field in form.names else [], {}
