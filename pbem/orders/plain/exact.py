"""Where the exact language ends: which of its refusals and lines get a second look."""

import re
from collections.abc import Sequence

from pbem.orders.language import (
    Bid,
    Build,
    Buy,
    Line,
    Order,
    Power,
    Reading,
    Vocabulary,
    read_message,
    write,
)
from pbem.orders.language.lexicon import keywords, lexicon
from pbem.orders.language.reading import Part
from pbem.orders.language.text import is_quoted, tokenize
from pbem.orders.plain.power import other_reading
from pbem.orders.plain.situation import Situation

# These refusals are for wording alone. Any other stands, whatever plain words would make of it.
_OF_WORDING = frozenset(
    ("unknown_order", "not_plain_order", "unexpected_word", "missing_number", "missing_plant",
     "missing_fuel", "missing_count", "missing_city", "repeated", "unknown_fuel", "unknown_city",
     "ambiguous_city", "bad_condition", "condition_not_allowed", "loose_condition", "bad_number")
)  # fmt: skip
# The exact reader found these in what is otherwise chat.
OF_CHAT = ("not_plain_order", "loose_condition")


def reconsidered(reading: Reading, situation: Situation | None) -> list[Part]:
    """The message's own parts. One that is exact by chance, and may mean otherwise, is plain."""
    parts = [part for part in reading.parts if not is_quoted(part.text)]
    if situation is None:
        return parts
    lines = list(reading.lines)
    return [
        Part(part.text) if any(_may_mislead(x, lines, situation) for x in part.orders) else part
        for part in parts
    ]


def may_be_plain(reading: Reading, parts: Sequence[Part]) -> bool:
    wording_alone = all(error.code in _OF_WORDING for error in reading.errors)
    return wording_alone and any(not part.orders for part in parts)


def _may_mislead(order: Order, lines: list[Line], situation: Situation) -> bool:
    match order:
        case Bid():  # `bid 21 up to 28`, with 21 in the market
            current = [plant.label for plant in situation.view.current]
            names_plant = situation.labelled(str(order.amount), current)
            return bool(names_plant) and not (situation.view.auction or situation.is_stale)
        case Build() if len(order.entries) == 3:
            return _joints(order.text) == ["and", "or", "and"]
        case Buy() if len(order.items) > 1:  # `2 coal and 2 oil, max 4`
            limits = [item.max_price for item in order.items]
            return (
                set(limits[:-1]) == {None} and bool(limits[-1]) and _limit_stands_apart(order.text)
            )
        case Power() if len(order.runs) == 1:
            before = [line for line in lines if line.phase != "power"]
            return (
                counts_cities(order, before, situation)
                and len(tokenize(order.text)) <= 3
                and not _says_plant(order.text)
            )
    return False


def _joints(text: str) -> list[str]:
    words = lexicon().by_meaning
    return [x for token in tokenize(text) for x in ("and", "or") if token.word in words[x]]


def _limit_stands_apart(text: str) -> bool:
    return (
        not any(map(str.isdigit, re.split(r"\d+\D*$", text.rpartition(",")[2])[0])) and "," in text
    )


def _says_plant(text: str) -> bool:
    words = lexicon().by_meaning
    return "#" in text or any(x.word in words["plant"] | words["the"] for x in tokenize(text))


def counts_cities(line: Power, before: Sequence[Line], situation: Situation) -> bool:
    """Whether the line's one number may as well be a number of cities."""
    after = situation.rehearsal(before).desk
    return bool(other_reading(after.view, after.seat, line))


def text_of(
    order: Order, before: Sequence[Line], language: str, situation: Situation | None
) -> str:
    """As `write`, but such that the position cannot make it doubtful."""
    text = write(order, language)
    if situation and isinstance(order, Power) and counts_cities(order, before, situation):
        head, _, number = text.rpartition(" ")
        return f"{head} {keywords(language)['plant'][0]} {number}"
    return text


def amended(option: Sequence[str], more: Sequence[str], vocabulary: Vocabulary) -> tuple[str, ...]:
    """A proposal with further orders, which take the place of its own of the same kind."""
    new = {type(line) for line in read_message(more, vocabulary).lines}
    kept = (x for x in option if not new & set(map(type, read_message([x], vocabulary).lines)))
    return (*kept, *more)
