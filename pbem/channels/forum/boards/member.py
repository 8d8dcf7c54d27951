"""The judge as a board's member: logged in, reading pages and sending forms."""

import re
from collections.abc import Sequence
from datetime import datetime
from threading import Lock
from zoneinfo import ZoneInfo

from lxml.html import HtmlElement

from pbem.channels.forum.boards.page import HtmlForm, HtmlPage, first, shown_time, text
from pbem.channels.forum.boards.profile import Profile
from pbem.channels.forum.errors import BrokenPage, HeldBack
from pbem.channels.forum.markup import read_html
from pbem.channels.forum.posts import Post, Stamp
from pbem.channels.forum.site import ForumSite, Surroundings
from pbem.config.forums import BoardSettings
from pbem.messages import ChannelDown, Picture

AFTER_REFUSED_LOGIN = 900.0  # seconds: boards lock an account that keeps trying


class Member:
    def __init__(self, settings: BoardSettings, around: Surroundings, profile: Profile) -> None:
        self.settings, self.profile = settings, profile
        self.site = ForumSite(
            settings.url, settings, around, [settings.password.get_secret_value()]
        )
        self.account = ""
        self._logged_in, self._session = False, Lock()  # fetching and sending share one session
        self._zone = ZoneInfo(settings.timezone)

    def open(self, path: str) -> HtmlPage:
        """A page as the judge's account sees it, logging in when there is no session."""
        with self._session:
            return self._open(path)

    def _open(self, path: str) -> HtmlPage:
        if self._logged_in:
            page = HtmlPage(self.site.get(path))
            if self._shows_login(page):
                return page
            # An error page may lack the header that names the account.
            if page.status >= 400 and self._shows_login(HtmlPage(self.site.get("/"))):
                return page
        self._log_in()
        return HtmlPage(self.site.get(path))

    def _shows_login(self, page: HtmlPage) -> bool:
        return self.profile.account(first(page.root, self.profile.own_link)) == self.account

    def _log_in(self) -> None:
        self._logged_in = False
        self.site.forget_cookies()
        profile, settings = self.profile, self.settings
        page = HtmlPage(self.site.get(profile.login_page))
        form = page.form(profile.login_form)
        if form is None:
            raise ChannelDown(f"found no login form (HTTP {page.status}): check `url` and `kind`")
        name_field = "login" if "username" not in form.names else "username"
        login = {name_field: settings.user, "password": settings.password.get_secret_value()}
        answer = self.submit(page, form, profile.login_fields | login)
        home = HtmlPage(self.site.get("/"))
        account = profile.account(first(home.root, profile.own_link))
        if not account:
            why = self.complaint(answer) or "no link to its profile is shown afterwards"
            raise ChannelDown(f"cannot log in as {settings.user}: {why}", AFTER_REFUSED_LOGIN)
        self.account, self._logged_in = account, True

    def editor(self, page: HtmlPage) -> HtmlForm | None:
        """The form for writing on this page, unless the board refuses one."""
        return page.form(f"//form[.//textarea[@name='{self.profile.text_field}']]")

    def write(
        self,
        page: HtmlPage,
        form: HtmlForm,
        values: dict[str, str],
        pictures: Sequence[Picture] = (),
    ) -> str | None:
        """Send a post or message. Returns the complaint if the form came back with one."""
        answer = self.submit(page, form, self.profile.submit | values, pictures)
        complaint = self.complaint(answer)
        if self.profile.flood and (flood := re.search(self.profile.flood, complaint)):
            seconds = float(flood[1]) if flood.lastindex else self.profile.flood_interval
            raise HeldBack(f"the board's flood interval: {complaint}", seconds)
        if answer.status >= 400:
            return complaint or f"HTTP {answer.status}"
        again = self.editor(answer)
        if again and again.values.get(self.profile.text_field, "").strip():
            return complaint or "the form came back"
        if not self._shows_login(answer) and answer.form(self.profile.login_form):
            return "the session ended"
        return None

    def submit(
        self,
        page: HtmlPage,
        form: HtmlForm,
        values: dict[str, str],
        pictures: Sequence[Picture] = (),
    ) -> HtmlPage:
        fields, extra = self.profile.file_fields(form, len(pictures)) if pictures else ([], {})
        files = [
            (field, (picture.filename, picture.png, "image/png"))
            for field, picture in zip(fields, pictures, strict=False)
        ]
        if self.profile.form_age:
            self.site.around.sleep(self.profile.form_age)
        data = form.values | extra | values
        headers = {"Referer": page.url}
        return HtmlPage(
            self.site.request("POST", form.action, data=data, files=files, headers=headers)
        )

    def complaint(self, page: HtmlPage) -> str:
        return self.site.quote(self.profile.complaint(page))

    def read(self, element: HtmlElement, number: int, subject: str = "") -> Post:
        profile = self.profile
        body, date = first(element, profile.body), first(element, profile.date)
        if body is None or date is None:
            raise BrokenPage("cannot read a post: give the judge's account the default theme")
        link, note = first(element, profile.author), first(element, profile.edit_note)
        author = profile.account(link)
        return Post(
            id=number,
            author=author,
            author_name=text(link),
            # A guest's name stands unmarked beside the date, and their posts count for nothing.
            posted=self._time(date) if author else Stamp(self.site.around.clock()),
            words=read_html(body),
            source=" \n".join(body.itertext()),
            own=author == self.account,
            edited=None if note is None or not author else self._time(note),
            editor=None if note is None else profile.account(first(note, ".//a")),
            subject=subject,
        )

    def _time(self, element: HtmlElement) -> Stamp:
        exact = first(element, "./time[@datetime]")
        if exact is not None:
            return Stamp(datetime.fromisoformat(exact.get("datetime")))
        return shown_time(self.profile.shown_date(element), self._zone)
