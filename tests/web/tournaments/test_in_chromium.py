import pytest
from playwright.sync_api import expect

from pbem.judge import links
from pbem.judge.tournaments import organising
from pbem.store.games import GameRow
from tests.support.cup import Cup
from tests.support.visitor import person

pytestmark = pytest.mark.long


def test_a_volunteer_runs_a_heat_from_a_phone_and_the_public_sees_it(
    club, mod, serve, open_page, tmp_path
):
    sheet = tmp_path / "players.csv"
    sheet.write_text("Name;E-Mail\nÅsa;asa@example.org\nBob;bob@example.org\n", "utf-16")
    server = serve(club.judge)
    page = open_page(server)
    mod.log_in(page, server)
    page.goto("/admin/tournaments")
    page.get_by_role("link", name="New tournament").click()
    page.get_by_label("Name of the tournament").fill("Cup")
    page.get_by_label("From a spreadsheet").set_input_files(sheet)
    page.get_by_role("button", name="Create the tournament").click()
    page.get_by_label("Everybody is entered").check()
    page.get_by_role("button", name="Draw and start").click()

    page.get_by_role("link", name="Table 1").click()
    page.get_by_label("End this game now").check()
    page.get_by_role("button", name="Adjudicate it").click()
    page.get_by_label("Bob, place").fill("2")
    page.get_by_label("Reason").fill("Bob conceded")
    page.get_by_role("button", name="Correct it").click()
    expect(page.get_by_role("status")).to_have_text("Cup-heat1 is corrected.")

    page.goto("/admin")
    page.get_by_role("link", name="See the draw").click()
    page.get_by_role("button", name="Approve, and start Heat 2").click()
    page.get_by_role("link", name="Public page").click()
    expect(page.locator(".ranking tbody th")).to_have_text(["Åsa", "Bob"])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert [game.name for game in club.rows(GameRow)] == ["Cup-heat1", "Cup-heat2"]


def test_a_stale_tab_a_double_tap_and_back_start_only_the_draw_that_was_seen(
    club, mod, serve, open_page
):
    cup = Cup(club, 3, "draft = true", start=False, act=mod.acting, mail=False)
    server = serve(club.judge)
    page = open_page(server)
    mod.log_in(page, server)
    page.goto("/admin/tournaments/1")
    page.get_by_label("Everybody is entered").check()
    page.get_by_role("button", name="Draw, and show me first").dblclick()
    approve = page.get_by_role("button", name="Approve, and start")
    expect(approve).to_be_visible()
    cup.do(organising.drop, "P03")
    approve.click()
    expect(page.get_by_role("alert")).to_contain_text("has changed since")
    assert cup.show()["heats"] == []
    approve.dblclick()
    expect(page.get_by_text("Choosing regions")).to_be_visible()
    page.get_by_role("link", name="Log", exact=True).click()
    page.go_back()
    expect(page.get_by_text("Choosing regions")).to_be_visible()
    expect(approve).to_have_count(0)
    actions = cup.look(lambda contest: [one.action for one in organising.log_of(contest)])
    assert actions[-3:] == ["draw", "drop-out", "start-heat"]

    first = cup.tables()[0]["names"][0]
    page.goto(links.player_path(person(club, first)))
    page.get_by_role("link", name="Choose your regions").click()
    page.get_by_label("Choice 1").select_option("west")
    page.get_by_role("button", name="Send my choice").dblclick()
    expect(page.get_by_text(f"Chosen so far: {first}: west.")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
