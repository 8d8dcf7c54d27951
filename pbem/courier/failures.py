"""Whose fault it is that a notice did not leave. Evidence decides, and not a server's words."""

import logging
from datetime import timedelta

from pbem.config import MAIL
from pbem.courier.trouble import Trouble
from pbem.judge.context import Judge
from pbem.judge.post import deferrals, outbox
from pbem.judge.time import outages, passes
from pbem.judge.upkeep import faults
from pbem.judge.upkeep.faults import DATABASE_TROUBLE
from pbem.messages import ChannelDown, TryLater, Undeliverable
from pbem.store.post import Notice

log = logging.getLogger(__name__)


class Failures:
    def __init__(self, judge: Judge, name: str) -> None:
        self.judge, self.name = judge, name
        self.trouble = Trouble(timedelta(minutes=5))
        self.refusing: set[str] = set()  # recipients not to try again in this pass
        self.doubt: str | None = None  # why recipient after recipient is refused
        self._in_a_row: set[str] = set()  # those refused since a letter last left
        self._suspects: list[tuple[Notice, ChannelDown]] = []  # they seemed to show an outage
        self._recorded = False

    def begin(self, recorded: bool) -> None:
        """`recorded`: the database may say that sending fails."""
        self._recorded, self._suspects = recorded, []

    def end(self, down: bool, undecided: bool) -> None:
        """`down`: it was so at the beginning. `undecided`: an answer is still to come."""
        if self._suspects:
            self.refusing -= {notice.recipient for notice, _ in self._suspects}
            self._note_outage(self._suspects[-1][1])
        elif not undecided:
            self.trouble.clear()
            if down:
                with self.judge.desk() as desk:
                    outages.sending_works(desk, self.name, proven=False)

    def delivered(self) -> None:
        if self._recorded:
            with self.judge.desk() as desk:
                outages.sending_works(desk, self.name)
        suspects, self._suspects, self._recorded, self.doubt = self._suspects, [], False, None
        self._in_a_row.clear()
        self.trouble.clear()
        for notice, error in suspects:
            self._defer(notice, error)

    def failed(self, notice: Notice, error: Exception) -> bool:
        """False if the channel is down. Before that is believed, one other recipient is tried."""
        if isinstance(error, TryLater) or not isinstance(error, ChannelDown):
            self.failed_alone(notice, error)
            return True
        self._suspects.append((notice, error))
        self.refusing.add(notice.recipient)
        return len(self._suspects) == 1 and not error.retry_after

    def failed_alone(self, notice: Notice, error: Exception) -> None:
        if isinstance(error, DATABASE_TROUBLE):
            raise error
        if isinstance(error, TryLater):
            self._defer(notice, error)
        elif isinstance(error, ChannelDown):
            self._note_outage(error)
        elif isinstance(error, Undeliverable):
            with self.judge.desk() as desk:
                outbox.refused(desk, notice.id, str(error))
        else:
            self.set_aside(notice.id, error)

    def set_aside(self, notice_id: int, error: Exception) -> None:
        log.error("notice %s set aside: %s", notice_id, faults.describe(error))
        with self.judge.desk() as desk:
            outbox.unwritable(desk, notice_id, faults.describe(error))

    def _defer(self, notice: Notice, error: TryLater | ChannelDown) -> None:
        self.refusing.add(notice.recipient)
        self._in_a_row.add(notice.recipient)
        if not notice.error:  # erasure cannot reach the log, so it gets no address
            cause = str(error).replace(notice.recipient, "the recipient")
            log.warning("notice %s of game %s must wait: %s", notice.id, notice.game_id, cause)
        with self.judge.desk() as desk:
            # That old refusals are repeated is no news.
            if self.name == MAIL and len(self._in_a_row) > 1 and not notice.error:
                self.doubt, self._recorded = str(error), True
                log.warning("one recipient after another is refused: %s", self.doubt)
                outages.sending_in_doubt(desk, self.name, self.doubt)
            doubted = outages.is_in_doubt(outages.channel_state(desk, self.name))
            may_give_up = not doubted and passes.clock_is_trusted(desk)
            deferrals.defer(desk, notice.id, str(error), error.retry_after, doubted, may_give_up)

    def _note_outage(self, error: ChannelDown) -> None:
        cause = self.trouble.note(error, self.judge.now())
        log.warning("cannot send through %s: %s", self.name, cause)
        with self.judge.desk() as desk:
            outages.send_failed(desk, self.name, cause)
