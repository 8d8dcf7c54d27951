"""Commands in plain words, and the answer to a proposal."""

from typing import Literal

from pbem.orders.language import Order, commands, read_message
from pbem.orders.language.lines import NoChange
from pbem.orders.plain.terms import UNKNOWN, Term, Terms, has, rewrite, tagged

_ALONE: dict[str, Order] = {
    "cancel": commands.Cancel(),
    "same": NoChange(),
    "status": commands.Status(),
    "help": commands.Help(),
    "map": commands.Map(),
    "games": commands.Games(),
    "back": commands.Back(),
}
_NEUTRAL = ("filler", "comma", "period", "query", "colon", "i", "the", "request", "take", "okay")
_RANKS = {"first": "1", "second": "2"}
COMMAND_TAGS = "|".join((*_ALONE, "away", "withdraw", "resign", "extend"))


def plain_command(sentence: Terms, text: str, in_game: bool) -> tuple[Order, bool] | None:
    """The command that this sentence is as a whole, and whether that is a guess."""
    if not has(sentence, COMMAND_TAGS):
        return None
    core = [term for term in sentence if term.tag not in _NEUTRAL]
    asked = has(sentence, "query") and not has(sentence, "request")
    if len({term.tag for term in core}) == 1 and (order := _ALONE.get(core[0].tag)):
        return (order, False) if not asked or core[0].tag not in ("cancel", "same") else None
    if has(sentence, "past|other|player|not|if|ask_word|hedge"):
        return None
    if away := tagged(sentence, "away"):
        before = [term for term in core if term.start < away[0].start and term.tag != "is"]
        order = _exact(f"away {text[away[0].end : sentence[-1].start]}")
        return (order, bool(before) or asked) if order else None
    if has(sentence, "extend") and (count := tagged(sentence, "num", "one")):
        rest = [term for term in sentence if term.start >= count[0].start]
        ends = [term.end for term in rest[1:3]]
        orders = (_exact(f"extend {text[count[0].start : end]}") for end in ends)
        return next(((order, True) for order in orders if order), None)
    leaving = has(core, "^(withdraw|resign) (from|to|at)? tournament?$") and not asked
    if leaving and (has(core, "tournament|resign") or not in_game):
        return commands.Resign(), in_game or bool(tagged(core, UNKNOWN))
    return None


def _exact(text: str) -> Order | None:
    reading = read_message([text])
    return reading.commands[0] if reading.commands and not reading.errors else None


_ANSWERS = (
    ("^(comma|period)+", ""),
    ("^(none|no|wrong) ((comma|period)* (no|wrong|none))* (?=comma|period)", "refusal"),
    ("^(yes|okay) ((comma|period|i|take|is)* (yes|okay))*", "consent"),
)
# With one of these, a `yes` is not the whole answer.
RESERVATIONS = "but|not|no|none|if|unless|hedge|retract|wrong|correct|later|ask_word|query|instead"


def answer_in(terms: Terms, options: int) -> tuple[Literal["yes", "no"] | int | None, Terms]:
    """What the message says to a proposal at its start, and the terms that follow."""
    said = rewrite(
        [_as_number(x) for x in terms if x.tag != "filler" or x.value in _RANKS], _ANSWERS
    )
    if not said:
        return None, terms
    if said[0].tag == "refusal":
        return "no", said[1:]
    words = [term for term in said if term.tag not in (*_NEUTRAL, "consent", "plant")]
    if words and words[0].tag in ("num", "one") and not has(said, "query"):
        number = words[0].value or "1"
        rest = [term for term in words[1:] if term.tag != UNKNOWN or term.part == words[0].part]
        if not rest and number in map(str, range(1, options + 1)):
            return int(number), []
    # "Good question" and "Right, let me think" are no consent.
    is_sure = any(term.tag == "yes" for term in terms) or not (
        words and words[0].part == said[0].part
    )
    if said[0].tag == "consent" and is_sure and said[1].tag not in ("query", UNKNOWN):
        return "yes", [
            term for term in terms if (term.part, term.start) >= (said[0].part, said[0].end)
        ]
    return None, terms


def _as_number(term: Term) -> Term:
    return term.as_tag("num", _RANKS[term.value]) if term.tag == "filler" else term
