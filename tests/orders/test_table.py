import json

import pytest

from engine import TRUST, Build, Game, deal, trust_sites
from pbem.orders.language import Keep
from pbem.orders.notes import Refusal
from pbem.orders.table import Preferences, Table
from tests.engine import positions
from tests.orders.random_sheets import lines_of, random_table


def send(table, seat, text, **options):
    table.submit(seat, lines_of(text, table.game), **options)
    return table.resolve()


def refused(table, seat, text, ref=None):
    with pytest.raises(Refusal) as caught:
        table.submit(seat, lines_of(text, table.game), ref)
    return caught.value


def trust_cities(table):
    return {city for city, seats in table.game.view().houses.items() if TRUST in seats}


def against_the_trust(lot=""):
    table = Table(positions.start("europe", 2), lot=lot)
    table.resolve()
    return table


def test_the_trusts_generators_are_asked_for_turn_by_turn():
    table = against_the_trust()
    counts = []
    while table.game.phase == "setup":
        (seat,) = table.waiting_for
        counts.append((seat, table.questions[seat].facts["count"]))
        assert not table.stop.follow_up
        send(table, seat, f"place {table.questions[seat].facts['cities'][0]}")
    assert counts == [("A", 1), ("B", 2), ("B", 1), ("A", 2), ("A", 1), ("B", 1)]
    assert len(trust_cities(table)) == 6


def test_placing_can_be_written_ahead_and_a_fallback_is_used_once():
    table = against_the_trust()
    routes = table.game.view().routes
    first = max(routes.cities, key=lambda city: len(routes.neighbours[city]))
    second, unused, third = list(routes.neighbours[first])[:3]
    send(table, "B", f"place {first} or {second} or {unused}, {third}")
    send(table, "A", f"place {first}")
    assert trust_cities(table) == {first, second, third}
    assert table.waiting_for == ["A"]


def test_a_generator_that_adjoins_none_is_refused_with_the_places_open():
    table = against_the_trust()
    send(table, "A", f"place {trust_sites(table.game.view())[0]}")
    view = table.game.view()
    far = next(c for c in reversed(view.routes.cities) if c not in trust_sites(view))
    refusal = refused(table, "B", f"place {far}")
    assert (refusal.code, refusal.facts["candidates"]) == ("cannot_place", trust_sites(view))
    assert refusal.question == table.questions["B"]
    assert refused(table, "B", "pass").code == "cannot_pass"


def test_at_a_deadline_generators_are_placed_by_the_tables_own_lot():
    def placed(lot):
        table = against_the_trust(lot)
        resolutions = [table.time_out(), table.time_out()]
        assert [each.missed for each in resolutions] == [["A"], ["B"]]
        assert resolutions[0].played[0].reason.code == "by_lot"
        assert table.game.round == 2
        return trust_cities(table)

    assert placed("one") == placed("one") != placed("another")


def test_a_pass_for_another_line_of_play_is_refused_after_a_rollback():
    setup = deal("original", "germany", 3, "seed")
    before, after = Table(Game(setup), prefix="1-"), Table(Game(setup), prefix="2-")
    ids = [{each.id for each in table.resolve().asked.values()} for table in (before, after)]
    assert len(ids[0]) == 3 and not ids[0] & ids[1]
    assert refused(after, "A", "pass", before.ref("A")).code == "question_closed"


def test_silent_rounds_count_only_people():
    table = random_table("original", "germany", 3, 1)
    send(table, "A", "auction 4")
    table.time_out()
    table.time_out()
    assert (table.game.round, table.silent_rounds) == (2, 0)
    send(table, "A", "auction nothing; buy nothing; build nothing", by_person=False)
    while table.game.round < 4:
        table.time_out()
    assert table.silent_rounds == 2
    table.forget_silence()
    assert table.silent_rounds == 0


def test_a_seat_is_absent_until_it_writes():
    table = random_table("original", "germany", 3, 1)
    table.time_out(seats=["B"])
    assert table.absent == ["B"]
    send(table, "B", "build nothing")
    assert table.absent == []


def test_a_released_hold_lets_play_go_on():
    table = Table(positions.at("build"))
    table.resolve()
    table.hold("B")
    assert not any(send(table, seat, "pass").played for seat in "ABC")
    assert table.held_by == ["B"]
    table.release("B")
    assert table.resolve().moves[0] == Build("C")


def test_a_game_without_any_decision_left_still_stops():
    game = positions.at("power", market="", pile="")
    for seat in "ABC":
        positions.give(game, seat, cities=7)
    table = Table(game)
    table.prefer("A", Preferences(power_max=True))
    assert table.resolve().new_stop
    assert table.waiting_for and game.round == 4


def test_a_sheet_cannot_grow_without_end():
    table = Table(positions.at("build"))
    cities = ", ".join(table.game.view().routes.cities)
    assert refused(table, "A", f"build {cities}\n" * 8).code == "too_many_lines"
    for amount in range(200):
        table.submit("A", [Keep(amount)], receipt=False)
    assert [line.text for line in table.sheet("A")] == ["keep 199"]


def test_sheets_of_another_version_are_not_guessed_at():
    table = random_table("card", None, 3, 1)
    stored = json.loads(json.dumps(table.dump())) | {"version": 99}
    with pytest.raises(ValueError, match="version 99"):
        Table.load(table.game, stored)


def test_a_place_uses_up_its_entry_with_its_fallbacks():
    table = against_the_trust()
    first = trust_sites(table.game.view())[0]
    fallback = table.game.view().routes.neighbours[first]
    send(table, "A", f"place {first} or {min(fallback)}")
    assert (trust_cities(table), table.sheet("A")) == ({first}, ())


def test_only_the_receipt_of_a_stored_sheet_says_so():
    table = random_table("original", "germany", 3, 1)
    lines = lines_of("auction 4", table.game)
    assert (table.check("A", lines).stored, table.submit("A", lines).stored) == (False, True)


def test_silence_that_was_forgotten_is_counted_again_from_the_next_round():
    table = random_table("original", "germany", 3, 1)
    table.forget_silence()
    while table.game.round < 2:
        table.time_out()
    assert table.silent_rounds == 1
