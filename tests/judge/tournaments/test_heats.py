import json
from datetime import timedelta

import pytest

from pbem.errors import UserError
from pbem.judge.games import component_sets
from pbem.judge.model.positions import setup_of
from pbem.judge.moderation.acts import Act, Forbidden, Stale
from pbem.judge.moderation.course import roll_back
from pbem.judge.post.briefings import secrets_are_out
from pbem.judge.tournaments import organising
from pbem.judge.tournaments.overview import public_overview, standings_csv
from pbem.store.games import GameRow
from pbem.store.operations import Alert
from pbem.store.people import Account
from tests.support.club import flat
from tests.support.cup import Cup, payout_file

TWO_STAGES = """
clock = "30d"
[[stage]]
name = "Heat"
[[stage]]
name = "Final"
players = 4
edition = "deluxe"
map = "north-america"
clock = "brisk"
"""


def setups(club):
    with club.judge.reading() as desk:
        return [setup_of(desk, game) for game in club.rows(GameRow)]


def all_mail(club, name):
    return " ".join(flat(mail.text) for mail in club.mail(name))


def test_the_draw_is_the_starting_order(club):
    (table,) = Cup(club, 5).tables()
    shown = club.show(table["game"])
    assert [shown["seats"][seat]["name"] for seat in setups(club)[0].turn_order] == table["names"]
    assert ", ".join(table["names"]) in all_mail(club, "P03")


def test_the_next_stage_waits_for_approval_and_has_its_own_edition_map_and_clock(make_club):
    club = make_club(judge={"moderator": "boss@example.org"})
    cup = Cup(club, 8, TWO_STAGES)
    with pytest.raises(UserError, match="Heat is still running"):
        cup.do(organising.start)
    best = sorted(name for table in cup.tables() for name in sorted(table["names"])[:2])
    cup.settle_heat()
    assert "Final of Cup is drawn" in club.last("boss")
    assert len(club.rows(GameRow)) == len(cup.look(public_overview)["heats"][0]["tables"]) == 2
    assert len(cup.look(public_overview)["heats"]) == 1

    cup.do(organising.start)
    assert sorted(cup.tables()[0]["names"]) == best
    final = club.rows(GameRow)[-1].options
    assert (final["edition"], final["map"]) == ("deluxe", "north-america")
    assert final["clock"]["auction"] == "1d"
    assert "you have not qualified" in club.last("P08")
    assert club.rows(Alert, Alert.open) == []


def test_a_correction_or_drop_out_before_approval_changes_who_goes_on(club):
    cup = Cup(club, 8, TWO_STAGES, mail=False)
    one, two = (sorted(table["names"]) for table in cup.tables())
    cup.settle_heat()
    stale = Act(stamp=cup.look(organising.stamp))
    cup.do(organising.correct, "cup-heat-1", {one[0]: 4, one[3]: 1})
    with pytest.raises(Stale):
        cup.do(organising.start, act=stale)
    cup.do(organising.drop, two[0])
    (final,) = cup.show()["next_heat"]["tables"]
    assert {one[3], one[1], two[1]} < set(final["names"]) < {*one[1:], two[1], two[2]}
    logged = cup.look(lambda c: [(e.action, e.who, e.why) for e in organising.log_of(c)])
    assert logged[-2] == ("correct", "the operator", "a test")
    club.tick()
    assert "has corrected the result" in club.last(one[3])


@pytest.mark.parametrize(
    ("places", "cause"),
    [({"P01": 2}, "places 2, 2, 3"), ({"P01": 7}, "must be 1 to 3"), ({"Zed": 1}, "no entrant")],
)
def test_a_correction_that_makes_no_ranking_is_refused(club, places, cause):
    cup = Cup(club, 3, mail=False)
    cup.settle_heat()
    with pytest.raises(UserError, match=cause):
        cup.do(organising.correct, "Cup-heat1", places)


def test_tables_that_share_their_plants_stay_hidden_until_the_last_has_ended(club):
    cup = Cup(club, 9, "shared_plants = true")
    five, four = setups(club)
    assert list(four.pile) == [plant for plant in five.pile if plant not in four.removed]
    assert len(four.removed) == 4
    first, second = cup.tables()
    cup.settle(first)
    player, public = first["names"][0], cup.look(public_overview)
    assert not secrets_are_out(club.rows(GameRow)[0])
    assert five.pile_seed not in all_mail(club, player) + json.dumps(cup.show())
    assert not any(game.token in json.dumps(public) for game in club.rows(GameRow))
    assert public["heats"][0]["tables"][0]["result"] == []
    assert not any(row["games"] for row in public["standings"])

    cup.settle(second)
    assert all(map(secrets_are_out, club.rows(GameRow)))
    assert five.pile_seed in all_mail(club, player)
    assert all(row["games"] for row in cup.show()["standings"])


def test_the_cut_off_ranks_a_stalled_game_by_its_last_full_round(club):
    cup = Cup(club, 2, 'heats = 1\nclock = "30d"\ncut_off = "20d"')
    first, second = cup.tables()[0]["names"]
    club.reply(first, "auction 4; refuel; build nothing; power max")
    club.reply(second, "auction 3; refuel; build cheapest 1; power max")
    assert club.show("Cup-heat")["round"] == 2  # their fuel is burnt, and `first` is the richer
    cup.do(organising.set_cut_off, club.clock() + timedelta(days=10))
    club.wait("9d")
    assert cup.show()["status"] == "running"
    club.wait("1d")
    (table,) = cup.tables()
    assert [(seat["place"], seat["cities"]) for seat in table["result"]] == [(2, 0), (1, 1)]
    assert (table["ruling"], cup.show()["champions"]) == ("adjudicated", [second])
    assert cup.look(lambda c: organising.log_of(c)[-1].action) == "cut-off"
    assert f"The champion is {second}" in club.last(first)


def test_a_game_that_is_rolled_back_loses_its_result(club):
    cup = Cup(club, 8)
    cup.do(organising.adjudicate, "Cup-heat1-1")
    assert cup.tables()[0]["finished"]
    club.moderate(roll_back, 1, "auction", game="Cup-heat1-1")
    assert not cup.tables()[0]["finished"]


def test_a_league_runs_by_itself_and_keeps_named_players_apart(club):
    plan = 'format = "league"\nheats = 3\nautomatic = true\napart = [["p01", "P02@example.org"]]'
    cup = Cup(club, 8, plan, mail=False)
    for _ in range(3):
        for table in cup.tables():
            assert not {"P01", "P02"} <= set(table["names"])
            cup.do(organising.adjudicate, table["game"])
    assert cup.show()["status"] == "over"
    assert [row["games"] for row in cup.show()["standings"]] == [3] * 8


def test_an_organiser_who_plays_cannot_rule_and_another_moderator_cannot_act(club):
    with club.judge.desk() as desk:
        playing, other = Account(name="p", address="p01@example.org"), Account(name="o")
        desk.session.add_all([playing, other])
    cup = Cup(club, 4, act=Act(playing), mail=False)
    with pytest.raises(Forbidden, match="You play"):
        cup.do(organising.adjudicate, "Cup-heat1", act=Act(playing))
    with pytest.raises(Forbidden, match="another moderator's"):
        cup.do(organising.start, act=Act(other))


def test_nothing_public_holds_an_address_and_names_stay_text(club):
    cup = Cup(club, ["=1+1", "Bob"], mail=False)
    cup.settle_heat()
    exported = cup.look(standings_csv).decode("utf-8-sig")
    assert exported.splitlines()[1] == "1,'=1+1,Heat,no,1,1,10,1"
    assert "@" not in exported + json.dumps(cup.look(public_overview))


def test_the_first_heat_can_wait_for_approval_and_follows_the_entrants(club):
    cup = Cup(club, 3, start=False)
    cup.do(organising.draw_first)
    assert (club.rows(), club.mail("P01"), cup.look(public_overview)["heats"]) == ([], [], [])
    cup.do(organising.drop, "P03")
    (drawn,) = cup.show()["next_heat"]["tables"]
    cup.do(organising.start)
    assert cup.tables()[0]["names"] == drawn["names"] and len(drawn["names"]) == 2
    assert club.rows(Alert, Alert.open) == []


def test_entry_opens_again_if_too_few_are_left_for_the_first_heat(club):
    cup = Cup(club, 2, start=False, mail=False)
    cup.do(organising.draw_first)
    cup.do(organising.drop, "P01")
    assert (cup.show()["status"], club.rows(Alert, Alert.open)) == ("open", [])


@pytest.mark.long
def test_a_lot_for_the_last_place_is_explained_and_a_corrected_final_is_told_to_all(club):
    cup = Cup(club, 8, TWO_STAGES.replace("players = 4", "players = 3"), mail=False)
    firsts, seconds, thirds, _ = zip(*(sorted(one["names"]) for one in cup.tables()), strict=True)
    cup.settle_heat()
    assert sorted(cup.show()["next_heat"]["lot"]["entrants"]) == sorted(seconds)
    cup.do(organising.start)
    (lucky,) = set(cup.tables()[0]["names"]) - set(firsts)
    (unlucky,) = set(seconds) - {lucky}
    cup.settle_heat()
    cup.do(organising.correct, "Cup-final", {lucky: 1, firsts[0]: 2, firsts[1]: 3})
    club.tick()
    assert f"The lot, drawn from the published seed, chose {lucky}." in all_mail(club, unlucky)
    assert "The lot" not in all_mail(club, thirds[0])
    assert f"The champion is {lucky}" in club.last(thirds[0])
    assert "corrected the result of Cup-final" in flat(club.mail(thirds[0])[-2].text)


def test_a_tournament_keeps_its_own_copy_of_a_set(club):
    with club.judge.desk() as desk:
        component_sets.load_set(desk, "box", [payout_file(11)], "a test", "original")
    cup = Cup(club, 2, 'components = "box"', mail=False)
    with club.judge.desk() as desk:
        component_sets.load_set(desk, "box", [payout_file(50)], "a test")
    cup.settle_heat()
    cup.do(organising.start)
    assert [setup.components.payout[0].income for setup in setups(club)] == [11, 11]
    with club.judge.desk() as desk:
        component_sets.delete_set(desk, "box", "a test")
    cup.settle_heat()
    cup.do(organising.start)
    assert setups(club)[2].components.payout[0].income == 11
