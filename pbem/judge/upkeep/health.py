"""Whether the judge is working, in figures that anybody may see."""

from datetime import datetime, timedelta
from typing import Any

from sqlmodel import col, func, select

from pbem.config import MAIL
from pbem.judge.context import Transaction
from pbem.judge.post import outbox
from pbem.judge.time import outages, passes
from pbem.store.columns import Json
from pbem.store.games import GameRow
from pbem.store.operations import Alert
from pbem.store.post import NEW, QUEUED, SET_ASIDE, Message, Notice

LONGEST_WAIT = timedelta(minutes=15)  # in a queue, up to the last pass


def health(desk: Transaction) -> Json:
    """It is well if `problems` is empty. No name, address or server's answer is in it."""
    passed_at, constant = passes.last_pass(desk) or (None, False)
    channels = outages.channel_states(desk)
    inbox, inbox_since = _queue(desk, Message.stored_at, Message.state == NEW)
    outbox_size, outbox_since = _queue(desk, Notice.created_at, Notice.state == QUEUED)
    _, untried_since = _queue(desk, Notice.created_at, Notice.state == QUEUED, Notice.attempts == 0)
    set_aside, _ = _queue(desk, Message.stored_at, Message.state == SET_ASIDE)
    due, _ = _queue(desk, GameRow.due_at, col(GameRow.due_at) <= desk.now)
    faults, _ = _queue(desk, Alert.raised_at, col(Alert.open), Alert.code == "game-fault")
    sent_back = Notice.state == QUEUED, col(Notice.error).startswith(outbox.RETURNED)
    returned, _ = _queue(desk, Notice.created_at, *sent_back)
    capped = outbox.capped(desk)
    live = [state for name, state in channels.items() if name in (MAIL, *desk.config.forums)]

    def stuck(since: datetime | None) -> bool:
        return bool(since and passed_at and passed_at - since > LONGEST_WAIT)

    problems = {
        "worker-silent": passes.worker_silence(desk)[0],
        "clock-set-back": passed_at and passed_at - desk.now > passes.LONGEST_SILENCE,
        "cannot-read": any(state.fetch_down_since for state in live),
        "cannot-send": returned or any(state.send_down_since or state.send_error for state in live),
        "inbox-stuck": constant and stuck(inbox_since),
        "outbox-stuck": constant and stuck(untried_since) and not capped,
        "set-aside": set_aside or faults,
    }
    return {
        "ok": not any(problems.values()),
        "problems": [name for name, present in problems.items() if present],
        "last_pass": passed_at and passed_at.isoformat(timespec="seconds"),
        "last_pass_seconds_ago": _age(desk, passed_at),
        "inbox": {
            "waiting": inbox,
            "oldest_seconds": _age(desk, inbox_since),
            "set_aside": set_aside,
        },
        "outbox": {
            "waiting": outbox_size,
            "oldest_seconds": _age(desk, outbox_since),
            "capped": capped,
        },
        "games": {"due": due, "set_aside": faults},
    }


def _queue(desk: Transaction, since: Any, *conditions: Any) -> tuple[int, datetime | None]:
    return desk.session.exec(select(func.count(), func.min(since)).where(*conditions)).one()


def _age(desk: Transaction, moment: datetime | None) -> int | None:
    return max(0, int((desk.now - moment).total_seconds())) if moment else None
