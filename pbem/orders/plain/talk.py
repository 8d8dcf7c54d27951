"""Telling a message's orders from the talk around them, and what in that talk is a doubt."""

from pbem.orders.plain.clauses import THINGS, VERBS, Clause
from pbem.orders.plain.drafting import SheetDraft
from pbem.orders.plain.terms import UNKNOWN, Terms, has, tagged

OWN_VERBS = "auction|bid|raise|buy|build|power|scrap|enough|fill|pass|drop|i take"
_OF_ASIDES = frozenset(
    (UNKNOWN, "comma", "and", "then", "colon", "open_bracket", "close_bracket", "i", "the", "at",
     "to", "on", "with", "is", "okay", "yes", "no", "player", "other", "concede", "request")
)  # fmt: skip
_SIGNS_OF_TALK = ("past", "other|player|someone", "later|hedge", "is", "ask_word")
_INDIRECT = "all|both|most|not|pass|drop|off|idle|kind|output|biggest|fill|enough|more|once|others"
_LONGEST_CLAUSE, _LONGEST_INDIRECT = 9, 5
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
    second_thoughts = [at for at, clause in enumerate(said) if clause.has("correct|retract")]
    for at in second_thoughts[-1:]:  # "Essen. No, forget it, nothing."
        topic = said[at].topic
        rest = [clause for clause in said[at:] if clause.topic == topic]
        if any(x.has("pass|none") for x in rest) and not any(x.names_something for x in rest):
            found.append([x for x in said if x.topic != topic or x in rest])
    for left_out in map(set, (stating, weak, (), unclear)):
        chosen = [clause for clause in said if clause not in left_out]
        found += [chosen] if chosen and chosen not in found else []
    return found


def stands_out(clause: Clause) -> bool:
    """Beside exact orders, a remark that names a city or a number is mostly just that."""
    if clause.has("line|correct|retract"):
        return True
    if not clause.unknown and not clause.has("is"):
        return not clause.has("^.? (i|power|run|build|buy|open|take|at)+$")
    known = [term for term in clause.terms if term.tag not in (UNKNOWN, "i", "the", "at", "to")]
    return clause.names_something and len(known) > 2 * len(clause.unknown) and not clause.has("is")


def is_plainly_an_order(clause: Clause) -> bool:
    """So that it deserves a refusal if it cannot be played, where a remark would get none."""
    return clause.has(VERBS) and (not clause.unknown or clause.has(f"^.? i? ({OWN_VERBS})"))


def is_mere_talk(used: list[Clause], clauses: list[Clause]) -> bool:
    """Weighs the signs of talk in the whole message against how plainly these clauses order."""
    if all(x.has("is|taken|free|fuel left") and not x.has(f"{VERBS}|limit|colon") for x in used):
        return True
    signs = sum(any(clause.has(sign) for clause in clauses) for sign in _SIGNS_OF_TALK)
    signs += any(x.asked for x in clauses) + any(x.talk and not x.has("because") for x in clauses)
    signs += min(_MOST_STRANGE_WORDS, sum(len(clause.unknown) for clause in clauses))
    clear = [clause for clause in used if not (clause.unknown or clause.has("is"))]
    verbs = f"{VERBS}|limit"
    plainness = 2 * any(clause.has(verbs) for clause in clear) + 2 * bool(clear)
    plainness += any(clause.has(verbs) for clause in used)
    return signs - plainness >= _TALK_POINTS


def seeming_orders(said: list[Clause], clauses: list[Clause]) -> Terms:
    """What is so like an order that its writer must hear that it was not understood."""
    named = "num|plant_no|name|fuel|kind|line"
    seeming = [x for x in said if x.has(VERBS) or (x.has(named) and not x.has("is"))]
    if (
        not seeming
        or is_mere_talk(seeming, clauses)
        or any(x.asked or x.has("past") for x in clauses)
    ):
        return []
    return seeming[0].terms


def qualifies(clause: Clause, clauses: list[Clause]) -> bool:
    """Whether it is a condition or an afterthought that can only be about the orders beside it."""
    if clause.has("line"):
        return False
    sentence = [one for one in clauses if one.sentence == clause.sentence]
    if clause.has("retract|correct"):
        return (
            not any(one.talk for one in sentence)
            and len(clause.unknown) < 3
            and clause.terms[-1].tag != UNKNOWN
        )
    if clause.has("^(comma|and|but|open_bracket)* unless"):
        return True
    if clause.has("^.? (or|but) hedge | hedge not $"):
        return True
    if not clause.talk and clause.names_something and clause.has("not|idle|off|instead"):
        return len(clause.unknown) < 2
    is_plain = not (clause.unknown or clause.talk or clause.asked or clause.has("is|if"))
    if is_plain and clause.has(
        f"^.? (one|not|none|idle|off)|instead|others|more|({VERBS}|keep) .* ({THINGS})"
    ):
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
    if clause.has("^.? if_win$") and not clause.unknown:
        return any(one.if_win is not None for one in used)
    if clause.has("^.? because"):
        return not (declining or clause.has(f"{THINGS}|hedge|retract|correct|but"))
    if any(term.tag not in _OF_ASIDES for term in clause.terms):
        return False
    if clause.has("no|concede") and not declining:
        return False
    if clause.has("other") and not any(one.has("i") for one in used):  # it may be advice to a rival
        return False
    beside = any(one.sentence == clause.sentence for one in used)
    if clause.unknown:
        return is_firm and not beside
    return not clause.has("then|at|to|on|with|the|is")  # "and so on"


def _is_involved(clause: Clause, used: list[Clause]) -> bool:
    """Descriptions, totalities and negations are often meant otherwise than they are read.

    They are safe only as a short clause that is all there is on its topic.
    """
    if (
        len(clause.terms)
        > _LONGEST_CLAUSE + clause.has("name") * len(tagged(clause.terms, "list_and")) * 2
    ):
        return True
    if not clause.has(_INDIRECT):
        return False
    alone = sum(one.topic == clause.topic for one in used) == 1
    return not alone or len(clause.terms) > _LONGEST_INDIRECT or clause.has("biggest|both")


def small_words(terms: Terms) -> Terms:
    """Words like `again` and `second` are passed over beside a verb. Without one they may count."""
    doubtful: Terms = []
    clause: Terms = []
    for term in terms:
        clause.append(term)
        if term.tag in ("comma", "period", "query"):
            small = [x for x in clause if x.tag == "filler" and x.value != "polite"]
            has_verb = has(clause, f"{VERBS}|none|concede|dear")
            if small and (len(small) > 1 or not has_verb or has(clause, "not")):
                doubtful += [] if tagged(clause, UNKNOWN) else clause
            clause = []
    return doubtful


def picks_among(terms: Terms) -> Terms:
    """The parts that say no more than "only the first one"."""
    parts = {x.part for x in terms if x.value in ("first", "second")}
    parts -= {x.part for x in terms if x.tag not in ("filler", "comma", "period", "i", "take")}
    return [term for term in terms if term.part in parts]


def doubts_about(draft: SheetDraft, clauses: list[Clause], beside_exact: bool) -> dict[str, Terms]:
    used = [clause for clause in draft.used if not clause.has("line")]
    guessed, unread, conditions = list(draft.guessed), list(draft.unread), []
    # A bare `Houston` is an order only in a message that says nothing else.
    is_firm = beside_exact or any(clause.has(OWN_VERBS) for clause in used)
    gave_lines = set(used)
    for clause in clauses:
        if clause.has("line"):
            continue
        if is_condition(clause) and not clause.has("past"):
            conditions += clause.terms
        elif clause in gave_lines:
            unread += clause.unknown
            lone = beside_exact and clause.has("^(name|num|plant_no)$")
            unsure = clause.asked or clause.is_weak or lone or _is_involved(clause, used)
            guessed += clause.terms if unsure else []
        elif not _is_aside(clause, used, is_firm):
            unread += clause.terms
    return {"condition": conditions, "unread": unread, "guessed": guessed}
