from io import BytesIO

import pytest

from pbem.judge.tournaments import organising
from pbem.store.games import GameRow, Seat
from pbem.store.people import Person
from pbem.store.tournaments import Entry, Tournament
from tests.support.cup import Cup, Organiser
from tests.support.panel import words

NEW, CUP = "/admin/tournaments/new", "/admin/tournaments/1"
ENTRANTS, TABLE = f"{CUP}/entrants", f"{CUP}/heats/1/tables/1"


def create(mod, **fields):
    return mod.send(NEW, "/new", **{"name": "Cup", **fields})


def states(club):
    return {entry.name: entry.state for entry in club.rows(Entry)}


def test_a_spreadsheet_and_own_stages_make_a_tournament_that_starts_at_once(club, mod):
    rows = "".join(f"Jörg {n};p{n}@example.org\r\n" for n in range(8))
    sheet = BytesIO(f"Our cup;\r\n\r\nName;E-Mail\r\n{rows}".encode("cp1252"))
    stages = {
        **{"stage-1-name": "Heat", "stage-1-heats": "2", "stage-2-name": "Final"},
        **{"stage-2-players": "4", "stage-2-board": "deluxe/europe", "stage-2-clock": "12h"},
        "stage-2-draft": "yes",
    }
    page = create(
        mod,
        list=(sheet, "players.csv"),
        format="stages",
        scoring="10-4-2-1",
        places="7",
        apart="Jörg 0, p1@example.org",
        thread="ours",
        forum="geek",
        clock="brisk",
        **dict.fromkeys(["start", "shared_plants", "hidden_money"], "yes"),
        **stages,
    )
    assert "Heat 1 has started" in words(page)
    assert "Jörg 7 is on the waiting list" in words(page)
    (row,) = club.rows(Tournament)
    heat, final = row.plan["stage"]
    assert (heat["heats"], heat["clock"]["auction"], heat["draft"]) == (2, "1d", False)
    assert (final["edition"], final["map"], final["players"]) == ("deluxe", "europe", 4)
    assert (final["clock"]["auction"], final["draft"], final["hidden_money"]) == ("12h", True, True)
    assert (row.plan["scoring"]["points"][1], row.forum, row.thread) == (4, "geek", "ours")
    assert [(game.sealed, game.moderator_id) for game in club.rows(GameRow)] == [(True, mod.id)] * 2
    assert "Kept apart Jörg 0 · Jörg 1" in words(mod.get(ENTRANTS))


def test_a_plan_file_replaces_the_forms_settings(club, mod):
    create(mod, plan=(BytesIO(b'format = "league"\nheats = 6'), "plan.toml"), heats="2")
    (row,) = club.rows(Tournament)
    assert (row.status, row.plan["format"], row.plan["heats"]) == ("open", "league", 6)


def test_a_form_that_is_refused_names_the_cause_keeps_its_input_and_creates_nothing(club, mod):
    mistyped = BytesIO(b"Ann,ann@example.org\nBob,bob@example")
    for fields, cause in [
        ({"list": (mistyped, "players.csv")}, "players.csv: row 2"),
        ({"players": "Ann <ann@example.org>", "start": "yes"}, "at least 2 entrants"),
        ({"stage-1-name": "Heat"}, "choose the format"),
        ({"format": "stages"}, "Fill in your stages"),
        ({"format": "stages", "stage-2-players": "5"}, "Stage 2 needs a name"),
        ({"heats": "many"}, "Games for everybody: write a whole number"),
        ({"cut_off": "soon"}, "Cut-off:"),
        ({"apart": "Ann"}, "Keep apart:"),
        ({"plan": (BytesIO(b" "), "plan.toml")}, "plan.toml is empty"),
        ({"players": "mod <mod@example.net>", "seed": "mine"}, "chooses the draw"),
    ]:
        page = create(mod, **fields)
        assert page.status_code in (400, 403), cause
        assert cause in words(page)
        assert 'value="Cup"' in page.text
    assert club.rows(Tournament) == club.rows(Entry) == []


def test_the_organiser_changes_the_field_and_the_log_tells_it(club, mod):
    Cup(club, 2, "places = 2", start=False, act=mod.acting, mail=False)
    mod.send(ENTRANTS, "/add", players="Cat\tcat@example.org\nDan\tdan@example.org")
    mod.send(ENTRANTS, "/withdraw", who="P01", why="Ill")
    assert states(club) == {"P01": "dropped", "P02": "entered", "Cat": "entered", "Dan": "waiting"}
    mod.send(ENTRANTS, "/reinstate", who="Dan")
    page = mod.send(ENTRANTS, "/apart", apart=["Cat", "Dan"])
    assert "Entered 3 Cat cat@example.org" in words(page)
    mod.send(f"{CUP}/post", "/thread", forum="geek", thread="ours")
    mod.send(CUP, "/start")
    mod.send(CUP, "/cut-off", to="2027-03-01T18:00", zone="Europe/Berlin")
    log = words(mod.get(f"{CUP}/log"))
    for line in ("Withdrew P01: Ill", "Gave Dan a place", "Kept apart Cat, Dan", "ours on geek"):
        assert line in log
    assert "Set the cut-off of Heat 1 to Mon 1 Mar, 17:00 UTC" in log
    assert "no cut-off" in words(mod.send(CUP, "/cut-off", to=""))


def test_a_result_is_ruled_on_and_the_next_draw_approved_from_the_dashboard(club, mod):
    cup = Cup(club, 3, act=mod.acting, mail=False)
    first, second, third = cup.tables()[0]["names"]
    mod.send(TABLE, "/adjudicate")
    assert "Change a place" in words(mod.send(TABLE, "/correct", why="A slip"))
    mod.send(TABLE, "/correct", why="A slip", **{"place-0": "2", "place-1": "2"})
    assert "places 2, 2, 3" in words(mod.send(TABLE, "/correct", why="No", **{"place-2": "3"}))
    mod.send(TABLE, "/correct", why="A slip", **{"place-1": "3", "cities-2": "12"})
    assert [row["name"] for row in cup.show()["standings"]] == [third, first, second]
    assert f"{third}’s cities from 0 to 12: A slip" in words(mod.get(f"{CUP}/log"))
    assert f"1. {third}, 2. {first}" in words(mod.get(f"{CUP}/post?format=markdown"))

    assert f'href="{CUP}">See the draw' in mod.get("/admin").text
    assert "Heat 2 is drawn" in words(mod.get(CUP))
    assert "3 pairs have met before" in words(mod.get(CUP))
    assert "Heat 2 has started" in words(mod.send(CUP, "/start"))
    assert "See the draw" not in mod.get("/admin").text


@pytest.mark.parametrize(
    ("page", "action", "fields"),
    [
        (ENTRANTS, "/apart", {"apart": ["P01", "P02"]}),
        (CUP, "/cut-off", {"to": "2027-03-01T18:00"}),
        (TABLE, "/adjudicate", {}),
    ],
)
def test_a_form_that_is_sent_twice_acts_once(club, mod, page, action, fields):
    cup = Cup(club, 2, "automatic = true", act=mod.acting, mail=False)
    url, drawn = mod.form(page, action)
    assert mod.post(url, **{**drawn, **fields}).status_code == 200
    logged = len(cup.look(organising.log_of))
    assert mod.post(url, **{**drawn, **fields}).status_code == 409
    assert len(cup.look(organising.log_of)) == logged


def test_organisers_see_their_own_tournaments_and_an_administrator_all(club, mod):
    Cup(club, 2, start=False, act=mod.acting, mail=False)
    other, boss = Organiser(club, "other"), Organiser(club, "boss", administrator=True)
    listed = ["Cup" in words(one.get("/admin/tournaments")) for one in (mod, other, boss)]
    assert listed == [True, False, True]
    assert [one.get(CUP).status_code for one in (mod, other, boss)] == [200, 404, 200]


def test_an_organiser_who_plays_sees_no_hidden_table_and_ends_no_game(club):
    playing = Organiser(club, address="p01@example.org")
    boss = Organiser(club, "boss", administrator=True)
    cup = Cup(club, 7, "shared_plants = true", act=playing.acting, mail=False)
    own, other = sorted(cup.tables(), key=lambda table: "P01" not in table["names"])
    games = {game.name: game for game in club.rows(GameRow)}
    cup.settle(other)
    ruled = f"Corrected {other['game']}"
    assert [ruled in words(one.get(f"{CUP}/log")) for one in (playing, boss)] == [False, True]
    assert playing.get(f"{CUP}/heats/1/tables/{other['number']}").status_code == 403
    hidden = games[other["game"]]
    assert hidden.token not in playing.get(f"/admin/games/{hidden.id}").text
    assert playing.act(games[own["game"]], "end", sure="yes").status_code == 403


def test_an_organiser_who_plays_has_no_hand_in_a_rivals_game(club):
    playing = Organiser(club, address="p01@example.org")
    cup = Cup(club, 7, act=playing.acting, mail=False)
    (rivals,) = (table["game"] for table in cup.tables() if "P01" not in table["names"])
    (game,) = club.rows(GameRow, GameRow.name == rivals)
    assert game.token in playing.get(f"/admin/games/{game.id}").text
    assert playing.act(game, "end", sure="yes").status_code == 403
    assert playing.act(game, "rollback", to="1 auction", sure="yes").status_code == 403
    assert playing.act(game, "extend", by="1h").status_code == 200


def test_a_later_stage_with_the_house_deck_is_pointed_out(mod):
    stages = {"stage-1-name": "Heat", "stage-2-name": "Final", "stage-2-board": "card"}
    assert "not the published cards" in words(create(mod, format="stages", **stages))


@pytest.mark.parametrize("heats", ["1", "3"])
def test_misread_names_are_shown_and_corrected_on_the_entrants_page(club, mod, heats):
    def sheet():
        return BytesIO("Łukasz;l@example.org\nAnn;ann@example.org".encode("cp1250")), "a.csv"

    page = create(mod, list=sheet(), format="league", heats=heats, start="yes")
    assert "windows-1252 was assumed. Check these names: £ukasz." in words(page)
    page = mod.send(ENTRANTS, "/add", list=sheet(), encoding="windows-1250")
    assert "£ukasz is now Łukasz." in words(page)
    for table in (Entry, Seat, Person):
        assert {row.name for row in club.rows(table)} == {"Łukasz", "Ann"}
    assert "Corrected the spelling of Łukasz" in words(mod.get(f"{CUP}/log"))
