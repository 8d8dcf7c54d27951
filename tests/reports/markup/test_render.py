import re
import textwrap

import lxml.html
import markdown2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.reports.briefing import Reader
from pbem.reports.markup import render
from pbem.reports.markup.document import (
    Box,
    Bullets,
    Example,
    Heading,
    Image,
    Link,
    Mentions,
    Paragraph,
    Quotation,
    Table,
    Verbatim,
)
from tests.reports.support import left_of
from tests.support.quoting import text_of

MARKUPS = ("mail", "bbcode", "markdown", "discord", "slack")


def everywhere(text):
    return [
        Heading(text),
        Heading(text, 3),
        Paragraph(text),
        Box([Paragraph(text, "lead"), Bullets([text, text])]),
        Table(("", text, text), [(text, text, text)], notes=[text]),
        Example([text], text),
        Quotation(text),
        Verbatim(text, text),
        Link(text, "https://judge.example/map"),
    ]


def written(document, markup="mail", language="en"):
    return render.letter(Reader(markup=markup, language=language), "Friday", document)


WORDS = (
    "pass bid 20 auction 13 max buy 2 coal biuld build Essen ; - * 1. kaufe Kohle bouw köp Ann "
    "end stop resign if I win 13: please no change else the status (pass) say hi ;pass"
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([*WORDS.split(), "\n", "\u2028"]), min_size=1, max_size=14),
    st.sampled_from(MARKUPS),
)
def test_no_text_becomes_an_order_in_any_block(words, markup):
    assert left_of(written(everywhere(" ".join(words)), markup), len(words)) == []


@pytest.mark.parametrize("markup", MARKUPS)
def test_words_that_look_like_orders_are_written_as_they_are(markup):
    letter = written(everywhere("pass and build Essen"), markup)
    assert not re.search("\u00a0|&nbsp;|›", letter.text + (letter.html or ""))


def test_plain_text_fills_its_lines():
    text = (
        "In round 1 everybody must take a plant. You have 50 Elektro. Plants 3 and 4 are for sale."
    )
    assert written([Paragraph(text)]).text == textwrap.fill(text, render.TEXT_WIDTH) + "\n"


def test_html_shows_a_name_as_text():
    name = '<a href="https://evil.example">Ann</a> & <script>'
    page = lxml.html.fromstring(written(everywhere(name)).html)
    assert page.xpath("//a/@href") == ["https://judge.example/map"]
    assert not page.xpath("//script")
    assert name in page.text_content()


@pytest.mark.parametrize(
    "name",
    [
        "[x](https://evil.example)",
        "![x](evil.png)",
        "<img src=x>",
        "<https://evil.example>",
        "*a* _b_ `c`",
        "# a",
        "> a",
        "- a",
        "1. a",
        "&lt;",
        "a\\",
    ],
)
def test_markdown_shows_a_name_as_text(name):
    def page(text):
        return lxml.html.fromstring(markdown2.markdown(written(everywhere(text), "markdown").text))

    def tags(text):
        return [element.tag for element in page(text).iter() if element.tag != "code"]

    assert tags(name) == tags("Ann")
    assert name in page(name).text_content().replace("\u200b", "")


@pytest.mark.parametrize("markup", MARKUPS[1:])
def test_a_post_has_no_tag_link_or_mention_from_a_name(markup):
    name = "[img]x[/img] @everyone <!channel> <@1> https://evil.example www.evil.example :poop:"
    post = written(everywhere(name), markup).text
    assert markup == "slack" or not re.search(r"(?<!\\)\[/?img", post)
    assert not re.search(r"@\w|<[!@]|://evil|evil\.example|:poop", post)


def test_only_real_accounts_are_mentioned():
    post = written([Mentions("Awaited:", ["ann_1", "everyone", "x [b]"])], "markdown").text
    assert re.findall(r"@\S+", post) == ["@ann_1"]


def test_a_name_brings_no_line_break_into_a_subject_or_a_text():
    letter = render.letter(Reader(), "a\r\nBcc: b", [Paragraph("one\ntwo\u2028three\x85four")])
    assert letter.subject == "a Bcc: b"
    assert letter.text == "one two three four\n"
    assert text_of(letter.html).split("\n").count("one two three four") == 1


def test_mail_has_its_styles_inline_and_a_fragment_has_none():
    document = [Paragraph("Hello"), Image("map.png", b"png", "The map")]
    letter = written(document)
    assert lxml.html.fromstring(letter.html).xpath("//p/@style")
    assert "cid:map.png" in letter.html
    assert not re.search("style|cid:", render.fragment(document, "en"))


def test_an_attached_picture_is_not_shown_in_the_html():
    letter = written([Image("map.png", b"png", "The map", inline=False)])
    assert [(it.filename, it.inline) for it in letter.pictures] == [("map.png", False)]
    assert "<img" not in letter.html


def test_an_unknown_markup_is_named():
    with pytest.raises(ValueError, match="'latex'"):
        written([], "latex")
