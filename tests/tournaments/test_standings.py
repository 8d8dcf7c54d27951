from fractions import Fraction
from itertools import pairwise, product

import pytest

from pbem.tournaments.draft import Draft
from pbem.tournaments.ratings import Ladder
from pbem.tournaments.scoring import SCORINGS, Finish, Score, Scoring, score_table
from pbem.tournaments.standings import StageResults, standings


def table(*entrants):
    return [Finish(entrant, at, 16 - at) for at, entrant in enumerate(entrants, 1)]


def order(stages, scoring=SCORINGS["10-4-2-1"], dropped=()):
    return [(row.place, row.entrant) for row in standings(stages, scoring, dropped, "seed")]


def test_a_shared_place_splits_its_win_and_points():
    finishes = [Finish(1, 1, 15), Finish(2, 1, 15), Finish(3, 3, 12), Finish(4, 4, 10)]
    scores = score_table(finishes, SCORINGS["10-3-1"])
    assert scores[1] == scores[2] == Score(1, Fraction(1, 2), Fraction(13, 2), Fraction(1))
    assert scores[3] == Score(1, 0, 1, Fraction(4, 5))
    assert scores[4] == Score(1, 0, 0, Fraction(2, 3))


def test_entrants_close_ranks_behind_a_stand_in():
    scores = score_table(table(None, 1, None, 2), SCORINGS["10-4-2-1"])
    assert scores == {1: Score(1, 1, 10, 1), 2: Score(1, 0, 4, Fraction(12, 14))}


def test_tables_of_four_can_have_their_own_points():
    scoring = Scoring(points=(10, 4, 2, 1), points_for_four=(10, 4, 1))
    assert score_table(table(1, 2, 3, 4), scoring)[3].points == 1
    assert score_table(table(1, 2, 3, 4, 5), scoring)[3].points == 2


def test_one_win_beats_more_points_unless_points_come_first():
    heats = [StageResults(range(1, 6), [table(1, 2, 3, 4, 5), *[table(3, 2, 4, 5, 1)] * 2])]
    assert order(heats)[:3] == [(1, 3), (2, 1), (3, 2)]
    by_points = Scoring(points=(10, 4, 2, 1), order=("points", "wins"))
    assert order(heats, by_points)[:3] == [(1, 3), (2, 2), (3, 1)]


def test_the_share_of_cities_breaks_ties_and_full_equals_share_a_place():
    close, far = [Finish(1, 1, 15), Finish(2, 2, 14)], [Finish(3, 1, 15), Finish(4, 2, 9)]
    places = {entrant: place for place, entrant in order([StageResults(range(1, 5), [far, close])])}
    assert places == {1: 1, 3: 1, 2: 3, 4: 4}


def test_the_later_stage_counts_first_and_drop_outs_come_last_in_theirs():
    stages = [
        StageResults(range(1, 6), [table(1, 2, 3, 4, 5)]),
        StageResults([2, 3], [table(3, 2)]),
    ]
    assert order(stages, dropped={1}) == [(1, 3), (2, 2), (3, 4), (4, 5), (5, 1)]


def test_beating_the_strong_is_worth_more_than_beating_the_weak():
    ratings = Ladder().rate([*[{1: 1, 2: 2}] * 5, {3: 1, 1: 2}, {4: 1, 2: 2}, {5: 1}])
    by_player = {rating.player: rating for rating in ratings}
    assert by_player[3].rating > by_player[4].rating > 0
    assert by_player[1].games == 6
    assert 5 not in by_player
    assert ratings[-1].player == 2


# Five regions in a row, of which three neighbours are played.
AREAS = (frozenset("abc"), frozenset("bcd"), frozenset("cde"))


def test_a_draft_offers_only_picks_that_can_still_be_connected():
    draft = Draft(AREAS, 3).follow({0: "b", 2: "d"})
    assert (draft.turn, draft.options, draft.regions) == (1, ["a", "c", "d"], None)
    assert draft.follow({1: "ebc", 2: "d"}).regions == frozenset("bcd")


def test_a_draft_ends_once_no_pick_can_change_the_area():
    assert Draft(AREAS, 3).follow({0: "a"}).regions == frozenset("abc")


def test_regions_are_read_by_name_or_unique_beginning_and_never_guessed():
    draft = Draft((frozenset({"north-west", "north-east", "west"}),), 3)
    assert draft.read("North West") == ["north-west"]
    assert draft.read("north-e or w, north-west") == ["north-east", "west", "north-west"]
    assert draft.read("north, west") == draft.read("north") == []


@pytest.mark.parametrize("players", range(2, 7))
def test_a_better_place_never_rates_worse(players):
    for level in product((False, True), repeat=players - 1):
        places = [1]
        for place, shared in enumerate(level, 2):
            places.append(places[-1] if shared else place)
        for games in (1, 3):
            rated = {
                one.player: one.rating for one in Ladder().rate([dict(enumerate(places))] * games)
            }
            for one, other in pairwise(range(players)):
                if places[one] == places[other]:
                    assert rated[one] == pytest.approx(rated[other]), places
                else:
                    assert rated[one] > rated[other], places
