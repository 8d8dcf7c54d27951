"""Terms, which are tagged words, and the patterns that put several together."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count

from pbem.orders.language import Line

UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Term:
    tag: str
    value: str = ""  # a number, a plant's label, a fuel, or the cities that a name fits
    part: int = 0  # of the message
    start: int = 0
    end: int = 0
    loose: bool = False
    line: Line | None = None  # of a part that is in the exact language

    @property
    def number(self) -> int:
        return int(self.value.rstrip("abcdefgh"))

    def as_tag(self, tag: str, value: str | None = None) -> "Term":
        return replace(self, tag=tag, value=self.value if value is None else value)


Terms = list[Term]
Maker = str | Callable[[Terms], Terms]

_CHARACTERS: dict[str, str] = {}
_CODES = count(0x4E00)


def _character(tag: str) -> str:
    return _CHARACTERS.get(tag) or _CHARACTERS.setdefault(tag, chr(next(_CODES)))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """A regular expression over tags: each name in it stands for one term."""
    return re.compile(re.sub("[a-z_]+", lambda name: _character(name[0]), pattern).replace(" ", ""))


def spelled_out(terms: Iterable[Term]) -> str:
    return "".join(_character(term.tag) for term in terms if term.tag != UNKNOWN)


def has(terms: Sequence[Term], pattern: str) -> bool:
    """Patterns pass over unknown words, which are counted as doubts elsewhere."""
    return spelled_has(spelled_out(terms), pattern)


def spelled_has(spelled: str, pattern: str) -> bool:
    return _compiled(pattern).search(spelled) is not None


def rewrite(terms: Terms, rules: Iterable[tuple[str, Maker]]) -> Terms:
    """Each rule in turn replaces what its pattern matches: by tags, or by a function's terms."""
    spelled = spelled_out(terms)
    for pattern, maker in rules:
        if matches := list(_compiled(pattern).finditer(spelled)):
            terms = _replaced(terms, matches, maker)
            spelled = spelled_out(terms)
    return terms


def _replaced(terms: Terms, matches: list[re.Match[str]], maker: Maker) -> Terms:
    places = [at for at, term in enumerate(terms) if term.tag != UNKNOWN]
    result, done = [], 0
    for match in matches:
        first, stop = places[match.start()], places[match.end() - 1] + 1
        known = [term for term in terms[first:stop] if term.tag != UNKNOWN]
        made = _tagged(known, maker) if isinstance(maker, str) else maker(known)
        if any(term.loose for term in known):
            made = [replace(term, loose=True) for term in made or [joined(known, "filler")]]
        result += [*terms[done:first], *made, *(x for x in terms[first:stop] if x.tag == UNKNOWN)]
        done = stop
    return result + terms[done:]


def _tagged(terms: Terms, tags: str) -> Terms:
    """A tag that ends in `?` is loose."""
    return [joined(terms, tag.rstrip("?"), loose=tag.endswith("?")) for tag in tags.split()]


def joined(terms: Terms, tag: str, value: str | None = None, loose: bool = False) -> Term:
    """One term for several, by default with the last value among them."""
    if value is None:
        value = next((term.value for term in reversed(terms) if term.value), "")
    first = terms[0]
    end = max(term.end for term in terms if term.part == first.part)
    return Term(tag, value, first.part, first.start, end, loose)


def tagged(terms: Iterable[Term], *tags: str) -> Terms:
    return [term for term in terms if term.tag in tags]
