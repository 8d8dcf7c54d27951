"""An HTML body as the lines that its sender saw."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from lxml import etree

from pbem.channels.mail.reading import limits
from pbem.channels.mail.reading.limits import Unreadable
from pbem.channels.mail.reading.text.characters import visible
from pbem.channels.mail.reading.text.lines import BodyLine, Mark, line_of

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
_UNSEEN_STYLE = re.compile(
    r"display:none|visibility:hidden|line-through|mso-list:ignore|mso-hide:all"
)
_WHITE_SPACE = re.compile(r"white-space(?:-collapse)?:(?:(pre|break-spaces)|normal|collapse)")
# Containers that a sender can type into without splitting them.
_FOREIGN = re.compile(
    r"yahoo_quoted|(?:^| )(?:quote|quoted-content|moz-forward-container|olk_src_body_section"
    r"|zmail_extra|aolreplacedbody|mail-editor-reference-message-container)(?: |$)"
)
_SIGNATURE = re.compile(
    r"(?:^| )(?:(?:x_|gmail_|moz-|k9mail-)?signature|protonmail_signature_block|_rc_sig"
    r"|messagesignaturesection)(?: |$)"
)
# The cursor often starts inside these, so they may hold the whole message.
_OPEN_SIGNATURE = re.compile(
    r"applemailsignature|composer_signature|ms-outlook-mobile-signature|_mailautosig"
)
_BORDERLESS = re.compile(r"border(?:-style)?:(?:none|0(?:px)?|medium(?:none)?)(?:;|$)")
_OUTLOOK_HEADER = re.compile(r"(?:x_)?divrplyfwdmsg")
_BLANKS = re.compile(r"[ \t\n\r\f]+")
_EARLY_END = re.compile(r"</(?:html|body)\s{0,9}>", re.IGNORECASE)


@dataclass(frozen=True)
class _Context:
    mark: Mark = Mark.OWN
    unseen: bool = False
    keeps_breaks: bool = False
    block: bool = False  # by its style, whatever its tag


class _Renderer:
    """A target for lxml's parser, so that no tree is built."""

    def __init__(self) -> None:
        self.lines: list[BodyLine] = []
        self._contexts = [_Context()]
        self._pieces: list[str] = []
        self._mark: Mark | None = None  # that of the line's first word
        self._below_header = False
        self._signature: int | None = None  # the number of lines above it

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self._contexts) > limits.MAX_HTML_DEPTH:
            raise Unreadable("mail-too-deep")
        context = _inside(self._contexts[-1], tag, attributes)
        if not context.unseen:
            if tag == "br" or _parts_lines(tag, context, self._contexts[-1]):
                self._break(even_if_empty=tag in ("br", "hr"))
            elif tag in ("td", "th"):
                self.data(" ")
        if name := (attributes.get("id") or attributes.get("name") or "").lower():
            self._below_header |= bool(_OUTLOOK_HEADER.fullmatch(name))
            if self._signature is None and _OPEN_SIGNATURE.fullmatch(name):
                self._signature = len(self.lines)
        self._contexts.append(context)

    def end(self, tag: str) -> None:
        if len(self._contexts) > 1:
            context = self._contexts.pop()
            if not context.unseen and _parts_lines(tag, context, self._contexts[-1]):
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
        if self._signature is not None:
            for line in self.lines[self._signature :]:
                if line.text:
                    line.opens_signature = True
                    break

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


def _parts_lines(tag: str, inner: _Context, outer: _Context) -> bool:
    return tag in _BLOCKS or inner.mark is not outer.mark or (inner.block and inner is not outer)


def _inside(outer: _Context, tag: str, attributes: Mapping[str, str]) -> _Context:
    if not attributes and tag not in _UNSEEN and tag not in ("blockquote", "pre"):
        return outer
    style = attributes.get("style", "").lower().replace(" ", "")
    if tag in _UNSEEN or "hidden" in attributes or _UNSEEN_STYLE.search(style):
        return replace(outer, unseen=True)
    spacing = "white-space" in style and _WHITE_SPACE.search(style)
    keeps_breaks = bool(spacing[1]) if spacing else outer.keeps_breaks or tag == "pre"
    block = "display:block" in style and tag != "img"
    mark = _mark_inside(outer.mark, tag, attributes, style)
    if mark is outer.mark and keeps_breaks == outer.keeps_breaks and not block:
        return outer
    return _Context(mark, outer.unseen, keeps_breaks, block)


def _mark_inside(outer: Mark, tag: str, attributes: Mapping[str, str], style: str) -> Mark:
    if attributes.get("type", "").lower() == "cite":
        return Mark.QUOTED
    if outer is Mark.QUOTED or (outer is not Mark.OWN and tag != "blockquote"):
        return outer
    names = " ".join(attributes.get(name, "") for name in ("class", "id", "name")).lower()
    if tag == "blockquote":
        # Editors indent with a borderless blockquote.
        indents = _BORDERLESS.search(style) and "border-left" not in style and "quote" not in names
        if not indents:
            return Mark.QUOTED
    if outer is Mark.OWN and _FOREIGN.search(names):
        return Mark.FOREIGN
    return Mark.SIGNATURE if outer is Mark.OWN and _SIGNATURE.search(names) else outer


def html_lines(html: str) -> list[BodyLine]:
    renderer = _Renderer()
    target: Any = renderer  # lxml calls only those methods that a target has
    parser = etree.HTMLParser(target=target, encoding="utf-8", no_network=True)
    # Gateways and some phones write on after the end of the document.
    page = _EARLY_END.sub("", html).replace("\0", "").encode(errors="replace")
    if page.strip():
        etree.fromstring(page, parser)
    return renderer.lines
