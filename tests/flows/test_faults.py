"""The short version of `python -m benchmarks.faults`."""

import pytest

from benchmarks.faults import Plan, fault_run

pytestmark = pytest.mark.long


def test_games_go_as_ever_while_the_worker_is_killed_and_the_servers_restart():
    found = fault_run(Plan(kills=6, restarts=1, at_once=2, rounds=1))
    assert found.faults == []
    assert (found.landed.total(), found.restarted) == (6, {"IMAP": 1, "SMTP": 1})
    assert all(account.moves for account in found.accounts)
