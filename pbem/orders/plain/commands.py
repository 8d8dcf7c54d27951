"""Commands in plain words, and the answer to a proposal."""

from collections.abc import Sequence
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


def answer_in(terms: Terms, options: int) -> tuple[Literal["yes", "no"] | int | None, Terms]:
    """What the message says to a proposal at its start, and the terms that follow."""
    said = rewrite(
        [term for term in terms if term.tag != "filler"],
        (
            ("^(comma|period)+", ""),
            (
                "^(none|no|wrong) ((comma|period)* (no|wrong|none (?=period)))* (?=comma|period)",
                "refusal",
            ),
            ("^(yes|okay) ((comma|period|i|take|is)* (yes|okay))*", "consent"),
        ),
    )
    rest: Sequence[Term] = said[1:]
    if not said or said[0].tag == UNKNOWN:
        return None, terms
    if said[0].tag == "refusal":
        return "no", list(rest)
    words = [term for term in said if term.tag not in (*_NEUTRAL, "consent", "option")]
    picks = [term for term in words if term.tag in ("num", "one", "ordinal")]
    if picks and words[: len(picks)] == picks and not has(words[len(picks) :], "."):
        number = int(picks[0].value or 1) if (picks[0].value or "1").isdigit() else 0
        if (
            0 < number <= options
            and not has(said, "query")
            and len({x.value for x in picks} - {""}) < 2
        ):
            return number, words[len(picks) :]
    if said[0].tag == "consent" and not has(rest, "^query"):
        return "yes", list(rest)
    return None, terms
