"""How a worker's jobs run side by side."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from threading import Lock, Thread
from typing import TypeVar

T = TypeVar("T")

MOMENT = 0.03  # seconds for which a sender waits for a server without giving up the turn
PATIENCE = 2.0  # seconds, after which the others go on without one that waits for a server


def in_background(work: Callable[[], T]) -> Future[T]:
    """Unlike an executor's thread, this one cannot keep the process from ending."""
    future = Future[T]()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


class Turn:
    """Held for work on the database, and given up while waiting for a server.

    Threads that compute at the same time only slow each other down, and SQLite does not serve
    its writers in order.
    """

    def __init__(self) -> None:
        self._held, self._next = Lock(), Lock()

    def __enter__(self) -> None:
        with self._next:  # so that one who has just had the turn cannot pass one who waits
            self._held.acquire()

    def __exit__(self, *_: object) -> None:
        self._held.release()

    @contextmanager
    def given_up(self) -> Iterator[None]:
        self.__exit__()
        try:
            yield
        finally:
            self.__enter__()
