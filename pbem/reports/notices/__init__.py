"""Short notices. Each is declared by the function that words it, in any module here.

That function's keywords are the notice's facts, so mypy checks them where it is sent:
`account_linked(account="ann")` gives the `Content` to put in the outbox.
Codes and facts are stored. Keep their names, and give a fact that is added a default.
"""

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Concatenate, Generic, Literal, NamedTuple, ParamSpec

from pbem.reports.briefing import Facts
from pbem.reports.markup.document import Block, Document
from pbem.reports.writer import Writer

P = ParamSpec("P")
Moment = str  # in ISO 8601, with its zone
Wording = Callable[[Writer, Facts], Iterable[Block]]
# These letters show a position. `pbem.reports.letters` words them.
GameLetter = Literal["report", "receipt", "reminder", "status", "map", "history", "help"]

_WORDINGS: dict[str, Wording] = {}


class Content(NamedTuple):
    """What a notice says, before it has a reader."""

    code: str
    facts: dict[str, Any]

    def plus(self, more: Facts) -> "Content":
        return Content(self.code, {**more, **self.facts})


def game_letter(code: GameLetter, facts: Facts | None = None) -> Content:
    return Content(code, dict(facts or {}))


class NoticeKind(Generic[P]):
    def __init__(self, code: str, wording: Callable[Concatenate[Writer, P], Iterable[Block]]):
        if code in _WORDINGS:
            raise ValueError(f"The notice {code!r} is worded twice.")
        self.code, self.wording = code, wording
        spec = inspect.getfullargspec(wording)
        self._names = None if spec.varkw else spec.kwonlyargs
        _WORDINGS[code] = self.word

    def __call__(self, *args: P.args, **facts: P.kwargs) -> Content:
        return Content(self.code, facts)

    def word(self, w: Writer, facts: Facts) -> Iterable[Block]:
        wording: Callable[..., Iterable[Block]] = self.wording
        # Some facts are stored only for the judge, such as who spoke.
        wanted = facts.keys() if self._names is None else facts.keys() & self._names
        return wording(w, **{name: facts[name] for name in wanted})


def declare(
    code: str,
) -> Callable[[Callable[Concatenate[Writer, P], Iterable[Block]]], NoticeKind[P]]:
    return lambda wording: NoticeKind(code, wording)


@cache
def wordings() -> dict[str, Wording]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return _WORDINGS


def word_notice(writer: Writer, code: str, facts: Facts) -> Document:
    return list(wordings()[code](writer, facts))
