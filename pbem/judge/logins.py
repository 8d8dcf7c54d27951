"""Checks passwords, and slows down whoever guesses them."""

from datetime import timedelta
from functools import cache

from sqlmodel import col, delete, or_, select
from werkzeug.security import check_password_hash

from pbem.errors import UserError
from pbem.judge.accounts import LONGEST_PASSWORD, digest, find_account, hashed
from pbem.judge.context import Judge, Transaction
from pbem.judge.keys import new_key
from pbem.store.people import Account, LoginAttempt

WINDOW = timedelta(minutes=15)
# A name alone allows the most, so that one stranger cannot lock its owner out.
FOR_A_NAME_FROM_A_CLIENT, FROM_A_CLIENT, FOR_A_NAME = 5, 20, 50


class Throttled(UserError):
    pass


def log_in(judge: Judge, name: str, password: str, client: str) -> Account:
    """`client` is the network address that asks."""
    attempt = LoginAttempt(name=digest(name.strip().lower()), client=digest(client), at=judge.now())
    # Counted before it is checked, so that guesses sent all at once gain nothing.
    with judge.database.exclusively("login"), judge.desk() as desk:
        _throttle(desk, attempt)
        desk.session.add(attempt)
        account = find_account(desk, name)
    stored = account.password_hash if account and not account.disabled else None
    right = check_password_hash(stored or _decoy(), password[: LONGEST_PASSWORD + 1])
    if not (account and stored and right):
        raise UserError("The name or the password is wrong.")
    with judge.desk() as desk:
        own = col(LoginAttempt.name) == attempt.name, col(LoginAttempt.client) == attempt.client
        desk.session.exec(delete(LoginAttempt).where(*own))
    return account


def _throttle(desk: Transaction, attempt: LoginAttempt) -> None:
    desk.session.exec(delete(LoginAttempt).where(col(LoginAttempt.at) < desk.now - WINDOW))
    alike = or_(LoginAttempt.name == attempt.name, LoginAttempt.client == attempt.client)
    earlier = desk.session.exec(select(LoginAttempt).where(alike)).all()
    named = [one for one in earlier if one.name == attempt.name]
    if (
        sum(one.client == attempt.client for one in named) >= FOR_A_NAME_FROM_A_CLIENT
        or sum(one.client == attempt.client for one in earlier) >= FROM_A_CLIENT
        or len(named) >= FOR_A_NAME
    ):
        raise Throttled(f"Too many wrong passwords. Try again in {WINDOW.seconds // 60} minutes.")


@cache
def _decoy() -> str:
    """So that an unknown name takes as long as a wrong password."""
    return hashed(new_key())
