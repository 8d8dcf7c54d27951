"""Telling a message's orders from the talk around them, and what in that talk is a doubt."""

from pbem.orders.plain.clauses import THINGS, VERBS, Clause
from pbem.orders.plain.drafting import SheetDraft
from pbem.orders.plain.terms import UNKNOWN, Terms

OWN_VERBS = "auction|bid|raise|buy|build|power|scrap|enough|fill|pass|drop|i take"
_OF_ASIDES = frozenset(
    (UNKNOWN, "comma", "and", "then", "colon", "open_bracket", "close_bracket", "i", "the", "at",
     "to", "on", "with", "is", "okay", "yes", "no", "player", "other", "concede", "request")
)  # fmt: skip
_SIGNS_OF_TALK = ("past", "other|player|someone", "later|hedge", "is", "ask_word")
_MOST_STRANGE_WORDS = 5
_TALK_POINTS = 4


def is_condition(clause: Clause) -> bool:
    return clause.has("^(comma|and|but|then|open_bracket)* (if|unless)")


def selections(said: list[Clause]) -> list[list[Clause]]:
    """Which clauses may be the order: those that state nothing, the clear ones, or all."""
    stating = [x for x in said if x.is_weak and x.has("is")]
    unclear = [x for x in said if x.is_weak or x.unknown or any(term.loose for term in x.terms)]
    weak = [x for x in said if x.is_weak]
    # "I have no fuel to power more" gives a reason, and orders nothing.
    stating += [x for x in unclear if x.has("not|none") and x.topic != said[0].topic]
    found: list[list[Clause]] = []
    for left_out in (stating, weak, [], unclear):
        chosen = [clause for clause in said if clause not in left_out]
        found += [chosen] if chosen and chosen not in found else []
    return found


def stands_out(clause: Clause) -> bool:
    """Beside exact orders, a remark that names a city or a number is mostly just that."""
    return len(clause.terms) > 2 * len(clause.unknown) and not clause.has("is")


def is_mere_talk(used: list[Clause], clauses: list[Clause]) -> bool:
    """Weighs the signs of talk in the whole message against how plainly these clauses order."""
    signs = sum(any(clause.has(sign) for clause in clauses) for sign in _SIGNS_OF_TALK)
    signs += any(x.asked for x in clauses) + any(x.talk and not x.has("because") for x in clauses)
    signs += min(_MOST_STRANGE_WORDS, sum(len(clause.unknown) for clause in clauses))
    clear = [clause for clause in used if not (clause.unknown or clause.has("is"))]
    verbs = f"{VERBS}|limit"
    plainness = 2 * any(clause.has(verbs) for clause in clear) + 2 * bool(clear)
    plainness += any(clause.has(verbs) for clause in used)
    return signs - plainness >= _TALK_POINTS


def qualifies(clause: Clause, clauses: list[Clause]) -> bool:
    """Whether it is a condition or an afterthought that can only be about the orders beside it."""
    if clause.has("line"):
        return False
    sentence = [one for one in clauses if one.sentence == clause.sentence]
    if clause.has("retract|correct"):
        return not any(one.talk for one in sentence) and len(clause.unknown) < 3
    if clause.has("^(comma|and|but|open_bracket)* unless"):
        return True
    if is_condition(clause) or clause.has("^(but|and)? (not|else|or|if_lose|if_win)"):
        stands_alone = len(sentence) == 1 and not clause.asked and not clause.has("past")
        return stands_alone and (is_condition(clause) or clause.has(f"{THINGS}|{VERBS}|if_win"))
    return False


def _is_aside(clause: Clause, used: list[Clause], is_firm: bool) -> bool:
    """Whether a clause that gave no line cannot bear on those that others gave."""
    declining = all(one.has("pass|drop|none|not") for one in used)
    if clause.has("^.? (i|fuel|plant_no|is|the)* dear"):
        return declining or is_firm
    if clause.has("^.? because"):
        return not clause.has(f"{THINGS}|hedge|retract|correct|but")
    if any(term.tag not in _OF_ASIDES for term in clause.terms):
        return False
    if clause.has("no|concede") and not declining:
        return False
    if clause.has("other") and not any(one.has("i") for one in used):  # it may be advice to a rival
        return False
    beside = any(one.sentence == clause.sentence for one in used)
    return not clause.unknown or (is_firm and not beside)


def doubts_about(draft: SheetDraft, clauses: list[Clause], beside_exact: bool) -> dict[str, Terms]:
    used = [clause for clause in draft.used if not clause.has("line")]
    guessed, unread, conditions = list(draft.guessed), list(draft.unread), []
    # A bare `Houston` is an order only in a message that says nothing else.
    is_firm = beside_exact or any(clause.has(OWN_VERBS) for clause in used)
    for clause in clauses:
        if clause.has("line"):
            continue
        if is_condition(clause) and not clause.talk:
            conditions += clause.terms
        elif clause in used:
            unread += clause.unknown
            lone = beside_exact and len(clause.terms) == 1
            guessed += clause.terms if clause.asked or clause.is_weak or lone else []
        elif not _is_aside(clause, used, is_firm):
            unread += clause.terms
    return {"condition": conditions, "unread": unread, "guessed": guessed}
