"""Moderators may load any map, and its picture must be as tidy as a built-in one."""

import random
from itertools import combinations

import pytest

from pbem.reports.pictures import svg
from pbem.reports.pictures.board import drawing
from pbem.reports.pictures.board.layout import computed, layout_of
from pbem.reports.pictures.board.scenery import scenery_of
from pbem.reports.pictures.contents import Network, PicturedBoard
from pbem.reports.pictures.geometry import Box, distance
from tests.support.pictures import collisions

NAMES = ["Ys", "Łódź", "Нижний Новгород", "Θεσσαλονίκη", "Llanfairpwllgwyngyllgogerychwyrn", "Rio"]


def network(places, links=None):
    """Unless told otherwise, each city is linked to the two nearest of those before it."""
    names = [f"{NAMES[i % len(NAMES)]}{i}" for i in range(len(places))]
    links = links or [
        (i, j)
        for i, place in enumerate(places)
        for j in sorted(range(i), key=lambda j: distance(place, places[j]))[:2]
    ]
    return Network.of(
        dict(zip(names, places, strict=True)), [(names[a], names[b]) for a, b in links]
    )


def scattered(seed, count, west, south, span):
    lot = random.Random(seed)
    return [(west + lot.random() * span, south + lot.random() * span) for _ in range(count)]


def drawn(network):
    costs = {frozenset(network.names[i] for i in link): 28 for link in network.links}
    board = PicturedBoard(network, dict.fromkeys(network.names, 0), costs, {}, (10, 15, 20), 1)
    return svg.document(drawing.draw(board, {}, str), "map", "A new map")


MAPS = {
    "scattered over France": network(scattered(1, 42, -1, 43, 7)),
    "within one town": network(scattered(2, 21, 13.4, 52.5, 0.01)),
    "all in one place": network([(0, 0)] * 14),
    "along one line": network([(i, 50) for i in range(10)]),
    "with a mistyped coordinate": network([*scattered(3, 20, 7, 48, 6), (-110, -50)]),
    "at the pole": network(scattered(4, 14, 20, 85, 5)),
    "each linked to all": network(scattered(5, 7, 10, 45, 5), list(combinations(range(7), 2))),
    "of two cities": network([(2, 48), (13, 52)]),
}


@pytest.mark.parametrize("name", MAPS)
def test_nothing_collides_on_a_new_map(name):
    assert collisions(drawn(MAPS[name])) == []


def test_the_order_of_a_tables_rows_does_not_change_the_layout():
    places = {"Oslo": (10.7, 59.9), "Bergen": (5.3, 60.4), "Bodø": (14.4, 67.3)}
    first = Network.of(places, [("Oslo", "Bergen"), ("Bodø", "Oslo")])
    second = Network.of(dict(reversed(places.items())), [("Oslo", "Bodø"), ("Bergen", "Oslo")])
    assert computed(first) == computed(second)


def test_a_map_across_the_date_line_stays_in_one_piece():
    plates = layout_of(network([(178, -18), (-179, -17), (-175, -21)])).plates
    west, middle, east = sorted(plates)
    assert west.top > middle.top < east.top
    assert Box.around(plate.centre for plate in plates).width < 400


def test_an_invented_world_gets_no_sea_over_its_cities():
    frame = Box(-300, -300, 300, 300)
    assert scenery_of(MAPS["all in one place"], frame).sea == ""
    assert scenery_of(MAPS["scattered over France"], frame).sea != ""
