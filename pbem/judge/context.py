"""The judge, and the desk at which it does one piece of work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlmodel import Session

from pbem.config import Config
from pbem.store.database import Database


def utc_now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Transaction:
    """One transaction, at one moment."""

    session: Session
    now: datetime
    config: Config

    @property
    def mail_expires_at(self) -> datetime:
        return self.now + timedelta(days=self.config.judge.keep_mail_days)


class Judge:
    def __init__(self, config: Config, now: Callable[[], datetime] = utc_now) -> None:
        self.config = config
        self.now = now
        self.database = Database(config.judge.database)

    @contextmanager
    def desk(self, synced: bool = True) -> Iterator[Transaction]:
        """What is done at it commits together, or not at all."""
        with self.database.transaction(synced) as session:
            yield Transaction(session, self.now(), self.config)

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        """A desk for looking only. It waits for no writer."""
        with self.database.reading() as session:
            yield Transaction(session, self.now(), self.config)

    def close(self) -> None:
        self.database.close()
