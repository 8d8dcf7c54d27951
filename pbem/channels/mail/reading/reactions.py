"""Emoji reactions, which mail programs send as replies. They are no answer, and get none."""

import re

from pbem.channels.mail.reading.mime import Part

_GMAIL = "text/vnd.google.email-reaction+json"
# Outlook has no header or part for it. Its mail opens with a picture and "Ann reacted to …:".
_OUTLOOK_TEXT = re.compile(
    r"\s*\[(?:like|heart|celebrate|laugh|surprised|sad|0)\][^\n]{1,200}:\s*\n_{10}"
)
_OUTLOOK_PICTURE = ".cdn.office.net/assets/reaction/"
_OUTLOOK_QUOTE = re.compile(r"<hr|divRplyFwdMsg|<blockquote")
_OPENING = 4000  # bytes


def is_reaction(mail: Part) -> bool:
    return any(_is_reaction(part) for part in mail.walk() if not part.is_attachment)


def _is_reaction(part: Part) -> bool:
    if part.type == _GMAIL or part.header("content-disposition").lower().startswith("reaction"):
        return True  # the second is RFC 9078's
    if part.type not in ("text/plain", "text/html"):
        return False
    opening = part.text(at_most=_OPENING)
    if part.type == "text/plain":
        return bool(_OUTLOOK_TEXT.match(opening))
    above, found, _ = opening.partition(_OUTLOOK_PICTURE)
    return bool(found) and not _OUTLOOK_QUOTE.search(above)
