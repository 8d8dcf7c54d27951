"""Secrets. None of them derives from a game's seed."""

import secrets

from pbem.messages import KEY_ALPHABET, REPLY_KEY_LENGTH, SEAT_KEY_LENGTH

# A code is read and typed by people, so it has no look-alikes.
CODE_LETTERS, CODE_DIGITS = "ABCDEFGHJKMNPQRSTUVWXYZ", "23456789"


def _draw(length: int) -> str:
    return "".join(KEY_ALPHABET[byte % len(KEY_ALPHABET)] for byte in secrets.token_bytes(length))


def new_key() -> str:
    """120 bits: for replies, links, seeds and salts."""
    return _draw(REPLY_KEY_LENGTH)


def new_seat_key() -> str:
    return _draw(SEAT_KEY_LENGTH)


def new_code() -> str:
    """With a digit at its start, so that it is never a word."""
    rest = (secrets.choice(CODE_LETTERS + CODE_DIGITS) for _ in range(9))
    return secrets.choice(CODE_DIGITS) + "".join(rest)
