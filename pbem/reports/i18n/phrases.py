"""How a code's facts choose its sentences. Sentences are chosen whole, so that they translate."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pbem.reports.briefing import Facts


@dataclass(frozen=True)
class Counted:
    """A singular and a plural, chosen by a fact that is a number or a list."""

    singular: str
    plural: str
    by: str

    def count(self, facts: Facts) -> int:
        value = facts[self.by]
        return value if isinstance(value, int) else len(value)


@dataclass(frozen=True)
class By:
    """One phrase for each value of a fact."""

    fact: str
    cases: Mapping[object, "Phrase"]
    otherwise: "Phrase" = None


@dataclass(frozen=True)
class If:
    """Chosen by whether a fact is there and not empty."""

    fact: str
    then: "Phrase"
    otherwise: "Phrase" = None


# A tuple is several sentences in a row, and None is silence.
Phrase = str | Counted | By | If | tuple["Phrase", ...] | None
Phrasebook = Mapping[str, Phrase]


def chosen(phrase: Phrase, facts: Facts) -> Iterator[str | Counted]:
    match phrase:
        case str() | Counted():
            yield phrase
        case By(fact, cases, otherwise):
            yield from chosen(cases.get(facts.get(fact), otherwise), facts)
        case If(fact, then, otherwise):
            yield from chosen(then if facts.get(fact) else otherwise, facts)
        case tuple():
            for part in phrase:
                yield from chosen(part, facts)
