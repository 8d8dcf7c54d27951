"""Plain text that stays plain in mail and in each forum's markup."""

import re
from collections.abc import Callable
from urllib.parse import quote

# Forums disagree on escapes, but none sees a tag, mention or link with this inside it.
_BREAK = "\u200b"

_LIVE = re.compile(
    r"""
      [@<]                # mentions and tags
    | &(?=\#?\w+;)        # entities
    | :(?=[/+\w-])(?<!\d:)  # links and emoji, but not the time of day
    | \.(?=[^\W\d]{2})    # bare domains
    """,
    re.VERBOSE,
)
_MARKDOWN = re.compile(r"[\\`*_{}\[\]#>]|^[-+]|(?<=\d)[.)](?=\s|$)")
_LOOK_ALIKES = str.maketrans({"*": "∗", "_": "＿", "~": "∼", "`": "ˋ"})
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(text: str) -> str:
    """Without line breaks, control characters and changes of writing direction."""
    return re.sub(r"[^\S\u00a0]+", " ", _CONTROLS.sub(" ", text)).strip()


def _inert(text: str) -> str:
    return _LIVE.sub(lambda found: found[0] + _BREAK, text)


def bbcode(text: str) -> str:
    return _inert(text).replace("[", "[" + _BREAK)


def markdown(text: str) -> str:
    def escape(found: re.Match[str]) -> str:
        # A number makes a list only at the start of a line.
        harmless = found[0] in ".)" and not text[: found.start()].isdigit()
        return found[0] if harmless else "\\" + found[0]

    text = re.sub(r"([~|$\\])", rf"\1{_BREAK}", text)
    return _inert(_MARKDOWN.sub(escape, text))


def slack(text: str) -> str:
    """Slack has entities for three characters, and no escape for its emphasis marks."""
    text = _inert(text).translate(_LOOK_ALIKES)
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def url(address: str) -> str:
    """An address with nothing in it that would close a link's markup."""
    return quote(address, safe=":/?&=#%+,~-._")


ESCAPES: dict[str, Callable[[str], str]] = {
    "bbcode": bbcode,
    "markdown": markdown,
    "discord": markdown,
    "slack": slack,
}
