"""A second look at lines that do not begin like an order, once the game's names are known."""

from collections.abc import Iterable
from itertools import islice, takewhile

from pbem.orders.language.grammar import chat
from pbem.orders.language.grammar.cursor import Cursor
from pbem.orders.language.grammar.names import city_names
from pbem.orders.language.grammar.order import open_cursor, read_order
from pbem.orders.language.lexicon import lexicon
from pbem.orders.language.lines import FUELS, Line
from pbem.orders.language.reading import Vocabulary
from pbem.orders.language.text import has_break, without_bullets

_MOST_CLAUSES = 6
_LONGEST_CONDITION = 7
_USUAL_CONDITION = "if I win 13: buy 4 coal"
# Nouns that people put in place of a verb: "Fuel: 2 coal", "Plant 13 max 22".
_LABELS = {"fuel": "buy", "plant": "auction", "city": "build"}


def verb_last(text: str, vocabulary: Vocabulary) -> str:
    """`2 Kohle kaufen` turned round, or nothing."""
    cursor = open_cursor(text, vocabulary)
    last = len(cursor.tokens) - 1
    if last < 1 or not cursor.fork(last).sees(*lexicon().line_verbs):
        return ""
    if not cursor.tokens[last].word.endswith("en"):
        return ""
    return _if_good(f"{cursor.typed(last)} {cursor.typed(0, last)}", vocabulary)


def hidden_order(text: str, vocabulary: Vocabulary, alone: bool) -> str:
    """The order in "Too rich for me. Pass." or in a bare `Essen, Köln`, or nothing.

    Beside real orders one city is likely a signature, so it counts only `alone`.
    """
    cursor = open_cursor(text, vocabulary)
    if cursor.done or "?" in text:
        return ""
    clauses = [at for at in range(1, len(cursor.tokens)) if _opens_clause(cursor, at)]
    guesses = [cursor.typed(at, len(cursor.tokens)) for at in clauses[-_MOST_CLAUSES:]]
    several = len(cursor.tokens) > city_names(vocabulary.cities).longest(cursor)[1]
    if begins_with_city(cursor) and text not in vocabulary.players and (alone or several):
        guesses.append(f"{'place' if vocabulary.placing else 'build'} {cursor.text}")
    if any(cursor.fork(at).sees(*FUELS) for at in (0, 1)):
        guesses.append(f"buy {cursor.text}")
    label = cursor.take(*_LABELS)
    # "Plants 3" alone may be a count.
    if label and len(cursor.left) > (1 if label == "plant" else 0):
        guesses.append(f"{_LABELS[label]} {cursor.rest()}")
    return next((guess for guess in guesses if _if_good(guess, vocabulary)), "")


def under_heading(text: str, below: Iterable[str], vocabulary: Vocabulary) -> str:
    """The order that `Build:` and the list below it come to, or nothing."""
    cursor = open_cursor(text, vocabulary)
    verb = cursor.take(*lexicon().line_verbs, *_LABELS)
    if not verb or not cursor.done:
        return ""
    items = takewhile(lambda line: could_continue(line, vocabulary), below)
    listed = ", ".join(map(without_bullets, islice(items, _MOST_CLAUSES)))
    return listed and _if_good(f"{_LABELS.get(verb, verb)} {listed}", vocabulary)


def loose_condition(text: str, above: str, below: str, vocabulary: Vocabulary) -> str:
    """An `if` or `or` alone on its line would leave the order beside it without its condition.

    `above` and `below` are the neighbouring lines if they hold orders. Returns a line to offer.
    """
    cursor = open_cursor(text, vocabulary)
    if cursor.take("or", "otherwise"):
        if not (cursor.done and above and below):
            return ""
        choice = below.partition(" ")[2]
        return _if_good(f"{above} or {choice}", vocabulary) or above
    if not cursor.take("if") or "?" in text:
        return ""
    leads_on = bool(below) and text.endswith((":", ",", "…", ".."))
    unfinished = len(cursor.left) <= _LONGEST_CONDITION and not text.endswith((".", "!"))
    about_game = chat.has_argument_word(cursor) or any(
        cursor.fork(at).sees("win") for at in range(cursor.at, len(cursor.tokens))
    )
    if not (leads_on or (unfinished and about_game and (above or below))):
        return ""
    return _if_good(f"{text.rstrip(':,.…')}: {below or above}", vocabulary) or _USUAL_CONDITION


def _opens_clause(cursor: Cursor, at: int) -> bool:
    """`Phase 3: pass` is the writer's own order; `Ann: pass` tells of another's."""
    gap = cursor.tokens[at].gap
    return has_break(gap) and (":" not in gap or cursor.fork(at - 1).sees_number())


def is_mistyped_rest(text: str, vocabulary: Vocabulary) -> bool:
    cursor = open_cursor(text, vocabulary)
    return chat.has_argument_word(cursor) and chat.is_all_order_words(cursor)


def begins_with_city(cursor: Cursor) -> bool:
    names = city_names(cursor.vocabulary.cities)
    return names.is_whole(names.longest(cursor)[0])


def could_continue(text: str, vocabulary: Vocabulary) -> bool:
    """Whether this could be the rest of an order that a mail program wrapped."""
    cursor = open_cursor(text, vocabulary)
    if cursor.done or any(text in name.split() or text == name for name in vocabulary.players):
        return False
    joints = ("or", "and", "max", "with", "after", "then_ask", "city", "double", *FUELS)
    return cursor.sees_number() or bool(cursor.sees(*joints)) or begins_with_city(cursor)


def _if_good(text: str, vocabulary: Vocabulary) -> str:
    orders = read_order(text, vocabulary).orders
    return text if orders and isinstance(orders[0], Line) else ""
