"""The fetching and sending of one tick, which goes on without a channel that is slow."""

from collections.abc import Callable, Iterable
from concurrent import futures
from concurrent.futures import Future
from typing import Any

from pbem.courier import threads

LOOK_AGAIN = 5  # seconds; a slow letter's reservation must be renewed


class Errands:
    def __init__(self) -> None:
        self._left: dict[str, Future[int]] = {}

    def do(self, name: str, work: Callable[[], int]) -> int:
        """The result, or 0 if it takes long or an earlier errand of this name still does."""
        if name in self._left:
            return 0
        errand = threads.in_background(work)
        if futures.wait([errand], threads.PATIENCE).done:
            return errand.result()
        self._left[name] = errand
        return 0

    def wait(self, others: Iterable[Future[Any]]) -> bool:
        """Until one of these or of the slow errands has ended. False if there is none."""
        waited = {*self._left.values(), *others}
        done = futures.wait(waited, LOOK_AGAIN, futures.FIRST_COMPLETED).done
        for name in [name for name, errand in self._left.items() if errand in done]:
            self._left.pop(name).result()
        return bool(waited)
