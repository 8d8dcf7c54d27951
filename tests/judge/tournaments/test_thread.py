import pytest

from pbem.judge.tournaments import organising
from pbem.store.post import TO_COPY, Notice
from tests.channels.forum.fakes.discourse import FakeDiscourse
from tests.support.club import flat
from tests.support.cup import Cup
from tests.support.discourse_club import connect


@pytest.fixture
def forum():
    return FakeDiscourse(clock=None)


@pytest.fixture
def club(make_club, forum):
    forum.staff = True
    return connect(make_club(forums={"board": forum.section}), forum)


def test_entries_come_from_the_thread_and_one_standings_post_stays_current(club, forum):
    thread = forum.thread()
    cup = Cup(club, ["Cat"], "heats = 1", start=False)
    cup.do(organising.bind, "board", thread)
    (post,) = (post for post in forum.posts_in(thread) if post["username"] == "judge")
    assert "at least 20 characters" in post["raw"]
    forum.post(thread, "ann", "Sounds fun!\n\njoin Cup")
    club.wait("5m")
    assert "Cat, ann" in flat(post["raw"])

    cup.do(organising.start)
    forum.post(thread, "ann", "auction 4 max 9")
    club.wait("5m")
    assert sorted(club.awaited("Cup-heat")) == ["Cat", "ann"]

    cup.settle(cup.tables()[0], ["ann", "Cat"])
    club.wait("5m")
    public = [flat(post["raw"]) for post in forum.posts_in(thread)]
    assert "The champion is ann" in flat(post["raw"])
    assert sum("Standings: Heat" in text for text in public) == 1
    assert sum("Seed of the draw" in text for text in public) == 1
    assert "cat@example.org" not in " ".join(public)


def test_where_the_judge_cannot_post_the_standings_wait_to_be_copied(make_club):
    club = make_club(forums={"other": {"kind": "manual"}})
    cup = Cup(club, 2, start=False)
    cup.do(organising.bind, "other", "our thread")
    cup.do(organising.start)
    cup.settle_heat()
    (post,) = club.rows(Notice, Notice.code == "tournament-standings")
    assert post.state == TO_COPY
    assert post.facts["standings"][0]["games"] == 1
