"""The shapes of the keys that travel in a mail's headers."""

import re

from pbem.messages import KEY_ALPHABET, REPLY_KEY_LENGTH, SEAT_KEY_LENGTH

IN_REFERENCES = "key."  # before a reply key, in an id that names no mail

_REPLY_KEY = re.compile(f"[{KEY_ALPHABET}]{{{REPLY_KEY_LENGTH}}}")
_SEAT_KEY = re.compile(rf"\[([{KEY_ALPHABET}]{{{SEAT_KEY_LENGTH}}})\]")


def is_reply_key(text: str) -> bool:
    return _REPLY_KEY.fullmatch(text) is not None


def seat_key_in(subject: str) -> str | None:
    """The last one, since gateways put tags such as `[confidential]` in front."""
    keys = _SEAT_KEY.findall(subject.lower())
    return keys[-1] if keys else None


def without_seat_key(subject: str) -> str:
    return re.sub(_SEAT_KEY.pattern, "", subject, flags=re.IGNORECASE).strip()
