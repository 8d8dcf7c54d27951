"""Replies that quote a letter as the judge really writes it."""

import html
import re
import textwrap

import pytest

from tests.channels.mail.support import SEAT, WROTE, mail, multipart, orders, read
from tests.support.club import Club

HEADERS = "From: Power Grid Judge <judge@example.org>\nSent: Tuesday\nTo: Ann\nSubject: Test"
SUBJECT = f"Re: [{SEAT}] Test"
TALK = "I will pass and then build Essen and buy 3 coal, so that all of you have to just wait"
UNMARKED = [
    '<hr><div id="divRplyFwdMsg">{headers}</div><div>{letter}</div>',
    '<div style="border:none;border-top:solid #E1E1E1 1.0pt">{headers}</div>{letter}',
    '<div class="yahoo_quoted"><div>{wrote}</div><div>{letter}</div></div>',
    '<div name="quote">{headers}<div name="quoted-content">{letter}</div></div>',
]


@pytest.fixture(scope="module")
def letters(tmp_path_factory):
    """A report, and table talk that is full of orders."""
    club = Club(tmp_path_factory.mktemp("letters"))
    club.create()
    report = club.mail("Ann")[-1]
    club.reply("Bob", f"say {TALK}")
    club.wait("1h")
    club.play_until(lambda shown: shown["round"] > 1)
    talk = next(one for one in club.mail("Ann") if "Essen and" in " ".join(one.text.split()))
    club.close()
    return report, talk


def page(layout, letter, typed=""):
    body = letter.html.partition('class="r-letter"')[2].replace("</p>", f"</p>{typed}", 1)
    headers = html.escape(HEADERS).replace("\n", "<br>")
    return layout.format(headers=headers, wrote=html.escape(WROTE), letter=f"<div {body}")


def reading(raw):
    return orders(raw), list(read(raw).unclear)


@pytest.mark.parametrize("layout", UNMARKED)
@pytest.mark.parametrize("typed", [[], ["build\xa0Essen"]])
def test_order_typed_into_an_unmarked_letter_is_asked_about(letters, layout, typed):
    quote = page(layout, letters[0], "".join(f"<div>{order}</div>" for order in typed))
    raw = mail(f"<div>bid 20</div>{quote}", "text/html; charset=utf-8", Subject=SUBJECT)
    assert reading(raw) == (["bid 20"], typed)


@pytest.mark.parametrize("subject", [SUBJECT, "My orders"])
def test_order_typed_into_outlooks_two_versions_is_asked_about(letters, subject):
    text = letters[0].text.replace("\n\n", "\n\nbuy 2 coal\n\n", 1)
    quote = page(UNMARKED[0], letters[0], "<div>buy 2 coal</div>")
    parts = ("text/plain", f"bid 20\n\n{HEADERS}\n\n{text}"), ("text/html", f"bid 20{quote}")
    assert reading(multipart("alternative", *parts, Subject=subject)) == (
        ["bid 20"],
        ["buy 2 coal"],
    )


@pytest.mark.parametrize("typed", [[], ["bid 20"]])
def test_only_order_typed_into_a_marked_letter_is_asked_about(letters, typed):
    quote = page("{wrote}<blockquote>{letter}</blockquote>", letters[0], "".join(typed))
    assert reading(mail(quote, "text/html; charset=utf-8")) == ([], typed)
    marked = "".join(f"> {line}\n" for line in [*letters[0].text.splitlines(), *typed])
    assert reading(mail(f"{WROTE}\n{marked}")) == ([], typed)


@pytest.mark.parametrize("width", [32, 38, 45, 54, 60, 65, 72])
def test_letter_rewrapped_without_its_no_break_spaces_gives_no_order(letters, width):
    for letter in letters:
        paragraphs = re.sub(r"(?<=\S)\n *(?=[^\s*=])", " ", letter.text).replace("\xa0", " ")
        quote = "\n".join(textwrap.fill(f"> {line}", width) for line in paragraphs.splitlines())
        assert orders(mail(f"bid 20\n\n{WROTE}\n{quote}", Subject=SUBJECT)) == ["bid 20"]


@pytest.mark.parametrize(
    "pasted", ["e.g.\npass", "> z. B.\npass", "“I think that I will\npass\nthis time”"]
)
def test_cited_order_that_was_moved_to_a_line_of_its_own_is_asked_about(pasted):
    assert reading(mail(f"bid 20\n\n{pasted}")) == (["bid 20"], ["pass"])
