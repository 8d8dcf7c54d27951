"""Fetching new mail. Folders are opened read-only, so nothing is marked, moved or deleted."""

import contextlib
import imaplib
import logging
import socket
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import CapabilityError, IMAPClientError, LoginError

from pbem.channels.channel import Batch, Cursor
from pbem.channels.mail.connecting import ServerAccount
from pbem.channels.mail.reading import read_headers, read_mail
from pbem.config.mail import ImapSettings, MailIdentity
from pbem.messages import UNFETCHABLE, ChannelDown, Incoming

log = logging.getLogger(__name__)

FAILURES = (IMAPClientError, OSError, UnicodeError)
_JUNK_NAMES = frozenset(
    [
        "junk",
        "spam",
        "junk e-mail",
        "junk email",
        "junk mail",
        "junk-e-mail",
        "bulk",
        "bulk mail",
        "spamverdacht",
        "ongewenste e-mail",
        "skräppost",
        "courrier indésirable",
        "indésirables",
        "correo no deseado",
    ]
)
_BATCH_MAILS = 100
_BATCH_BYTES = 5_000_000
_SLOWEST = 100_000  # bytes a second, which a fetch is allowed on top of the timeout
_DAY = 86_400
_SLOW_CLOCK = timedelta(minutes=5)  # how far the server's clock may be behind ours


class _Protocol(imaplib.IMAP4):
    def __init__(self, account: ServerAccount) -> None:
        self._account = account
        super().__init__(account.settings.host, account.settings.effective_port)

    def _create_socket(self, *_: object) -> socket.socket:
        return self._account.open_socket()


class _Client(IMAPClient):  # type: ignore[misc]
    """On the account's own socket, which limits the time of every answer from the greeting on."""

    def __init__(self, account: ServerAccount) -> None:
        self._account, settings = account, account.settings
        super().__init__(settings.host, ssl=settings.security == "tls", timeout=settings.timeout)

    def _create_IMAP4(self) -> imaplib.IMAP4:
        return _Protocol(self._account)


def connect(account: ServerAccount) -> IMAPClient:
    """Logged in. Raises `ChannelDown`."""
    settings, client = account.settings, None
    try:
        client = _Client(account)
        client._imap.debug = 0  # or a debug log would get tokens, keys and whole mails
        client.normalise_times = False
        if settings.security == "starttls":
            client.starttls(account.tls)
        if settings.user:
            _log_in(client, account)
        return client
    except (*FAILURES, ChannelDown) as error:
        hang_up(client)
        raise _as_outage(error, account) from None


def hang_up(client: IMAPClient | None) -> None:
    if client is not None:
        with contextlib.suppress(*FAILURES):
            client.shutdown()


def _as_outage(error: Exception, account: ServerAccount) -> ChannelDown:
    if isinstance(error, ChannelDown):
        return error
    if isinstance(error, LoginError):
        return account.login_refused(error)
    if isinstance(error, CapabilityError):
        return ChannelDown(f"{account.place} does not offer STARTTLS: check [imap] security")
    return account.unreachable(error)


def _log_in(client: IMAPClient, account: ServerAccount) -> None:
    if account.tokens:
        try:
            client.oauth2_login(account.user, account.secret())
        except LoginError:
            account.tokens.forget()
            client.oauth2_login(account.user, account.secret())
        return
    password = account.secret()
    plain_words = (account.user + password).isascii() and (account.user + password).isprintable()
    if plain_words and " " not in account.user:
        client.login(account.user, password)
    else:
        client.plain_login(account.user, password)


def junk_folders(client: IMAPClient) -> list[str]:
    """Those that the server flags as such (RFC 6154), and those with a usual name."""
    found = []
    for flags, delimiter, name in client.list_folders():
        marks = {flag.lower() for flag in flags}
        path = str(name).lower().split(delimiter.decode() if delimiter else "/")
        usual = path[-1] in _JUNK_NAMES and path[:-1] in ([], ["inbox"], ["[gmail]"])
        if (usual or b"\\junk" in marks) and not marks & {b"\\noselect", b"\\nonexistent"}:
            found.append(str(name))
    return found


@dataclass(frozen=True)
class _Listed:
    uid: int
    arrived_at: datetime
    size: int


@dataclass(frozen=True)
class _Place:
    """A folder's part of the cursor. Times are in seconds since the epoch."""

    validity: int
    uid: int  # the last one read
    newest: int  # the last arrival read
    backlog: int  # the highest UID when the folder was first opened under this UIDVALIDITY
    backlog_from: int  # of that backlog, what arrived earlier is passed over
    latest: int = 0  # the last arrival listed, read or not


def _highest_uid(client: IMAPClient, state: dict[bytes, Any]) -> int:
    if b"UIDNEXT" in state:
        return int(state[b"UIDNEXT"]) - 1
    return int(max(client.search(["UID", "*"]), default=0)) if state[b"EXISTS"] else 0


def _place(folder: str, stored: Cursor | None, validity: int, top: int, since: datetime) -> _Place:
    if stored and stored["validity"] == validity:
        return _Place(**stored)
    if stored:  # what is read twice has the same identity
        log.warning("the mail in %r was renumbered: its last day is read again", folder)
    newest = stored["newest"] if stored else 0
    return _Place(validity, 0, newest, top, max(int(since.timestamp()), newest - _DAY))


def _uids_after(client: IMAPClient, place: _Place, top: int) -> list[int]:
    found = []
    if place.uid < place.backlog:
        # SINCE takes a date, in whatever time zone the server likes.
        day = datetime.fromtimestamp(max(place.backlog_from - _DAY, 0), UTC).date()
        found += client.search(["SINCE", day])
    if top > (last := max(place.uid, place.backlog)):
        found += client.search(["UID", f"{last + 1}:*"])
    return sorted({uid for uid in found if uid > place.uid})  # `n:*` has the last even below n


def _is_new(mail: _Listed, place: _Place, since: datetime) -> bool:
    """Later mail needs a date too, as the mailbox's owner may move old mail into the folder.

    The folder's newest mail may seem up to a day older than `since`, if our clock was ahead then.
    """
    if mail.uid <= place.backlog:
        return mail.arrived_at.timestamp() >= place.backlog_from  # both in whole seconds
    newest = mail.arrived_at.timestamp() >= max(place.latest, since.timestamp() - _DAY)
    return newest or mail.arrived_at >= since - _SLOW_CLOCK


class ImapMailbox:
    def __init__(self, judge: MailIdentity, settings: ImapSettings, account: ServerAccount) -> None:
        self._judge, self._settings, self._account = judge, settings, account
        self._max_bytes = int(settings.max_message_mb * 1_000_000)
        self._client: IMAPClient | None = None

    def fetch(self, cursor: Cursor, since: datetime) -> Iterator[Batch]:
        try:
            for folder in self._connect():
                for messages, position in self._drain(folder, cursor.get(folder), since):
                    cursor = {**cursor, folder: position}
                    yield Batch(messages, cursor)
        except FAILURES as error:
            self.close()
            raise self._account.unreachable(error) from None

    def close(self) -> None:
        hang_up(self._client)
        self._client = None

    def _connect(self) -> list[str]:
        """Returns the folders to read."""
        if self._client is not None:
            try:
                return self._folders(self._client)
            except FAILURES:  # servers drop a quiet connection, and that is no outage
                self.close()
        self._client = connect(self._account)
        return self._folders(self._client)

    def _folders(self, client: IMAPClient) -> list[str]:
        if not self._settings.junk:
            client.noop()
            return list(self._settings.folders)
        return list(dict.fromkeys([*self._settings.folders, *junk_folders(client)]))

    def _open(self, client: IMAPClient, folder: str) -> dict[bytes, Any]:
        """Anew on every pass: in a folder that stays open, a search can miss the newest mail."""
        try:
            return dict(client.select_folder(folder, readonly=True))
        except IMAPClient.AbortError:
            raise
        except IMAPClientError as error:
            key = "folders" if folder in self._settings.folders else "junk"
            cause = f"the folder {folder!r} cannot be opened ({self._account.harmless(error)})"
            raise ChannelDown(f"{cause}: check [imap] {key}") from None

    def _drain(
        self, folder: str, stored: Cursor | None, since: datetime
    ) -> Iterator[tuple[list[Incoming], Cursor]]:
        state = self._open(self._client, folder)
        top = _highest_uid(self._client, state)
        place = _place(folder, stored, state[b"UIDVALIDITY"], top, since)
        uids = _uids_after(self._client, place, top)
        for group in self._groups(folder, place, uids):
            new = [each for each in group if _is_new(each, place, since)]
            messages = self._read(folder, place, new)
            newest = max([place.newest, *(int(each.arrived_at.timestamp()) for each in new)])
            latest = max([place.latest, *(int(each.arrived_at.timestamp()) for each in group)])
            place = replace(place, uid=group[-1].uid, newest=newest, latest=latest)
            stored = asdict(place)
            yield messages, stored
        final = asdict(replace(place, uid=max(place.uid, top)))
        if final != stored:
            yield [], final

    def _groups(self, folder: str, place: _Place, uids: list[int]) -> Iterator[list[_Listed]]:
        for start in range(0, len(uids), _BATCH_MAILS):
            some = uids[start : start + _BATCH_MAILS]
            listing = self._fetch(folder, place, some, ["INTERNALDATE", "RFC822.SIZE"])
            group: list[_Listed] = []
            for uid in some:
                facts = listing.get(uid, {})
                arrived_at = (facts.get(b"INTERNALDATE") or datetime.now(UTC)).astimezone(UTC)
                listed = _Listed(uid, arrived_at, facts.get(b"RFC822.SIZE") or 0)
                if group and sum(each.size for each in [*group, listed]) > _BATCH_BYTES:
                    yield group
                    group = []
                group.append(listed)
            yield group

    def _read(self, folder: str, place: _Place, group: list[_Listed]) -> list[Incoming]:
        ordinary = {each.uid: each.size for each in group if each.size <= self._max_bytes}
        whole = self._fetch(folder, place, list(ordinary), ["BODY.PEEK[]"], sum(ordinary.values()))
        messages = []
        for each in group:
            if (raw := whole.pop(each.uid, {}).get(b"BODY[]")) is not None:
                messages.append(read_mail(raw, each.arrived_at, self._judge, self._max_bytes))
            elif heading := self._without_body(folder, place, each):
                messages.append(heading)
        return messages

    def _without_body(self, folder: str, place: _Place, mail: _Listed) -> Incoming | None:
        """What is known of a mail that is too large or cannot be fetched. None if it is gone."""
        found = self._fetch(folder, place, [mail.uid], ["BODY.PEEK[HEADER]"])
        raw = found.get(mail.uid, {}).get(b"BODY[HEADER]")
        heading = read_headers(raw, mail.arrived_at, self._judge) if raw else None
        if heading and (mail.size > self._max_bytes or not heading.unreadable):
            return heading  # if it is not unreadable, it is not for the judge
        if not self._is_at_fault(folder, place, mail.uid):
            return None
        name = f"the mail of {mail.arrived_at:%Y-%m-%d %H:%M} UTC in {folder} (UID {mail.uid})"
        log.warning("%s cannot be fetched, and is set aside", name)
        heading = heading or Incoming("mail", name, mail.arrived_at, sender="")
        return replace(heading, identity=name, unreadable=UNFETCHABLE)

    def _is_at_fault(self, folder: str, place: _Place, uid: int) -> bool:
        """False if the mail is gone. It is an outage if other mail cannot be fetched either."""
        present = sorted(self._reopened(folder, place).search("ALL"))
        others = [other for other in present if other != uid]
        if len(others) == len(present):
            return False
        samples = dict.fromkeys([*others[:1], *others[-2:]])
        tries = (self._fetch(folder, place, [other], ["BODY.PEEK[]<0.1000>"]) for other in samples)
        if samples and not any(one.get(b"BODY[]<0>") for found in tries for one in found.values()):
            raise ChannelDown(f"{self._account.place} hands over none of the mail in {folder!r}")
        return True

    def _fetch(
        self, folder: str, place: _Place, uids: list[int], items: list[str], size: int = 0
    ) -> dict[int, dict[bytes, Any]]:
        """Leaves out the mail that fails both among the others and alone."""
        found: dict[int, dict[bytes, Any]] = {}
        for some in [uids, *([uid] for uid in uids)] if uids else []:
            client = self._reopened(folder, place)
            try:
                client.socket().settimeout(self._settings.timeout + size / _SLOWEST)
                found |= client.fetch(some, items)
                client.socket().settimeout(self._settings.timeout)
            except FAILURES:
                self.close()
            else:
                if some is uids:
                    break
        return found

    def _reopened(self, folder: str, place: _Place) -> IMAPClient:
        if self._client is None:
            self._client = connect(self._account)
            if self._open(self._client, folder)[b"UIDVALIDITY"] != place.validity:
                raise ChannelDown(f"the mail in {folder!r} was renumbered while it was read")
        return self._client
