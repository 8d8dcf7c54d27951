"""A message's terms as clauses: under which condition each stands, and whether it is talk."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from pbem.orders.language import NOTHING
from pbem.orders.plain.terms import UNKNOWN, Maker, Terms, has, joined, rewrite, tagged

# A plant by its number, and the things that a clause can name.
THINGS = "num|plant_no|name|fuel|kind|limit|lowest|cheapest|biggest|all|most|both"
VERBS = "auction|bid|raise|stay|open|buy|take|build|power|burn|scrap|replace|fill|enough|pass|drop"
NOUNS = "plant|city|fuels"
_PHASE_VERBS = {"2": "auction", "3": "buy", "4": "build", "5": "power"}
_THE_PLANT = "(the? plant_no | the? kind | the | plant | the? auction)?"


def _figures(terms: Terms) -> Terms:
    return [term.as_tag("figure") for term in tagged(terms, "num")]


def _phase(terms: Terms) -> Terms:
    return [joined(terms, _PHASE_VERBS.get(terms[1].value, UNKNOWN), "")]


def _described(terms: Terms) -> Terms:
    """`the 3-city oil plant`."""
    output = [term.as_tag("output") for term in tagged(terms, "num")]
    return [*output, *(term.as_tag("kind") for term in tagged(terms, "fuel", "kind")), terms[-1]]


def _plant_number(terms: Terms) -> Terms:
    return [joined(terms, "plant_no", tagged(terms, "num")[0].value)]


def _below(terms: Terms) -> Terms:
    return [joined(terms, "limit", str(max(0, terms[-1].number - 1)))]


def _limit_on_plant(terms: Terms) -> Terms:
    return [*tagged(terms, "plant_no"), joined(terms, "limit")]


def _as_one(terms: Terms) -> Terms:
    return [term.as_tag("num", "1") if term.tag == "one" else term for term in terms]


def _without(*tags: str) -> Maker:
    return lambda terms: [term for term in terms if term.tag not in tags]


_RULES: tuple[tuple[str, Maker], ...] = (
    ("filler", ""),
    ("(?<=fuel) priced (?=num)", "unit_price"),
    ("priced", "at"),
    ("(?<=max|the|plant|else|list|colon) period (?=num|name)", ""),
    ("(?<=colon) period", ""),
    ("phase num colon?", _phase),
    ("city num (?=colon|equals)", _without("num")),
    ("(?<!num|name|fuel|money|close_bracket) equals", "colon"),
    # Figures: what the writer thinks that it comes to.
    ("open_bracket (num|plus|equals|money|comma|slash|total)+ close_bracket", _figures),
    ("(?<!keep|least) num money? left (?!num|colon)", "cash_figure"),
    ("money? left (colon|is|with|at|i)* num money?", "cash_figure"),
    ("(at|to|with)? one? (total|equals)+ (colon|is|at|to)* num (?!city|fuel|unit) money?", "cost"),
    ("income+ (colon|is|at|to|i)* num (?!city) money? | num money? income", "figure"),
    ("num money? to? total", "cost"),
    ("equals", "comma"),
    # Plants.
    ("(?<=the|i) num city (fuel|kind)? plant", _described),
    (
        "(?<!num) (fuel|kind) (slash|and)? fuel plant",
        lambda terms: [joined(terms, "kind", "hybrid")],
    ),
    ("(?<!num) (fuel|kind) plant+ | (?<=the) fuel one", "kind"),
    ("(?<=lowest|cheapest|biggest|kind) one", "plant"),
    ("one (?=unit|fuel|city|more|cheapest|each|money|raise) | (?<=colon|by|plus) one", _as_one),
    ("(?<=fuel|raise) one (?=comma|period|and)", _as_one),
    ("one", ""),
    (
        "(the|plant)+ (colon|is)? num (?!money|unit|fuel|city|cheapest|plant|at cheapest) kind?",
        _plant_number,
    ),
    # Limits.
    ("(not|none) (i|go|take|bid|raise|total|stay)* (over|more) num money?", "limit"),
    ("(stop|drop|pass) i? (at|to|if)* over num money? | max go? over num money?", "limit"),
    ("stop i? (at|to) num money? | (num money? orless) | at num money? (is i?)? stop", "limit"),
    ("(drop|pass) i? at num money?", "limit?"),
    ("(i the)? max (on|at) plant_no (is|colon|comma)? num money?", _limit_on_plant),
    ("(go|stay|bid|raise)* i? (at|to)? max+ (is|colon|bid|total|at|to|go|i)* num money?", "limit"),
    ("(go|stay) i? to num money? | (?<!plant_no) go over num money?", "limit"),
    (
        "(?<=comma|period|at|open_bracket|plant_no) num money? (is i? the?)? max"
        " (?=comma|period|close_bracket|and|each)",
        "limit",
    ),
    ("none? below num (?=money|.)", _below),
    # Conditions.
    (f"if i? (not (win|take) {_THE_PLANT} | {_THE_PLANT} not win | lose {_THE_PLANT})", "if_lose"),
    (f"if i? (is|take)? (lose | (win|take) none plant?) | if i? {_THE_PLANT} lose", "if_lose"),
    (f"if (someone|other|player)+ (lose|win|taken|take) i? {_THE_PLANT}", "if_lose"),
    (
        "(if|unless) name? is? (taken|fill|all|not free|not go|dear) is? | if name? not is? free",
        "if_lose",
    ),
    ("if_lose comma? (then|else)? | (or comma?)? else comma? (?=if_lose)", "if_lose"),
    (f"if i? ((win|take) i? {_THE_PLANT} | {_THE_PLANT} (win|take))", "if_win"),
    (
        "if (someone|other)? the? plant_no (someone|other)? (appears|auction|open)+"
        " someone? (and (appears|auction|open|someone)+)?",
        "if_opened",
    ),
    ("if someone (appears someone|auction|open)+ the? plant_no auction?", "if_opened"),
    (
        "if someone (bid|raise|stay|lose|take)+ i? | if name? is? free is? | if i? take? (?=keep)",
        "",
    ),
)
_ENDS_SENTENCE = ("period", "query")
_PARTS_CLAUSES = ("comma", "and", "plus", "then", "but", "open_bracket", "close_bracket", "slash")
_OPENS_CLAUSE = ("if", "unless", "because", "if_win", "if_lose", "if_opened", "correct", "else")
_TALK = "past|other|player|ask_word|later|because"


@dataclass
class Clause:
    terms: Terms
    sentence: int
    talk: bool = False  # about the past or other people, or a question
    asked: bool = False
    if_win: str | None = None  # a plant, NOTHING, or "" for whichever plant is wanted
    topic: str = ""

    def has(self, pattern: str) -> bool:
        return has(self.terms, pattern)

    @property
    def unknown(self) -> Terms:
        return tagged(self.terms, UNKNOWN)

    @property
    def names_something(self) -> bool:
        return self.has(f"{THINGS}|line")

    @property
    def is_weak(self) -> bool:
        """It names something of the game, but may only be a remark about that."""
        if self.has("dear|taken|free"):
            return True
        states = self.has("is") and not self.has(f"i the|{VERBS}")
        return states or (bool(self.unknown) and not self.has(f"{VERBS}|limit|keep"))


def clauses_of(terms: Terms) -> list[Clause]:
    found: list[Clause] = []
    for number, sentence in enumerate(_sentences(rewrite(terms, _RULES))):
        clauses = [Clause(part, number) for part in _parted(sentence)]
        _mark_talk(sentence, clauses)
        _mark_conditions(clauses)
        found += clauses
    return found


def _sentences(terms: Terms) -> Iterator[Terms]:
    sentence: Terms = []
    for term in terms:
        sentence.append(term)
        if term.tag in _ENDS_SENTENCE:
            yield from [sentence] if len(sentence) > 1 else []
            sentence = []
    yield from [sentence] if sentence else []


def _parted(sentence: Terms) -> Iterator[Terms]:
    """Each clause keeps the word or mark that parts it from the one before."""
    clause: Terms = []
    for term in sentence:
        opens = term.tag in _PARTS_CLAUSES or term.tag in _OPENS_CLAUSE
        if opens and any(one.tag not in _PARTS_CLAUSES for one in clause):
            yield clause
            clause = []
        clause += [] if term.tag in _ENDS_SENTENCE else [term]
    yield from [clause] if clause else []


def _mark_talk(sentence: Terms, clauses: list[Clause]) -> None:
    asked = sentence[-1].tag == "query" and not has(sentence, "request|^i take|past other query")
    # A question, a supposition or advice to a rival colours its whole sentence.
    whole = has(sentence, "^ask_word|^(other|player) comma|if .* past|past .* if")
    whole = whole or (asked and (has(sentence, f"is|{_TALK}") or bool(tagged(sentence, UNKNOWN))))
    for clause in clauses:
        clause.asked = asked
        own = has([term for term in clause.terms if term.tag != "request"], _TALK)
        clause.talk = (whole or own) and not clause.has("line")
    for before, clause in pairwise(clauses):
        # In "I wanted Essen and Köln", Köln is past as well.
        if before.talk and clause.has("^(and|comma)") and not clause.has(f"{VERBS}|i"):
            clause.talk = clause.talk or before.names_something


def _mark_conditions(clauses: list[Clause]) -> None:
    """`if I win` covers the rest of its sentence or, standing last, the clause before it."""
    condition: str | None = None
    for at, clause in enumerate(clauses):
        for term in tagged(clause.terms, "if_win", "if_lose", "else"):
            if term.tag == "if_win":
                condition = term.value
            elif term.tag == "if_lose" or condition is not None:
                condition = NOTHING
        clause.if_win = condition
        alone = not clause.has(f"{THINGS}|{VERBS}|{NOUNS}")
        if clause.has("if_win") and alone and 0 < at == len(clauses) - 1:
            clauses[at - 1].if_win = condition
