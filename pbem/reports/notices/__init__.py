"""Short notices. Each module here words some codes, and is found without being listed."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable
from functools import cache

from pbem.reports.briefing import Facts
from pbem.reports.markup.document import Block, Document
from pbem.reports.writer import Writer

Wording = Callable[[Writer, Facts], Iterable[Block]]

_WORDINGS: dict[str, Wording] = {}


def notice(code: str) -> Callable[[Wording], Wording]:
    """Register the function that words this code."""

    def register(wording: Wording) -> Wording:
        if code in _WORDINGS:
            raise ValueError(f"The notice {code!r} is worded twice.")
        _WORDINGS[code] = wording
        return wording

    return register


@cache
def wordings() -> dict[str, Wording]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return _WORDINGS


def word_notice(writer: Writer, code: str, facts: Facts) -> Document:
    return list(wordings()[code](writer, facts))
