import pytest

from pbem.judge.moderation import secrets
from pbem.store.post import TO_COPY, Notice
from tests.support.tab import Tab, presses

GAME = "/admin/games/1"


def ticked(tab):
    return tab.page.xpath("//input[@name='line'][@checked]/following-sibling::span/text()")


@presses("panel/games/paste.html", "Enter the ticked lines")
@pytest.mark.parametrize("heading", ["Ann wrote: ↑", "ann_b said:", "Ann:", "Quote"])
def test_a_post_copied_as_it_is_shown_enters_only_the_ticked_lines(club, mod, game, heading):
    post = f"Not so fast!\n{heading}\nauction 3 max 20\n\nauction 5"
    tab = Tab(mod, GAME).press("Show its lines", seat="B", post=post)
    assert "seems to open a quote" in tab.words and ticked(tab) == ["Not so fast!"]
    assert club.awaited() == ["Ann", "Bob"]
    tab.press("Enter the ticked lines", line=["3"])
    assert club.moderate(secrets.hidden).sheets == {"A": [], "B": ["auction 5"]}


@pytest.mark.long
def test_pasted_orders_are_told_in_the_next_report_and_once(club, mod):
    club.create(moderator_id=mod.id, thread=("geek", "ours"))
    tab = Tab(mod, GAME)
    for seat, post in (("A", "auction 4"), ("B", "auction 5"), ("A", "refuel"), ("B", "refuel")):
        tab.press("Show its lines", seat=seat, post=post).press("Enter the ticked lines")
        club.tick()
    posts = club.rows(Notice, Notice.state == TO_COPY)
    assert {post.code for post in posts} == {"report"}
    texts = [Tab(mod, f"/admin/posts/{post.id}").words for post in posts]
    assert [sum(text.count(f"orders for {name}") for text in texts) for name in ("Ann", "Bob")] == [
        2,
        2,
    ]
    assert "entered orders" not in texts[0]
