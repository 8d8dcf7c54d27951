"""Wrong passwords are counted by name, by client, and by both."""

import pytest

from pbem.errors import UserError
from pbem.judge.logins import Throttled, log_in
from tests.support.panel import PASSWORD, add_account


@pytest.fixture(autouse=True)
def quick_checks(monkeypatch):
    monkeypatch.setattr(
        f"{log_in.__module__}.check_password_hash", lambda _, typed: typed == PASSWORD
    )


def guess(club, name, client):
    with pytest.raises(UserError, match="The name or the password is wrong"):
        log_in(club.judge, name, "wrong", client)


def test_fifty_guesses_at_one_name_close_it_to_every_client_for_a_while(club):
    for name in ("kim", "lee"):
        add_account(club, name)
    for number in range(50):
        guess(club, "kim", f"client {number}")
    with pytest.raises(Throttled):
        log_in(club.judge, " Kim", PASSWORD, "another client")
    assert log_in(club.judge, "lee", PASSWORD, "another client").name == "lee"
    club.wait("16m")
    assert log_in(club.judge, "kim", PASSWORD, "another client").name == "kim"


def test_twenty_guesses_from_one_client_close_every_name_to_it(club):
    add_account(club, "kim")
    for number in range(20):
        guess(club, f"name {number}", "client")
    with pytest.raises(Throttled):
        log_in(club.judge, "kim", PASSWORD, "client")
    assert log_in(club.judge, "kim", PASSWORD, "another client").name == "kim"
