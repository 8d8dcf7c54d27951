"""A post's own lines: what is left of BBCode, Markdown or HTML without its quotes."""

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import lxml.html
from lxml.html import HtmlElement

from pbem.messages import DOUBTFUL, MARKED, OWN
from pbem.orders.language import looks_like_order

RULE = "\x1e"  # stands for a horizontal rule until the lines are split

_QUOTE_TAG = re.compile(
    r"""\[(?P<end>/)?(?:quote|q)(?:[=\s](?>(?:"[^"\n]{0,200}"|[^\]\["\n]){0,300}))?\]
      | \[(?:quote|q)[=\s][^\]\n]{0,300}+\]
      | <(?P<html_end>/)?blockquote\b[^<>]{0,300}+>""",
    re.IGNORECASE | re.VERBOSE,
)
_SHOWN_QUOTE = re.compile(
    r"\b(?:wrote|said|schrieb|geschrieben|schreef|zei|skrev)\b\s*:|^(?:quote|zitat|citaat|citat)\b"
    r"|^[\w.-]++:$",
    re.IGNORECASE,
)
_STRUCK = re.compile(r"\[(/?)(?:s|strike|-)\]|<(/?)(?:s|del|strike)>", re.IGNORECASE)
_BB_BREAK = re.compile(r"\[(?:\*|/\*|hr|/?list(?:=\w)?|/?code(?:=\w+)?)\]", re.IGNORECASE)
_BB_PICTURE = re.compile(
    r"\[(img|attachment)(?:=[^\]\[]*+)?\][^\[]*+\[/\1\]|\[(?:imageid|attachment)=[^\]\[]*+\]",
    re.IGNORECASE,
)
_BB_STYLE = re.compile(
    r"\[/?(?:b|i|u|c|o|color|bgcolor|size|font|align|center|url|spoiler|details)"
    r"(?:=[^\]\[\n]*+)?\](?!\()",
    re.IGNORECASE,
)
_QUOTED_LINE = re.compile(r"\s*+(?>(?:(?:[-*+]|\d{1,3}[.)])\s++)*)>")
_FENCE = re.compile(r"\s*(?:`{3,}|~{3,})[\w-]*\s*$")
_MD_RULE = re.compile(r"\s*(?:[-*_=]\s*){3,}$")
_MD_LINK = re.compile(r"(!?)\[([^\]\[\n]*+)\]\([^()\s]*+\)")
_MD_EMPHASIS = [
    re.compile(rf"(?<![\w\\])([{mark}]{{1,3}})(?!\s)([^{mark}]++)(?<![\s\\])\1(?!\w)")
    for mark in "*_`"
]
_MD_TAG = re.compile(r"</?(?:b|i|u|em|strong|small|big|kbd|code|pre|ins|mark|details)>", re.I)

_BLOCKS = {"p", "div", "li", "ul", "ol", "pre", "tr", "dd", "dt", "details", "summary"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_NOT_OWN_TAGS = {"blockquote", "aside", "q", "s", "del", "strike", "script", "style"}
_NOT_OWN_TAGS |= {"gg-markup-quote"}
_NOT_OWN_CLASSES = {"quote", "quotetitle", "quotebody", "quotecontent", "signature"}
_NOT_OWN_CLASSES |= {"inline-attachment", "attachbox", "mycode_s"}


@dataclass(frozen=True)
class PostWords:
    lines: tuple[str, ...] = ()
    unclear: tuple[str, ...] = ()  # order-like lines beside a quote whose end is in doubt
    rules: tuple[int, ...] = ()  # how many lines come before each horizontal rule
    layout: tuple[str, ...] = ()  # as in `Incoming`, if a line stands straight under a quote


def read_post(text: str, markup: str) -> PostWords:
    """Read a post as it was typed, in "bbcode" or "markdown"."""
    text = "\n".join(text.lstrip("\ufeff").splitlines())
    return _read(text, markdown=markup == "markdown")


def quote_heading(lines: Sequence[str], names: Iterable[str]) -> int | None:
    """The first line that may open a quote, in a post that was copied as the forum shows it."""
    headings = {f"{name.casefold()}:" for name in names}
    found = (
        at
        for at, line in enumerate(lines)
        if line.casefold() in headings or _SHOWN_QUOTE.search(line)
    )
    return next(found, None)


def read_html(body: HtmlElement | str) -> PostWords:
    """Read a post as the forum shows it. A quote that it failed to parse is still a quote."""
    if isinstance(body, str):
        body = lxml.html.fragment_fromstring(body.strip() or "<br>", create_parent="div")
    return _read(_shown_text(body), markdown=False)


def _read(text: str, markdown: bool) -> PostWords:
    own, doubtful = _without_quotes(text)
    own = _BB_STYLE.sub("", _BB_BREAK.sub("\n", _BB_PICTURE.sub("", _without_struck(own))))
    if markdown:
        own = re.sub(r"<!--(?>(?:[^<-]++|(?!-->|<!--).)*)-->", "", own, flags=re.DOTALL)
        own = re.sub(r"<br\s?/?>", "\n", own, flags=re.IGNORECASE)
    lines: list[str] = []
    rules, layout = [], []
    in_quote = False
    for line in own.split("\n"):
        if line == RULE:
            rules.append(len(lines))
        elif _QUOTED_LINE.match(line):
            in_quote = markdown and bool(line.strip("> \t"))
            layout.append(MARKED + line)
        elif not line.strip() or (markdown and (_FENCE.match(line) or _MD_RULE.match(line))):
            in_quote = False
        elif in_quote:  # Markdown shows a line straight after a quote as part of it
            doubtful.append(_plain(line))
            layout.append(DOUBTFUL + doubtful[-1])
        else:
            line = _plain(line) if markdown else line.strip()
            lines += [line] if line else []
            layout.append(OWN + line)
    unclear = (_BB_STYLE.sub("", line).strip() for line in doubtful)
    orders = tuple(filter(looks_like_order, unclear))
    mixed = any(line[0] == DOUBTFUL for line in layout)
    return PostWords(tuple(lines), orders, tuple(rules), tuple(layout) if mixed else ())


def _without_quotes(text: str) -> tuple[str, list[str]]:
    own: list[str] = []
    doubtful: list[str] = []
    quoted: list[str] = []
    depth = position = 0
    for tag in _QUOTE_TAG.finditer(text):
        if depth <= 1:
            (quoted if depth else own).append(text[position : tag.start()])
        position = tag.end()
        if not (tag["end"] or tag["html_end"]):
            depth += 1
        elif depth:
            depth -= 1
            quoted = quoted if depth else []
        else:  # the quote's start was cut off, so all that came before may belong to it
            doubtful += own
            own = []
    (quoted if depth else own).append(text[position:])
    return "\n".join(own), "\n".join(doubtful + quoted).split("\n")


def _without_struck(text: str) -> str:
    kept = []
    start = position = 0
    striking = False
    for tag in _STRUCK.finditer(text):
        closes = bool(tag[1] or tag[2])
        if not closes and not striking:
            start, striking = tag.start(), True
        elif closes and striking:
            kept.append(text[position:start])
            position, striking = tag.end(), False
    rest = "".join(kept) + text[position:]
    return re.sub(r"(?<![~\\])~~(?=[^\s~])(?>(?:[^~\n]++|\n(?!\n))+)~~", "", rest)


def _plain(line: str) -> str:
    line = re.sub(r"^\s*#{1,6}\s+", "", line)
    line = _MD_LINK.sub(lambda link: "" if link[1] else link[2], _MD_TAG.sub("", line))
    for emphasis in _MD_EMPHASIS * 2:  # twice, for bold inside italics
        line = emphasis.sub(r"\2", line)
    line = re.sub(r"\\([!-/:-@\[-`{-~]|$)", r"\1", line)
    return " ".join(html.unescape(line).splitlines()).strip()


def _shown_text(element: HtmlElement) -> str:
    if element.tag == "br":
        return "\n"
    if element.tag == "hr":
        return f"\n{RULE}\n"
    parts = [_flow(element.text)]
    for child in element:
        if _is_own(child):
            parts.append(_shown_text(child))
        elif child.tag in ("blockquote", "aside", "div", "gg-markup-quote"):
            parts.append("\n")
        parts.append(_flow(child.tail))
    text = "".join(parts)
    return f"\n{text}\n" if element.tag in _BLOCKS else text


def _flow(text: str | None) -> str:
    # A newline that the forum kept is where the writer pressed Enter, even outside <pre>.
    return re.sub(rf"[ \t\r{RULE}]+", " ", text or "")


def _is_own(element: HtmlElement) -> bool:
    if not isinstance(element.tag, str) or element.tag in _NOT_OWN_TAGS:
        return False
    classes = set(element.get("class", "").split())
    if classes & _NOT_OWN_CLASSES or "line-through" in element.get("style", ""):
        return False
    parent = element.getparent()
    in_code_box = parent is not None and {"codebox", "codeblock"} & set(parent.classes)
    return not (in_code_box and (element.tag == "p" or "title" in classes))
