"""What a mail program may make of a letter when it quotes it."""

import re
import textwrap
from functools import cache

import lxml.html

from pbem.orders.language import looks_like_order

BLOCKS = {"p", "div", "li", "tr", "br", "h1", "h2", "h3"}


def text_of(html, cell=" "):
    root = lxml.html.fromstring(html)
    for element in root.iter():
        gap = "\n" if element.tag in BLOCKS else cell if element.tag in ("td", "th") else ""
        element.tail = gap + (element.tail or "")
    return root.text_content()


def quoted_lines(letter):
    texts = [letter.text]
    if letter.html:
        texts += [text_of(letter.html), text_of(letter.html, cell="\n")]
    lines = set()
    for text in texts:
        lines.update(text.splitlines())
        for paragraph in re.split(r"\n\s*\n", text):
            joined = re.sub(r"[ \n]+", " ", paragraph)
            for width in (30, 72):
                lines.update(
                    textwrap.wrap(joined, width, break_long_words=False, break_on_hyphens=False)
                )
    return lines


is_order = cache(looks_like_order)


def orders_in(letter):
    return sorted(filter(is_order, quoted_lines(letter)))


def flat(letter):
    """The plain text on one line, to look for a sentence in."""
    return " ".join(letter.text.split())
