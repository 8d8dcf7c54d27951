import random

import pytest

from pbem.channels.forum.markup import read_html, read_post
from pbem.channels.forum.posts import split

ORDER = ("bid 20",)


def own_lines(text, markup):
    return read_post(text, markup).lines


@pytest.mark.parametrize("markup", ["bbcode", "markdown"])
@pytest.mark.parametrize(
    "post",
    [
        "[quote]pass[/quote]bid 20",
        "bid 20[QUOTE=Bob]pass[/QUOTE]",
        '[quote="Bob [mod]" post_id=3 time=17]\npass\n[/quote]\n\nbid 20',
        "[quote='Bob' pid='3' dateline='17']pass[/quote]\r\nbid 20",
        '[quote="O"Brien"]pass[/quote]bid 20',
        '[q="Bob"][q]scrap 4[/q]pass[/q]bid 20',
        "<blockquote>pass<blockquote>scrap 4</blockquote>pass</blockquote>bid 20",
        "> pass\n>> scrap 4\n\nbid 20",
        "- > pass\n\nbid 20",
        "[s]bid 30[/s]\n[-]bid 31[/-]\n~~bid 32~~\nbid 20",
        "\ufeff[color=#ff0000][b]bid[/b] 20[/color]\xa0",
        "[code]bid 20[/code]",
        "[list][*]bid 20[/list]",
        "[img]https://example.org/a.png[/img][spoiler]bid 20[/spoiler]",
    ],
)
def test_only_the_writers_own_words_are_left(post, markup):
    words = read_post(post, markup)
    assert (words.lines, words.unclear) == (ORDER, ())


@pytest.mark.parametrize(
    "post",
    [
        "**bid 20**",
        "***bid** 20*",
        "`bid 20`",
        "```text\nbid 20\n```",
        "## bid 20\n\n---",
        "bid&nbsp;20<br>![map](upload://a.png)",
        "<!-- pass\n-->[bid 20](https://example.org)",
        "> pass\n>\nbid 20",
    ],
)
def test_markdowns_decoration_is_dropped(post):
    assert [line.replace("\xa0", " ") for line in own_lines(post, "markdown")] == ["bid 20"]


def test_bullets_numbers_and_underscores_stay_as_typed():
    post = "* auction #13\n* tell big_bad_bob 2 * 3 * 4\n\\#7"
    assert own_lines(post, "markdown") == ("* auction #13", "* tell big_bad_bob 2 * 3 * 4", "#7")


@pytest.mark.parametrize(
    ("post", "markup"),
    [
        ("bid 20\n[quote]nice move\n[quote]scrap 4[/quote]\npass", "bbcode"),
        ("nice move\npass[/quote]\nbid 20", "bbcode"),
        ("> scrap 4\nnice move\npass\n\nbid 20", "markdown"),
    ],
)
def test_orders_beside_a_quote_without_a_clear_end_are_asked_about(post, markup):
    words = read_post(post, markup)
    assert (words.lines, words.unclear) == (ORDER, ("pass",))


@pytest.mark.parametrize(
    "html",
    [
        "<blockquote><cite>Bob</cite>pass<blockquote>scrap 4</blockquote></blockquote>bid 20",
        "<aside class='quote'><div>Bob:</div><blockquote>pass</blockquote></aside><p>bid 20</p>",
        "<div class='codebox'><p>Code: <a>Select all</a></p><pre><code>bid 20</code></pre></div>",
        "<div class='codeblock'><div class='title'>Code:</div><code>bid 20<br></code></div>",
        "<span style='text-decoration: line-through'>pass</span><b>bid</b> 20<!-- pass -->",
        "&gt; pass<br>bid 20<blockquote>pass",
    ],
)
def test_a_post_as_shown_loses_its_quotes_too(html):
    assert read_html(html).lines == ORDER


def test_a_quote_parts_the_words_around_it():
    assert read_html("bid 2<blockquote>x</blockquote>0").lines == ("bid 2", "0")
    assert own_lines("bid 2[quote]x[/quote]0", "bbcode") == ("bid 2", "0")


@pytest.mark.parametrize("markup", ["bbcode", "markdown"])
def test_nothing_inside_a_quote_gets_out(markup):
    rng = random.Random(7)
    bits = ["pass", "\n", "\n\n", "> ", "**", "~~", "`", "[b]", "[/s]", "[s]", "[", "]", "<!--"]
    bits += ["[quote]pass[/quote]", "[code]", "[/code]", "\\", '"', "\x1e"]
    for _ in range(500):
        inside = "".join(rng.choices(bits, k=12))
        assert own_lines(f"[quote=Bob]{inside} [/quote]\nbid 20", markup) == ORDER, inside


def test_splitting_keeps_every_character_within_the_limit():
    rng = random.Random(7)
    for _ in range(200):
        text = "x" + "".join(rng.choices(["ö", "🏭", "\\*", " ", "\n", "word" * 9], k=150))
        parts = split(text, 100)
        assert all(len(part.encode()) <= 100 and not part.endswith("\\") for part in parts)
        assert "".join("".join(parts).split()) == "".join(text.split())
