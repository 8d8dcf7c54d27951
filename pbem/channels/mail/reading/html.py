"""An HTML body as the lines that its sender saw."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from lxml import etree

from pbem.channels.mail.reading import limits
from pbem.channels.mail.reading.charsets import visible
from pbem.channels.mail.reading.limits import Unreadable
from pbem.channels.mail.reading.lines import Line, Mark, line_of

_BLOCKS = frozenset(
    [
        "address",
        "article",
        "aside",
        "blockquote",
        "center",
        "dd",
        "div",
        "dl",
        "dt",
        "fieldset",
        "figure",
        "footer",
        "form",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
        "header",
        "hr",
        "li",
        "main",
        "ol",
        "p",
        "pre",
        "section",
        "table",
        "tr",
        "ul",
    ]
)
_UNSEEN = frozenset(("style", "script", "title", "template", "xml", "s", "strike", "del"))
_UNSEEN_STYLE = re.compile(r"display:none|visibility:hidden|line-through|mso-list:ignore")
_KEEPS_BREAKS = re.compile(r"white-space:(?:pre|break-spaces)")
# Containers that a sender can type into without splitting them.
_FOREIGN = re.compile(
    r"yahoo_quoted|(?:^| )(?:quote|quoted-content|(?:x_)?signature|gmail_signature|moz-signature"
    r"|moz-forward-container|protonmail_signature_block|olk_src_body_section|zmail_extra"
    r"|aolreplacedbody|mail-editor-reference-message-container)(?: |$)"
)
_OUTLOOK_HEADER = re.compile(r"(?:x_)?divrplyfwdmsg")
_BLANKS = re.compile(r"[ \t\n\r\f]+")
_EARLY_END = re.compile(r"</(?:html|body)\s{0,9}>", re.IGNORECASE)


@dataclass(frozen=True)
class _Context:
    mark: Mark = Mark.OWN
    unseen: bool = False
    keeps_breaks: bool = False


class _Renderer:
    """A target for lxml's parser, so that no tree is built."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._contexts = [_Context()]
        self._pieces: list[str] = []
        self._mark: Mark | None = None  # that of the line's first word
        self._below_header = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self._contexts) > limits.MAX_HTML_DEPTH:
            raise Unreadable("mail-too-deep")
        context = _inside(self._contexts[-1], tag, attributes)
        if not context.unseen:
            if tag == "br" or tag in _BLOCKS or context.mark is not self._contexts[-1].mark:
                self._break(even_if_empty=tag in ("br", "hr"))
            elif tag in ("td", "th"):
                self.data(" ")
        self._below_header |= bool(_OUTLOOK_HEADER.fullmatch(attributes.get("id", "").lower()))
        self._contexts.append(context)

    def end(self, tag: str) -> None:
        if len(self._contexts) > 1:
            context = self._contexts.pop()
            if not context.unseen and (tag in _BLOCKS or context.mark != self._contexts[-1].mark):
                self._break(even_if_empty=False)

    def data(self, text: str) -> None:
        context = self._contexts[-1]
        if context.unseen:
            return
        for number, piece in enumerate(text.split("\n") if context.keeps_breaks else [text]):
            if number:
                self._break(even_if_empty=True)
            if self._mark is None and piece.strip(" \t\n\r\f"):
                unmarked_quote = self._below_header and context.mark is Mark.OWN
                self._mark = Mark.FOREIGN if unmarked_quote else context.mark
            self._add(piece if context.keeps_breaks else _BLANKS.sub(" ", piece))

    def close(self) -> None:
        self._break(even_if_empty=False)

    def _add(self, piece: str) -> None:
        if self._pieces and self._pieces[-1].endswith(" "):
            piece = piece.removeprefix(" ")
        if piece:
            self._pieces.append(piece)

    def _break(self, *, even_if_empty: bool) -> None:
        if self._mark or even_if_empty:
            text = visible("".join(self._pieces))
            context = self._contexts[-1]
            mark = self._mark or context.mark
            self.lines += [line_of(row, mark, exact=True) for row in text.split("\n")]
            if len(self.lines) > limits.MAX_LINES:
                raise Unreadable("mail-too-long")
        self._pieces, self._mark = [], None


def _inside(outer: _Context, tag: str, attributes: Mapping[str, str]) -> _Context:
    if not attributes and tag not in _UNSEEN and tag not in ("blockquote", "pre"):
        return outer
    style = attributes.get("style", "").lower().replace(" ", "")
    if tag in _UNSEEN or "hidden" in attributes or _UNSEEN_STYLE.search(style):
        return replace(outer, unseen=True)
    names = " ".join(attributes.get(name, "") for name in ("class", "id", "name")).lower()
    cited = attributes.get("type", "").lower() == "cite"
    # Editors indent with a borderless blockquote.
    indents = "border:none" in style and "border-left" not in style and "quote" not in names
    mark = outer.mark
    if cited or (tag == "blockquote" and not indents):
        mark = Mark.QUOTED
    elif mark is Mark.OWN and _FOREIGN.search(names):
        mark = Mark.FOREIGN
    keeps_breaks = outer.keeps_breaks or tag == "pre" or bool(_KEEPS_BREAKS.search(style))
    return _Context(mark, outer.unseen, keeps_breaks)


def html_lines(html: str) -> list[Line]:
    renderer = _Renderer()
    target: Any = renderer  # lxml calls only those methods that a target has
    parser = etree.HTMLParser(target=target, encoding="utf-8", no_network=True)
    # Gateways and some phones write on after the end of the document.
    page = _EARLY_END.sub("", html).replace("\0", "").encode(errors="replace")
    if page.strip():
        etree.fromstring(page, parser)
    return renderer.lines
