"""django-machina 1.x. It looks threads up by number, whatever the words in their address."""

from typing import ClassVar

from pbem.channels.forum.boards.page import HtmlForm, HtmlPage, first, text
from pbem.channels.forum.boards.profile import Profile


class Machina(Profile):
    login_fields: ClassVar[dict[str, str]] = {}
    own_link = (
        "//a[contains(@href, '/member/profile/')][contains(@href, '/posts/')]"
        "[not(ancestor::div[.post])]"
    )
    account_id = r"/member/profile/(\d+)/"

    last_page = "/forum/f-0/topic/t-{thread}/?page=last"
    posts = "//div[.post][.card]"
    post_id = r"(\d+)"
    author = ".//div[.post-sidebar]/div[.username]/a"
    body = ".//div[.post-content]"
    date = ".//div[.post-content-wrapper]/p/small"
    edit_note = ".//div[.edit-info]/small[1]"

    text_field = "content"
    file_field = "attachment-0-file"
    submit: ClassVar[dict[str, str]] = {}
    errors = "//form//*[.alert-danger] | //form//*[.text-danger] | //form//*[.invalid-feedback]"

    def __init__(self, login_page: str) -> None:
        self.login_page = login_page

    def previous_page(self, page: HtmlPage) -> str | None:
        number = text(first(page.root, "//ul[.pagination]/li[.active]"))
        if not number.isdecimal() or int(number) <= 1:
            return None
        return page.address(f"?page={int(number) - 1}")

    def reply_page(self, thread: str, page: HtmlPage) -> str | None:
        return page.link("//div[.topic-actions-block]//a[contains(@href, '/post/create/')]")

    def edit_page(self, thread: str, post: int, page: HtmlPage) -> str | None:
        reply = self.reply_page(thread, page)
        return reply and reply.replace("/post/create/", f"/{post}/post/update/")

    def file_fields(self, form: HtmlForm, count: int) -> tuple[list[str], dict[str, str]]:
        if self.file_field not in form.names:
            return [], {}
        fields = [f"attachment-{number}-file" for number in range(count)]
        return fields, {"attachment-TOTAL_FORMS": str(count)}
