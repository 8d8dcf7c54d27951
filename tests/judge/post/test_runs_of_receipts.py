"""Receipts of different games are marked together, and each still fares as it would alone."""

from datetime import timedelta

import pytest

from pbem.judge.model.people import count_turn
from pbem.judge.post import letters, outbox
from pbem.messages import ChannelDown, TryLater
from pbem.store.people import Person
from pbem.store.post import QUEUED, SENT, Notice

WRITERS = ("Ann", "Bob", "Cat")


class Crash(BaseException):
    pass


@pytest.fixture
def club(club):
    for name in WRITERS:
        club.create(f"Game of {name}", players=[name, "Dan"])
    for name in WRITERS:
        club.clock.moment += timedelta(seconds=1)
        club.reply(name, "auction 4\nelse pass", tick=False)
    return club


def receipts(club):
    return [(one.state, one.attempts) for one in club.rows(Notice, Notice.code == "receipt")]


def fail_on_the_second(club, patch, error, also=()):
    send, calls = club.mailbox.send, []

    def failing(outgoing):
        calls.append(outgoing)
        if len(calls) in (2, *also):
            raise error
        return send(outgoing)

    patch.setattr(club.mailbox, "send", failing)


def test_an_outage_leaves_the_earlier_ones_sent_and_the_later_ones_queued(club, monkeypatch):
    fail_on_the_second(club, monkeypatch, ChannelDown("gone"), also=[3])
    assert club.tick() == ["Cannot send mail: gone"]
    assert receipts(club) == [(SENT, 1), (QUEUED, 1), (QUEUED, 1)]
    club.tick()
    assert [len(club.mail(name)) for name in WRITERS] == [2, 2, 2]


def test_one_that_is_refused_holds_up_no_other(club, monkeypatch):
    fail_on_the_second(club, monkeypatch, TryLater("full"))
    club.tick()
    assert receipts(club) == [(SENT, 1), (QUEUED, 1), (SENT, 1)]


@pytest.mark.parametrize(("module", "step"), [(letters, "outgoing"), (outbox, "_outdated")])
def test_one_that_is_broken_holds_up_no_other(club, monkeypatch, module, step):
    real, club.expects_faults = getattr(module, step), True

    def broken(desk, notice, *rest):
        return 1 / (notice.recipient_name != "Bob") and real(desk, notice, *rest)

    monkeypatch.setattr(module, step, broken)
    club.tick()
    assert [len(club.mail(name)) for name in WRITERS] == [2, 1, 2]


def test_a_crash_loses_none(club, monkeypatch):
    fail_on_the_second(club, monkeypatch, Crash())
    with pytest.raises(Crash):
        club.tick()
    assert receipts(club) == [(QUEUED, 1)] * 3
    club.tick()
    assert receipts(club) == [(SENT, 2)] * 3


def test_a_turn_is_counted_even_if_another_was_since_the_person_was_read(club):
    with club.judge.reading() as desk:
        stale = desk.session.get(Person, 1)
    club.tick()
    with club.judge.desk() as desk:
        count_turn(desk, stale, "on_time")
    assert club.rows(Person)[0].on_time == 2
