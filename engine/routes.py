"""Cheapest routes within the regions in play."""

import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from heapq import heappop, heappush

from engine.components import Link


def alphabetical(name: str) -> str:
    """A sort key that ignores case and accents."""
    letters = unicodedata.normalize("NFD", name.casefold().replace("ø", "o"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Routes:
    """Shared between games: treat what it returns as read-only."""

    def __init__(self, links: Iterable[Link], cities: Collection[str]) -> None:
        self.cities = tuple(sorted(cities, key=alphabetical))
        self.neighbours: dict[str, dict[str, int]] = {city: {} for city in self.cities}
        for a, b, cost, _ in links:
            if a in self.neighbours and b in self.neighbours:
                self.neighbours[a][b] = self.neighbours[b][a] = cost
        self._searched: dict[str, tuple[dict[str, int], dict[str, str]]] = {}

    def distances(self, city: str) -> dict[str, int]:
        """The cost of the cheapest route from this city to each other."""
        return self._search(city)[0]

    def cheapest(self, network: Iterable[str], city: str) -> tuple[int, tuple[str, ...]]:
        """The cost and the stops of the cheapest route from a network to a city."""
        distances, towards = self._search(city)
        start = min(network, key=distances.__getitem__, default=city)
        stops = [start]
        while stops[-1] != city:
            stops.append(towards[stops[-1]])
        return distances[start], tuple(stops)

    def _search(self, origin: str) -> tuple[dict[str, int], dict[str, str]]:
        if origin not in self._searched:
            distances, towards = {origin: 0}, {origin: origin}
            frontier = [(0, origin)]
            while frontier:
                cost, city = heappop(frontier)
                for neighbour, link in self.neighbours[city].items():
                    if neighbour not in distances or cost + link < distances[neighbour]:
                        distances[neighbour], towards[neighbour] = cost + link, city
                        heappush(frontier, (cost + link, neighbour))
            self._searched[origin] = distances, towards
        return self._searched[origin]


@lru_cache(maxsize=256)
def routes_for(links: tuple[Link, ...], cities: frozenset[str]) -> Routes:
    return Routes(links, cities)


def reachable(links: Iterable[Link], cities: Collection[str], start: str) -> Collection[str]:
    """Those of the cities that can be reached from `start` without leaving them."""
    return Routes(links, cities).distances(start).keys()
