"""Shuffles and the published hash, both from SHA-256, so that every Python agrees."""

import json
from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

Card = TypeVar("Card", str, int)


def digest(*parts: str) -> str:
    return sha256(json.dumps(parts, separators=(",", ":")).encode()).hexdigest()


def shuffled(cards: Iterable[Card], seed: str, purpose: str) -> tuple[Card, ...]:
    """Sorted by a hash of each card, so any two cards keep their order whatever else is there."""
    return tuple(sorted(cards, key=lambda card: digest(seed, purpose, str(card))))
