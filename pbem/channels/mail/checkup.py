"""Trying a mailbox step by step, as the judge would use it."""

import secrets
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from pbem.channels.channel import Cursor
from pbem.channels.mail import imap as imap_steps
from pbem.channels.mail.addresses import with_tag
from pbem.channels.mail.channel import accounts
from pbem.channels.mail.compose import compose, message_id, own_address
from pbem.channels.mail.reading.mime import parse_headers
from pbem.channels.mail.smtp import Sender
from pbem.config.mail import ImapSettings, MailIdentity, SmtpSettings
from pbem.messages import (
    KEY_ALPHABET,
    REPLY_KEY_LENGTH,
    SEAT_KEY_LENGTH,
    ChannelDown,
    Incoming,
    Letter,
    Outgoing,
    TryLater,
    Undeliverable,
)

_TEXT = "This is a test by `pbem doctor`. The judge ignores it, and you may delete it."
_CLOCK_TOLERANCE = timedelta(minutes=2)


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "warning", "FAILED"]
    text: str


@dataclass
class _Probe:
    recipient: str
    token: str
    mark: str  # in the subject, which servers leave alone
    received: Incoming | None = None
    folder: str = ""


def _key(length: int) -> str:
    return "".join(secrets.choice(KEY_ALPHABET) for _ in range(length))


class Checkup:
    def __init__(self, judge: MailIdentity, imap: ImapSettings, smtp: SmtpSettings) -> None:
        self._judge, self._imap = judge, imap
        self._address = own_address(judge)
        self._reading, self._sending = accounts(imap, smtp)
        self._mailbox = imap_steps.ImapMailbox(judge, imap, self._reading)
        self._sender = Sender(self._address, self._sending)
        self._cursor: Cursor = {}

    def run(self, patience: float) -> Iterator[Finding]:
        """`patience` is how many seconds the test mails may take to arrive."""
        try:
            failed = False
            for step in (self._read_mailbox, self._log_in_to_send):
                for finding in _guarded(step):
                    failed |= finding.verdict == "FAILED"
                    yield finding
            if not failed:
                yield from _guarded(lambda: self._round_trip(patience))
        finally:
            self._mailbox.close()
            self._sender.close()

    def _read_mailbox(self) -> Iterator[Finding]:
        client = imap_steps.connect(self._reading)
        try:
            can_idle = client.has_capability("IDLE")
        except imap_steps.FAILURES as error:
            raise self._reading.unreachable(error) from None
        finally:
            imap_steps.hang_up(client)
        yield Finding("ok", f"connected to IMAP at {self._reading.place}")
        for batch in self._mailbox.fetch({}, datetime.now(UTC)):
            self._cursor = batch.cursor
        yield Finding("ok", f"reading these folders: {', '.join(self._cursor)}")
        if self._imap.idle and not can_idle:
            yield Finding("warning", "the server has no IDLE: mail is found at [imap] poll_seconds")

    def _log_in_to_send(self) -> Iterator[Finding]:
        self._sender.connect()
        yield Finding("ok", f"connected to SMTP at {self._sending.place}")

    def _round_trip(self, patience: float) -> Iterator[Finding]:
        started = datetime.now(UTC)
        plain = _Probe(self._address, _key(REPLY_KEY_LENGTH), _key(SEAT_KEY_LENGTH))
        plus_address = with_tag(self._address, _key(REPLY_KEY_LENGTH))
        plus = _Probe(plus_address, _key(REPLY_KEY_LENGTH), _key(SEAT_KEY_LENGTH))
        if refused := self._send(plain):
            yield Finding("FAILED", f"the test mail was refused ({refused}): check [judge] address")
            return
        yield Finding("ok", f"sent a test mail to {self._address}")
        plus_refused = self._send(plus) if self._judge.plus_addressing else "not used"
        self._collect([plain] if plus_refused else [plain, plus], patience)
        if plain.received is None:
            yield Finding(
                "FAILED",
                f"the test mail did not arrive in {patience:g} s: check that [judge] address is"
                " delivered to the mailbox of [imap] user, into one of [imap] folders",
            )
            return
        yield Finding("ok", f"the test mail arrived in {plain.folder}")
        if self._judge.plus_addressing:
            yield self._plus_addressing(plus, plus_refused)
        yield from self._oddities(plain, plain.received, started)

    def _send(self, probe: _Probe) -> str | None:
        letter = Letter(f"Test of the judge's mailbox [{probe.mark}]", _TEXT)
        outgoing = Outgoing(probe.recipient, "", letter, probe.token, datetime.now(UTC))
        try:
            self._sender.send(probe.recipient, compose(outgoing, self._judge), probe.token)
        except (TryLater, Undeliverable) as error:
            return str(error)
        return None

    def _collect(self, probes: list[_Probe], patience: float) -> None:
        give_up, pause = time.monotonic() + patience, 0.05
        long_ago = datetime.now(UTC) - timedelta(days=2)  # the server's clock may be wrong
        while True:
            for batch in self._mailbox.fetch(self._cursor, long_ago):
                moved = [name for name, at in batch.cursor.items() if at != self._cursor.get(name)]
                self._cursor = batch.cursor
                for probe in probes:
                    for mail in batch.messages:
                        if mail.seat_key == probe.mark and mail.kind != "bounce":
                            probe.received, probe.folder = mail, moved[0]
            if all(probe.received for probe in probes) or time.monotonic() >= give_up:
                return
            time.sleep(pause)
            pause = min(2 * pause, 2)

    def _plus_addressing(self, probe: _Probe, refused: str | None) -> Finding:
        shown = with_tag(self._address, "KEY")
        if probe.received:
            return Finding("ok", f"mail to {shown} arrives too")
        return Finding(
            "FAILED",
            f"mail to {shown} {f'was refused ({refused})' if refused else 'did not arrive'},"
            " so players' replies would be lost: set [judge] plus_addressing = false",
        )

    def _oddities(self, probe: _Probe, mail: Incoming, started: datetime) -> Iterator[Finding]:
        if probe.folder not in self._imap.folders:
            yield Finding("warning", "it was taken for spam: check SPF and DKIM (docs/mail.md)")
        if mail.sender != self._address:
            yield Finding("warning", f"it came from {mail.sender}: make that the [judge] address")
        if mail.reference != message_id(probe.token, self._judge):
            yield Finding(
                "warning" if self._judge.plus_addressing else "FAILED",
                "the provider replaces Message-ID, so only [judge] plus_addressing can carry keys",
            )
        if not started - _CLOCK_TOLERANCE < mail.arrived_at < datetime.now(UTC) + _CLOCK_TOLERANCE:
            yield Finding("warning", "the mail server's clock and this machine's differ by minutes")
        verdict = parse_headers(mail.raw).header("authentication-results")
        named = self._reading.harmless(verdict.partition(";")[0]).partition(" ")[0]
        wanted = self._judge.authserv_id
        if wanted and named and named.lower() != wanted.lower():
            yield Finding(
                "warning", f"the receiving server is {named!r}: check [judge] authserv_id"
            )


def _guarded(step: Callable[[], Iterator[Finding]]) -> Iterator[Finding]:
    try:
        yield from step()
    except ChannelDown as error:
        yield Finding("FAILED", str(error))
