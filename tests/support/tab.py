"""A browser's tab without scripts. It can send only what a page has rendered.

Every button that sends a form needs a test that presses it and checks its effect:

    @presses("panel/games/show.html", "Give 24 hours", "Nudge")
    def test_time_is_given(club):
        Tab(moderator, "/admin/games/1").press("Give 24 hours")

Such tests lie in `tests/web/forms/`, where `test_every_button.py` names any button without one.
"""

import re
from functools import cache, wraps
from urllib.parse import urldefrag, urljoin, urlsplit

import jinja2
import lxml.html
from jinja2.ext import Extension
from werkzeug.datastructures import MultiDict

from pbem.resources import TEMPLATES
from tests.support.club import flat

WEB = TEMPLATES / "web"
MACROS = "panel/forms.html"  # its buttons count where they are used
BUTTON = re.compile(
    r'\{\{-?\s*\w+\.(?:tap|submit)\(.*?\}\}|<button(?![^>]*type="button").*?</button>'
    r'|<input[^>]*type="submit"[^>]*>',
    re.DOTALL,
)
SENDS = ".//button[not(@type='button')] | .//input[@type='submit']"

_pressed = set()


@cache
def all_buttons():
    """The source of each, by its template and its offset there."""
    return {
        (name, found.start()): found[0]
        for path in sorted(WEB.rglob("*.html"))
        if (name := path.relative_to(WEB).as_posix()) != MACROS
        for found in BUTTON.finditer(path.read_text())
    }


def presses(template, *texts):
    """The test fails unless it presses every button of that template with one of these texts."""

    def decorate(test):
        claimed = set()
        for text in texts:
            whole = re.compile(rf'[">]{re.escape(text)} ?["<]')
            found = {at for at, source in all_buttons().items() if whole.search(source)}
            found = {at for at in found if at[0] == template}
            assert found, f"{template} has no button {text!r}"
            claimed |= found

        @wraps(test)
        def checked(*arguments, **fixtures):
            _pressed.clear()
            test(*arguments, **fixtures)
            assert [all_buttons()[at] for at in claimed - _pressed] == [], "never pressed"

        checked.buttons = claimed | getattr(test, "buttons", set())
        return checked

    return decorate


class MarkButtons(Extension):
    def preprocess(self, source, name, filename=None):
        if name == MACROS:
            return source
        return BUTTON.sub(lambda found: f"<!--{name} {found.start()}-->{found[0]}", source)


class MarkedTemplates(jinja2.BytecodeCache):
    """Compiled once for all tests, and apart from the unmarked ones."""

    def __init__(self):
        self.code = {}

    def load_bytecode(self, bucket):
        bucket.code = self.code.get(bucket.key)

    def dump_bytecode(self, bucket):
        self.code[bucket.key] = bucket.code


_MARKED = MarkedTemplates()


class Tab:
    """`who` is a test client, or has one. Copy a tab to keep it as it is, for Back."""

    def __init__(self, who, path):
        self.client = getattr(who, "client", who)
        templates = self.client.application.jinja_env
        if templates.bytecode_cache is not _MARKED:
            templates.add_extension(MarkButtons)
            templates.bytecode_cache = _MARKED
            templates.cache.clear()
        self.path = "/"
        self.open(path)

    def open(self, path):
        here = urlsplit(urljoin(self.path, path))._replace(scheme="", netloc="", fragment="")
        return self._show(self.client.get(here.geturl(), follow_redirects=True))

    def reload(self):
        return self.open(self.path)

    def follow(self, text):
        (link, *_) = (one for one in self.page.iter("a") if flat(one.text_content()) == text)
        return self.open(link.get("href"))

    @property
    def words(self):
        return flat(self.page.text_content())

    @property
    def alert(self):
        return flat(" ".join(self.page.xpath("//*[@role='alert'][not(@hidden)]//text()")))

    @property
    def buttons(self):
        return [flat(one.text_content()) for one in self.page.xpath(SENDS)]

    def press(self, text, /, near="", refused=False, **typed):
        """Fills in the fields that are `typed`, and sends the form of the button with this text.

        Of several such buttons it takes the one closest to the words `near`. A checkbox takes True,
        False or a list of values, and a file `(BytesIO, name)`.
        """
        button = self._button(text, near)
        form = next(button.iterancestors("form"))
        data = _filled_in(form, typed, validate=button.get("formnovalidate") is None)
        if button.get("name"):
            data.add(button.get("name"), button.get("value", ""))
        url = urldefrag(urljoin(self.path, button.get("formaction") or form.action or "")).url
        if form.method == "POST":
            encoding = form.get("enctype", "application/x-www-form-urlencoded")
            sending = {"method": "POST", "data": data, "content_type": encoding}
        else:
            url, sending = url.partition("?")[0], {"query_string": data}
        name, offset = button.xpath("preceding::comment()[1]")[0].text.split()
        self._show(self.client.open(url, follow_redirects=True, **sending))
        assert bool(self.status >= 400 or self.alert) == refused, self.alert or self.words
        if not refused:
            _pressed.add((name, int(offset)))
        return self

    def _button(self, text, near):
        def distance(button):
            around = (near in flat(one.text_content()) for one in button.iterancestors())
            return next(steps for steps, found in enumerate(around) if found)

        found = [one for one in self.page.xpath(SENDS) if flat(one.text_content()) == text]
        assert found, f"{text!r} is not among {self.buttons}"
        assert near or len(found) == 1, f"there are several {text!r}: say `near` what"
        return min(found, key=distance)

    def _show(self, response):
        self.response, self.status = response, response.status_code
        if response.mimetype == "text/html":  # a download leaves the page as it is
            self.page = lxml.html.fromstring(response.text)
            self.path = response.request.full_path.rstrip("?")
            assert all(form.xpath(SENDS) for form in self.page.forms), "a form has no button"
        return self


def _filled_in(form, typed, validate):
    files = {}
    for name, value in typed.items():
        fields = form.xpath(".//*[@name=$name][not(@type='hidden' or @readonly)]", name=name)
        assert fields, f"the form has no field {name!r} that one can fill in"
        kind = fields[0].get("type")
        if kind == "file":
            assert form.get("enctype") == "multipart/form-data", "the form sends no files"
            files[name] = value
        elif kind in ("checkbox", "radio"):
            offered = [one.get("value", "on") for one in fields]
            wanted = offered * value if isinstance(value, bool) else value
            wanted = [wanted] if isinstance(wanted, str) else wanted
            assert set(wanted) <= set(offered), f"{name} offers only {offered}"
            for one, its_value in zip(fields, offered, strict=True):
                one.checked = its_value in wanted
        else:
            fields[0].value = value  # a list refuses what it does not offer
    data = MultiDict(list(files.items()))
    for field in form.xpath(".//*[self::input or self::select or self::textarea][@name]"):
        kind = field.get("type")
        if kind in ("file", "submit") or field.get("disabled") is not None:
            continue
        if kind not in ("checkbox", "radio") or field.checked:
            value = field.value or ""
            data.add(field.name, re.sub(r"\r?\n", "\r\n", value))
    missing = [name for name in form.xpath(".//*[@required]/@name") if not data.get(name)]
    assert not (validate and missing), f"a browser would ask for {missing}"
    return data
