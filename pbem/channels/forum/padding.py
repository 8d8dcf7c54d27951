"""What players add to a post for the forum's sake: padding, and a mention of the judge."""

import re

from pbem.orders.language import looks_like_order

_COUNT = r"\d{1,3} ?(?:char(?:acter)?s?|zeichen|tekens|karakters|tecken)"
_PADDING = r"padding|filler|fülltext|opvulling|utfyllnad|char(?:acter)?s?"
_ABOUT = r"at|least|min(?:imum)?|limit|length|for|the|to|reach|needed|required|mindestens|minst\w*"
_REMARK = rf"(?:(?:{_ABOUT})\W+){{0,4}}(?:{_COUNT}|{_PADDING})(?:\W+(?:{_ABOUT}|{_PADDING})){{0,9}}"
# Discourse shows nothing of a tag that it does not know, such as <aaaaaaaa>.
_SET_OFF = re.compile(rf"[(\[]{_REMARK}[.! ]*[)\]]|<[a-z]{{8,}}>", re.IGNORECASE)
_AT_THE_END = re.compile(rf"(?:^|[\s,#/–-]+){_REMARK}[.!]*$", re.IGNORECASE)
_LONGEST = 300  # a longer line needs no padding


def without_padding(line: str, judge: str) -> str:
    """`judge` is the name of the judge's account."""
    if judge:
        mention = rf"""@["']?{re.escape(judge)}["']?(?![\w@-]|\.\w)"""
        line = re.sub(rf"^{mention}[\s,:]*|(?:^|\s){mention}$", "", line, flags=re.IGNORECASE)
    if len(line) > _LONGEST:
        return line
    line = _SET_OFF.sub("", line).strip()
    bare = _AT_THE_END.sub("", line)
    return bare if not bare or looks_like_order(bare) else line  # table talk keeps its words
