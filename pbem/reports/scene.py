"""A writer who knows the game: its players' names, its plants, and what its edition has."""

import re
from dataclasses import dataclass
from functools import cached_property

from engine import TRUST, Plant, View
from pbem.reports.briefing import Briefing, Facts, Reader
from pbem.reports.features import Features, features_of
from pbem.reports.notices import Writer
from pbem.reports.phrases import Counted, Phrase, chosen
from pbem.reports.terms import amount, fuel_name
from pbem.reports.wording.values import worded

_PLACEHOLDER = re.compile(r"%\((?!num\))(\w+)\)s")


@dataclass(frozen=True, kw_only=True)
class Scene(Writer):
    briefing: Briefing

    @classmethod
    def of(cls, reader: Reader, briefing: Briefing) -> "Scene":
        return cls(reader, briefing.now, briefing.game, briefing.links, briefing=briefing)

    @property
    def view(self) -> View:
        return self.briefing.view

    @cached_property
    def features(self) -> Features:
        return features_of(self.view)

    def name(self, seat: str) -> str:
        if seat == TRUST:
            return self.gettext("The Trust")
        return self.briefing.names.get(seat) or seat

    def say(self, phrase: Phrase, facts: Facts) -> str:
        return " ".join(self._sentence(sentence, facts) for sentence in chosen(phrase, facts))

    def _sentence(self, sentence: str | Counted, facts: Facts) -> str:
        source = sentence if isinstance(sentence, str) else sentence.singular + sentence.plural
        values = {name: worded(self, name, facts) for name in _PLACEHOLDER.findall(source)}
        if isinstance(sentence, str):
            return self.gettext(sentence, **values)
        return self.ngettext(sentence.singular, sentence.plural, sentence.count(facts), **values)

    def cities(self, count: int) -> str:
        return self.ngettext("%(num)s city", "%(num)s cities", count)

    def burns(self, plant: Plant) -> str:
        if not plant.burns:
            return self.gettext("no fuel")
        fuels = "/".join(fuel_name(self.words, it) for it in self.view.rules.fuels_of(plant))
        return amount(self.words, plant.burns, fuels)

    def figures(self, plant: Plant) -> str:
        """What goes in and what comes out, as the card shows it."""
        output = self.cities(plant.output) if self.features.board else f"{plant.output} Elektro"
        return f"{self.burns(plant)} → {output}"

    def card(self, label: str) -> str:
        return f"{label} ({self.figures(self.view.components.plant[label])})"
