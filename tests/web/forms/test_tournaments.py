from datetime import UTC, datetime

from pbem.store.tournaments import Entry, Heat, Tournament
from tests.support.cup import Cup
from tests.support.panel import Visitor
from tests.support.tab import Tab, presses

CUP = "/admin/tournaments/1"
TWO = "Ann <ann@example.org>\nBob <bob@example.org>"
ENTRANTS, SHOW = "panel/tournaments/entrants.html", "panel/tournaments/show.html"


def states(club):
    return [entry.state for entry in club.rows(Entry)]


@presses("panel/tournaments/new.html", "Create the tournament")
@presses(SHOW, "Draw and start the first heat", "Set the cut-off")
@presses("panel/tournaments/post.html", "Bind it")
def test_a_tournament_is_made_and_started(club, mod):
    tab = Tab(mod, "/admin/tournaments").follow("New tournament")
    tab.press("Create the tournament", name="Cup", players=TWO)
    assert (states(club), club.rows()) == (["entered"] * 2, [])
    tab.press("Draw and start the first heat", sure=True)
    assert len(club.rows()) == 1
    tab.press("Set the cut-off", to="2027-03-01T18:00")
    assert club.rows(Heat)[0].cut_off == datetime(2027, 3, 1, 18, tzinfo=UTC)
    tab.follow("Publish").press("Bind it", forum="geek", thread="ours")
    assert club.rows(Tournament)[0].thread == "ours"


@presses(ENTRANTS, "Enter them", "Withdraw", "Give the place", "Keep them apart")
def test_entrants_come_and_go(club, mod):
    Cup(club, 1, start=False, act=mod.acting, mail=False)
    tab = Tab(mod, f"{CUP}/entrants").press("Enter them", players=TWO)
    tab.press("Withdraw", who="Ann")
    assert states(club) == ["entered", "dropped", "entered"]
    tab.press("Give the place", who="Ann")
    assert states(club) == ["entered"] * 3
    assert "Kept apart Ann · Bob" in tab.press("Keep them apart", apart=["Ann", "Bob"]).words


@presses("panel/tournaments/table.html", "Adjudicate it", "Correct it")
@presses(SHOW, "Approve, and start")
def test_a_table_is_ruled_on_and_the_next_heat_approved(club, mod):
    cup = Cup(club, 2, act=mod.acting, mail=False)
    tab = Tab(mod, CUP).follow("Table 1").press("Adjudicate it", sure=True)
    assert cup.tables()[0]["finished"]
    tab.press("Correct it", why="A slip", **{"place-0": "2", "place-1": "1"})
    assert [seat["place"] for seat in cup.tables()[0]["result"]] == [2, 1]
    tab.open(CUP).press("Approve, and start Heat 2")
    assert len(club.rows()) == 2


@presses("pages/tournament.html", "Ask for a place")
def test_a_visitor_enters(club):
    Cup(club, 1, start=False)
    tab = Tab(Visitor(club), "/").follow("Cup")
    tab.press("Ask for a place", name="Cat", address="cat@example.org")
    club.tick()
    club.confirm("Cat")
    assert [entry.name for entry in club.rows(Entry)] == ["P01", "Cat"]
