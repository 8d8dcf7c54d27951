"""Moderators' accounts: invitations, passwords, and which players are the moderator."""

import hashlib
import re
from datetime import timedelta
from typing import Final

from sqlmodel import col, select
from werkzeug.security import generate_password_hash

from pbem.addresses import checked_address
from pbem.config import MAIL
from pbem.errors import UserError
from pbem.judge.context import Transaction
from pbem.judge.keys import new_key
from pbem.judge.links import PANEL_PATH
from pbem.judge.model.people import same_people
from pbem.judge.post.alerts import record
from pbem.store.games import GameRow
from pbem.store.operations import LogEntry
from pbem.store.people import Account, Address

FIRST_NAME = "admin"
INVITATION_LASTS = timedelta(days=7)
SHORTEST_PASSWORD, LONGEST_PASSWORD = 10, 200

# Actions in the log after which a moderator knows what players must not.
LOOK: Final = "look"
CHOSE_SEED = "seed"


def all_accounts(desk: Transaction) -> list[Account]:
    return list(desk.session.exec(select(Account).order_by(Account.name)))


def find_account(desk: Transaction, name: str) -> Account | None:
    return desk.session.exec(select(Account).where(Account.name == name.strip().lower())).first()


def named_account(desk: Transaction, name: str) -> Account:
    account = find_account(desk, name)
    if account is None:
        raise UserError(f"There is no account named {name[:60]!r}.")
    return account


def add_account(
    desk: Transaction, who: str, name: str, address: str | None = None, administrator: bool = False
) -> str:
    """Returns the path of its invitation."""
    account = Account(name=_free_name(desk, name), administrator=administrator)
    if address:
        set_address(account, address)
    desk.session.add(account)
    desk.session.flush()
    record(desk, None, who, "add-account", account=account.id)
    return _invite(desk, account)


def reset(desk: Transaction, who: str, account: Account) -> str:
    """Ends its password and its sessions. Returns the path of a new invitation."""
    account.password_hash, account.disabled = None, False
    account.session_key = account.session_key and new_key()
    record(desk, None, who, "reset-account", account=account.id)
    return _invite(desk, account)


def disable(desk: Transaction, who: str, account: Account) -> None:
    _keep_an_administrator(desk, account)
    account.disabled, account.password_hash, account.invitation_hash = True, None, None
    record(desk, None, who, "disable-account", account=account.id)


def set_administrator(desk: Transaction, who: str, account: Account, administrator: bool) -> None:
    if not administrator:
        _keep_an_administrator(desk, account)
    account.administrator = administrator
    record(desk, None, who, "account-role", account=account.id, administrator=administrator)


def first_invitation(desk: Transaction) -> str | None:
    """A new one each time, for as long as no administrator can log in."""
    administrators = _administrators(desk)
    if any(one.password_hash for one in administrators):
        return None
    if administrators:
        return _invite(desk, administrators[0])
    taken = {one.name for one in all_accounts(desk)}
    names = (FIRST_NAME, *(f"{FIRST_NAME}{number}" for number in range(2, len(taken) + 2)))
    return add_account(desk, "the judge", next(n for n in names if n not in taken), None, True)


def invited(desk: Transaction, token: str) -> Account | None:
    query = select(Account).where(
        Account.invitation_hash == digest(token), col(Account.invitation_expires_at) > desk.now
    )
    return desk.session.exec(query).first()


def accept(
    desk: Transaction, account: Account, name: str, address: str, password_hash: str
) -> None:
    """The name is fixed from the first login on, since the log knows people by it."""
    if not account.session_key and name.strip().lower() != account.name:
        account.name = _free_name(desk, name)
    set_address(account, address)
    set_password(account, password_hash)


def hashed(password: str) -> str:
    """Slow, so call it outside a transaction."""
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise UserError(f"A password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    return generate_password_hash(password)


def set_password(account: Account, password_hash: str) -> None:
    account.password_hash, account.session_key = password_hash, new_key()
    account.invitation_hash = account.invitation_expires_at = None


def log_out(account: Account) -> None:
    """On every device: a cookie that was copied is worth nothing after this."""
    account.session_key = new_key()


def set_address(account: Account, address: str) -> None:
    """The old one is kept, or a moderator could stop being a player by changing it."""
    try:
        address = checked_address(address)
    except ValueError as error:
        raise UserError(f"{error}.") from None
    account.former_addresses = [one for one in own_addresses(account) if one != address]
    account.address = address


def own_addresses(account: Account) -> list[str]:
    return [*account.former_addresses, *([account.address] if account.address else [])]


def people_of(desk: Transaction, account: Account) -> set[int]:
    """The players who are this moderator."""
    query = select(Address.person_id).where(
        Address.channel == MAIL, col(Address.value).in_(own_addresses(account))
    )
    return same_people(desk, desk.session.exec(query))


def knows_secrets(desk: Transaction, game: GameRow, person_id: int) -> bool:
    """Whether this person, as a moderator, has looked into the game or chose its seed."""
    insiders = select(LogEntry.who).where(
        LogEntry.game_id == game.id, col(LogEntry.action).in_((LOOK, CHOSE_SEED))
    )
    found = desk.session.exec(select(Account).where(col(Account.name).in_(insiders))).all()
    return any(person_id in people_of(desk, account) for account in found)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()


def _invite(desk: Transaction, account: Account) -> str:
    token = new_key()
    account.invitation_hash = digest(token)
    account.invitation_expires_at = desk.now + INVITATION_LASTS
    return f"{PANEL_PATH}/welcome/{token}"


def _free_name(desk: Transaction, name: str) -> str:
    # Without spaces, so that none passes for "the judge" or "seat A" in the log.
    name = name.strip().lower()
    if not re.fullmatch(r"\w[\w.-]{0,39}", name):
        raise UserError("An account's name has up to 40 letters, digits, dots and hyphens.")
    if find_account(desk, name):
        raise UserError(f"There is an account named {name!r} already.")
    return name


def _administrators(desk: Transaction) -> list[Account]:
    query = select(Account).where(col(Account.administrator), ~col(Account.disabled))
    return list(desk.session.exec(query.order_by(col(Account.id))))


def _keep_an_administrator(desk: Transaction, leaving: Account) -> None:
    others = [one for one in _administrators(desk) if one.id != leaving.id]
    if leaving.administrator and not any(one.password_hash for one in others):
        raise UserError(f"{leaving.name} is the only administrator who can log in.")
