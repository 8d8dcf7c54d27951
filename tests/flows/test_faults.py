"""The short version of `python -m benchmarks.faults`."""

import pytest

from benchmarks.faults import Plan, fault_run

pytestmark = pytest.mark.long


def test_games_go_as_ever_beside_kills_restarts_wrong_clocks_and_the_troubles_of_others():
    found = fault_run(Plan(kills=6, restarts=1, troubles=1, at_once=2, rounds=1))
    assert found.faults == []
    assert (found.landed.total(), found.restarted) == (6, {"IMAP": 1, "SMTP": 1})
    assert len(+found.injected) == 4
    assert all(account.moves for account in found.accounts)
