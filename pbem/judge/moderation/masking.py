"""Takes keys, codes and private links out of a text. Not even a look shows them."""

import re
from collections.abc import Iterable

from pbem.messages import KEY_ALPHABET, REPLY_KEY_LENGTH, SEAT_KEY_LENGTH

MASK = "••••"

_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")
_KEY = f"[{KEY_ALPHABET}]"
_SECRET = re.compile(
    r"[a-z0-9+/=]{60,}"  # base64, which may hold anything
    rf"|{_KEY}{{{REPLY_KEY_LENGTH},}}"  # also inside a link that a mail scanner has rewritten
    rf"|(?<=\[){_KEY}{{{SEAT_KEY_LENGTH}}}(?=\])"
    r"|\b[2-9][A-HJKMNP-Z2-9]{9}\b"  # a confirmation's code
    r"|(?<=/player/)\S+|(?<=/stop/)\S+",
    re.IGNORECASE,
)


def mask(text: str, known: Iterable[str] = ()) -> str:
    """`known` keys go wherever they stand, even if broken across lines."""
    text = _INVISIBLE.sub("", text)
    for key in filter(None, known):
        text = re.sub(r"[\s>=]*".join(map(re.escape, key)), MASK, text, flags=re.IGNORECASE)
    return _SECRET.sub(MASK, text)
