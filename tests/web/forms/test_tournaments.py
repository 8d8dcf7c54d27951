import re
from copy import copy
from datetime import UTC, datetime
from io import BytesIO

import pytest

from pbem.judge import links
from pbem.judge.tournaments import organising
from pbem.store.games import ComponentSet
from pbem.store.tournaments import Entry, Heat, HeatTable, Tournament
from tests.support.cup import Cup, payout_file
from tests.support.panel import Moderator, Visitor
from tests.support.tab import Tab, presses
from tests.support.visitor import person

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


@presses(SHOW, "Draw, and show me first")
def test_the_first_heat_is_seen_before_it_starts(club, mod):
    Cup(club, 2, start=False, act=mod.acting, mail=False)
    tab = Tab(mod, CUP).press("Draw, and show me first", sure=True)
    assert "Heat 1 is drawn" in tab.words and "P02" in tab.words and club.rows() == []
    assert "P01, P02" in Tab(mod, CUP).follow("Publish").words
    tab.press("Approve, and start Heat 1")
    assert len(club.rows()) == 1


def test_games_for_everybody_are_not_ignored_beside_own_stages(club, mod):
    tab = Tab(mod, "/admin/tournaments/new")
    stage = {"format": "stages", "stage-1-name": "Heat"}
    tab.press("Create the tournament", name="Cup", heats="4", refused=True, **stage)
    assert "“Games each”" in tab.alert and club.rows(Tournament) == []


@pytest.mark.parametrize("kept", [False, True])
def test_handing_an_entrants_seat_to_a_bot_warns_and_is_logged(club, mod, kept):
    cup = Cup(club, 3, act=mod.acting, mail=False)
    tab = Tab(mod, "/admin/games/1")
    assert "P01 scores nothing in it, and is out of the tournament" in tab.words
    tab.press("Let a bot play", near="P01")
    assert "Took the seat of P01 in Cup-heat1" in tab.open(f"{CUP}/log").words
    if kept:
        tab.follow("Entrants").press("Give the place", who="P01")
    cup.do(organising.adjudicate, "Cup-heat1")
    assert states(club)[0] == ("entered" if kept else "dropped")
    assert ("Withdrew P01, whose seat" in tab.open(f"{CUP}/log").words) != kept


def test_a_table_that_never_began_shows_nobody_as_having_left(club, mod):
    Cup(club, 3, "draft = true", act=mod.acting, mail=False)
    tab = Tab(mod, CUP).follow("Table 1").press("Adjudicate it", sure=True)
    for page in (tab.open(CUP).words, tab.follow("Public page").words):
        assert "(left)" not in page and "It never began" in page


@pytest.mark.parametrize("played_out", [False, pytest.param(True, marks=pytest.mark.long)])
def test_a_corrected_result_shows_on_the_games_and_the_players_pages(club, mod, played_out):
    cup = Cup(club, 2, 'heats = 1\nedition = "card"', act=mod.acting, mail=played_out)
    if played_out:
        club.play_until(lambda shown: shown["phase"] == "over", "Cup-heat")
        club.tick()
    else:
        cup.settle_heat()
    winner, loser = (row["name"] for row in cup.show()["standings"])
    cup.do(organising.correct, "Cup-heat", {loser: 1, winner: 2})
    page = Tab(mod, cup.tables()[0]["path"]).words
    assert f"1. {loser}" in page and f"2. {winner}" in page
    assert (f"{loser} has won." in page) == played_out and f"{winner} has won." not in page
    assert f"{loser} Place 1" in Tab(mod, "/admin/games/1").words
    assert "Place 1 of 2" in Tab(mod, links.player_path(person(club, loser))).words


@presses("pages/draft.html", "Send my choice")
def test_regions_are_picked_in_a_form(make_club):
    club = make_club(judge={"base_url": "http://judge.example"})
    cup = Cup(club, 3, "draft = true")
    first, second, _ = cup.tables()[0]["names"]
    (link,) = re.findall(r"http\S+/draft/\d+", club.mail(first)[0].text)
    own = Tab(Visitor(club), links.player_path(person(club, second))).follow("Choose your regions")
    tab = Tab(Visitor(club), link)
    assert "Flensburg" in tab.words
    region = tab.page.xpath("//option/@value")[1]
    again = copy(tab)
    tab.press("Send my choice", region=region)
    again.press("Send my choice", region=region)  # a double tap is no fault
    assert club.rows(HeatTable)[0].picked == [region] and f"{first}: {region}" in tab.words
    own.press("Send my choice", region=region, refused=True)
    club.wait("49h")
    own.press("Send my choice", region=own.page.xpath("//option/@value")[1], refused=True)
    assert "The regions are settled" in own.words


@presses("panel/components.html", "Delete the set")
def test_only_its_owner_or_an_administrator_changes_a_set(club, mod, boss):
    def load(who, income, **more):
        name, data = payout_file(income)
        tab = Tab(who, "/admin/components")
        return tab.press(
            "Check and load",
            name="box",
            files=(BytesIO(data), name),
            board="original/germany",
            **more,
        )

    own, other = load(mod, 11), Moderator(club, "other")
    (before,) = club.rows(ComponentSet)
    refused = load(other, 50, refused=True)
    assert "somebody else's" in refused.alert and "Delete the set" not in refused.buttons
    assert other.post("/admin/components/delete", set="box").status_code == 400
    assert club.rows(ComponentSet) == [before]
    assert "Its owner is mod" in load(boss, 12).words
    own.press("Delete the set", sure=True)
    assert club.rows(ComponentSet) == []


def test_entrants_are_pasted_from_a_to_field(club, mod):
    pasted = 'Ann <ann@example.org>, "Roe, Bob" <bob@example.org>; Cat <cat@example.org>'
    Tab(mod, "/admin/tournaments/new").press("Create the tournament", name="Cup", players=pasted)
    assert [entry.name for entry in club.rows(Entry)] == ["Ann", "Roe, Bob", "Cat"]
