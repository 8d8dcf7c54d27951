from datetime import timedelta

from pbem.judge import dispatch
from pbem.store.post import TO_COPY, Notice
from tests.support.tab import Tab, presses

DAY = timedelta(days=1)


def deadlines(club):
    return [game.deadline for game in club.rows()]


def in_a_day(club):
    return abs(deadlines(club)[0] - club.clock() - DAY) < timedelta(seconds=1)


@presses("panel/dashboard.html", "Search", "Extend the ticked games", "Extend all on this page")
def test_games_are_found_and_extended(club, mod, game):
    club.create("Other", ["Cat", "Dan"], moderator_id=mod.id)
    first, second = deadlines(club)
    tab = Tab(mod, "/admin")
    tab.press("Extend the ticked games", game=tab.page.xpath("//*[@name='game']/@value")[:1])
    assert deadlines(club) == [first + DAY, second]
    assert "Ann" not in tab.press("Search", q="cat").words
    tab.press("Extend all on this page", by="2d")
    assert deadlines(club) == [first + DAY, second + 2 * DAY]


@presses("panel/dashboard.html", "Give 24 hours", "Nudge")
def test_an_overdue_game_is_nudged_and_given_time(club, mod):
    club.create(moderator_id=mod.id, clock={"grace": "9d"})
    club.wait("50h")
    before = len(club.mail("Ann"))
    tab = Tab(mod, "/admin").press("Nudge")
    club.tick()
    assert len(club.mail("Ann")) == before + 1
    assert "Nothing needs you" in tab.press("Give 24 hours").words and in_a_day(club)


@presses("panel/attention.html", "Give 24 hours")
def test_a_game_that_waits_for_its_moderator_is_given_time(club, mod):
    club.create(moderator_id=mod.id, clock={"policy": "hold"})
    club.wait("3d")
    assert "Nothing needs you" in Tab(mod, "/admin").press("Give 24 hours", near="Ann").words
    assert in_a_day(club) and club.show()["held"] == []


@presses("panel/attention.html", "Grant", "Decline", "Dismiss")
def test_alerts_are_answered_on_the_page_that_shows_them(club, mod, game):
    (before,) = deadlines(club)
    club.reply("Ann", "extend 9d")
    club.reply("Bob", "extend 20d")
    tab = Tab(mod, "/admin/games/1").press("Decline", near="from Bob").press("Grant")
    assert (tab.path, deadlines(club)) == ("/admin/games/1", [before + 9 * DAY])
    club.reply("Bob", "stop")
    assert "Nothing needs you" in tab.open("/admin").press("Dismiss").words


@presses("panel/attention.html", "Try again", "Give it up")
def test_mail_that_was_set_aside_is_tried_again_or_given_up(club, mod, game, monkeypatch):
    club.expects_faults = True
    tab = Tab(mod, "/admin")
    for name, button in (("Ann", "Give it up"), ("Bob", "Try again")):
        with monkeypatch.context() as patch:
            patch.setattr(dispatch, "decide", lambda case: 1 / 0)
            club.reply(name, "auction 4")
        tab.reload().press(button)
        club.tick()
        assert "Ann" in club.awaited() and club.rows()[0].move_count == 0
    assert club.awaited() == ["Ann"] and club.show()["held"] == []


@presses("panel/games/post.html", "Mark as posted", "Mark all")
def test_posts_are_marked_one_by_one_or_all_that_were_seen(club, mod):
    game = club.create(moderator_id=mod.id, thread=("geek", "ours"))
    for action in ("pause", "resume"):
        mod.act(game, action)
    tab = Tab(mod, "/admin").follow("Copy and post").press("Mark as posted")
    assert len(club.rows(Notice, Notice.state == TO_COPY)) == 2
    mod.act(game, "pause")
    tab.press("Mark all")
    assert [one.facts["action"] for one in club.rows(Notice, Notice.state == TO_COPY)] == ["pause"]


def test_a_deadline_shows_in_its_games_zone(club, mod):
    club.create(moderator_id=mod.id, clock={"timezone": "Europe/Berlin"})
    for path in ("/admin", "/admin/games/1"):
        assert "Wed 13 Jan, 10:00 CET" in Tab(mod, path).words
