"""Chance from a published seed, the same on every Python."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def lot(seed: str, *about: object) -> int:
    digest = sha256("/".join(map(str, (seed, *about))).encode()).digest()
    return int.from_bytes(digest[:8])


def by_lot(items: Iterable[T], seed: str, *about: object) -> list[T]:
    return sorted(items, key=lambda item: lot(seed, *about, item))
