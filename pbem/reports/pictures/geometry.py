"""Points, boxes and segments, in a picture's own units."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def at(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def is_cut_by(self, a: Point, b: Point) -> bool:
        left, top, right, bottom = self
        (ax, ay), (bx, by) = a, b
        if (ax <= left and bx <= left) or (ax >= right and bx >= right):
            return False
        if (ay <= top and by <= top) or (ay >= bottom and by >= bottom):
            return False
        reach = (abs(by - ay) * (right - left) + abs(bx - ax) * (bottom - top)) / 2
        return abs(side(a, b, self.centre)) < reach


def distance(a: Point, b: Point) -> float:
    # Unlike hypot, sqrt gives the same bits on every Python, and so the same layout.
    dx, dy = b[0] - a[0], b[1] - a[1]
    return math.sqrt(dx * dx + dy * dy)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def side(a: Point, b: Point, point: Point) -> float:
    """The point's signed distance from the line through a and b, times the length of ab."""
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether ab and cd cross; sharing an end is not crossing."""
    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


def edges(ring: Sequence[Point]) -> Iterable[tuple[Point, Point]]:
    return zip(ring, [*ring[1:], *ring[:1]], strict=True)


def inside(point: Point, ring: Sequence[Point]) -> bool:
    x, y = point
    passed = sum(
        x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in edges(ring)
        if (ay > y) != (by > y)
    )
    return passed % 2 == 1
