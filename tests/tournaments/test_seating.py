from collections import Counter
from itertools import combinations

import pytest

from pbem.tournaments.seating import draw, repeats, seed_by_rank, table_sizes


def heats(fields, seed, apart=()):
    tables = []
    for number, field in enumerate(fields):
        heat = draw(field, f"{seed}/{number}", tables, apart)
        assert sorted(entrant for table in heat for entrant in table) == sorted(field)
        tables += heat
    return tables


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize(
    ("entrants", "sizes"),
    [(23, [5, 5, 5, 4, 4]), (2, [2]), (3, [3]), (6, [6]), (7, [4, 3]), (11, [4, 4, 3])],
)
def test_table_sizes(entrants, sizes):
    assert table_sizes(entrants) == sizes


def test_every_other_field_has_the_most_fives_possible_and_else_fours():
    for entrants in {*range(4, 200)} - {6, 7, 11}:
        fives = max(n for n in range(entrants // 5 + 1) if (entrants - 5 * n) % 4 == 0)
        assert table_sizes(entrants) == [5] * fives + [4] * ((entrants - 5 * fives) // 4)


@pytest.mark.parametrize("seed", range(8))
def test_sixty_never_meet_twice_nor_start_twice_in_one_position_despite_drop_outs(seed):
    tables = heats([range(60), range(1, 60), range(2, 60)], seed)
    assert max(meetings(tables).values()) == 1
    starts = Counter((entrant, at) for table in tables for at, entrant in enumerate(table))
    assert sum(count > 1 for count in starts.values()) <= 2
    assert max(Counter(e for table in tables if len(table) == 4 for e in table).values()) == 1


def test_a_small_field_gets_the_fewest_repeats_that_are_possible():
    first = draw(range(10), "a")
    # Each new table takes three from one old table and two from the other: 3 + 1 pairs.
    assert repeats(draw(range(10), "b", first), first) == 8
    assert max(meetings(heats([range(25)] * 2, "c")).values()) == 1


def test_one_table_rotates_its_starting_positions():
    tables = heats([range(4)] * 4, "league")
    assert all(len({table[at] for table in tables}) == 4 for at in range(4))


def test_named_players_are_kept_apart_even_at_the_price_of_repeats():
    met = meetings(heats([range(15)] * 4, "family", apart=[(0, 1, 2), (3, 4)]))
    assert not any(met[pair] for pair in [(0, 1), (0, 2), (1, 2), (3, 4)])


def test_the_seed_alone_decides_the_draw():
    assert draw(range(23), "x") == draw(list(reversed(range(23))), "x") != draw(range(23), "y")


def test_a_knockout_stage_is_dealt_forth_and_back():
    tables = seed_by_rank(range(1, 11), "x")
    assert [sorted(table) for table in tables] == [[1, 4, 5, 8, 9], [2, 3, 6, 7, 10]]
    parted = seed_by_rank(range(1, 11), "x", apart=[(1, 8)])
    assert [sorted(table) for table in parted] == [[1, 4, 5, 7, 9], [2, 3, 6, 8, 10]]
