"""Dovecot and an SMTP server on loopback, with TLS and logins. Nothing is relayed anywhere."""

import asyncio
import base64
import logging
import smtplib
import ssl
import threading
import time
from pathlib import Path

import tomli_w
import trustme
from aiosmtpd.smtp import MISSING, SMTP, AuthResult
from imapclient import IMAPClient

from pbem.channels.mail.addresses import is_variant
from pbem.channels.mail.channel import MailChannel
from pbem.channels.mail.player_side import open_mail, reply_to
from pbem.config.mail import ImapSettings, MailIdentity, SmtpSettings
from tests.support.dovecot import Dovecot, free_ports

HOST = "127.0.0.1"
ADDRESS = "judge@example.org"
PASSWORD = "correct-horse-battery"

logging.getLogger("mail.log").setLevel(logging.ERROR)  # aiosmtpd logs every line


class MailServers:
    """Mail to the judge goes into Dovecot. All other mail is kept in `sent`."""

    def __init__(self, folder, password=PASSWORD, token_server=None):
        self.judge = MailIdentity(ADDRESS)
        self.password = password
        self.token_server = token_server
        self.sent = []  # (recipient, raw)
        self.refuse = {}  # AUTH, MAIL, RCPT or DATA -> the answer to give
        self.unknown = set()  # recipients that do not exist
        self.refuse_for = {}  # (RCPT or DATA, recipient) -> the answer to give
        self.delays = {}  # (RCPT or DATA, recipient) -> seconds; after DATA the mail is kept
        self.logins = 0  # to SMTP
        authority = trustme.CA()
        certificate = authority.issue_cert(HOST)
        Path(folder).mkdir(parents=True, exist_ok=True)
        self.ca_file = Path(folder) / "ca.pem"
        authority.cert_pem.write_to_path(self.ca_file)
        self._tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        certificate.configure_cert(self._tls)
        introspection = token_server and f"{token_server.url}/introspect"
        self.dovecot = Dovecot(certificate, ADDRESS, password, introspection)
        self.smtp_port, self.smtp_starttls_port = free_ports(2)
        shared = {"host": HOST, "user": ADDRESS, "password": password, "ca_file": str(self.ca_file)}
        self.sections = {
            "imap": {**shared, "port": self.dovecot.tls_port, "security": "tls"},
            "smtp": {**shared, "port": self.smtp_port, "security": "tls"},
        }
        self.imap = ImapSettings(**self.sections["imap"])
        self.smtp = SmtpSettings(**self.sections["smtp"])
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._listeners, self._sessions = [], []

    def __enter__(self):
        self._thread.start()
        try:
            self.start_smtp()
            self.start_imap()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.dovecot.remove()
        self.stop_smtp()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def config(self):
        return tomli_w.dumps(self.sections)

    def channel(self, imap=None, smtp=None, judge=None):
        """With these keys of the two sections changed."""
        return MailChannel(
            judge or self.judge,
            ImapSettings(**{**self.sections["imap"], **(imap or {})}),
            SmtpSettings(**{**self.sections["smtp"], **(smtp or {})}),
        )

    def start_imap(self):
        self.dovecot.start()

    def stop_imap(self):
        self.dovecot.stop()

    def start_smtp(self):
        if not self._listeners:
            asyncio.run_coroutine_threadsafe(self._listen(), self._loop).result()

    def stop_smtp(self):
        asyncio.run_coroutine_threadsafe(self._hang_up(), self._loop).result()

    def deliver(self, raw, to=None):
        self.deliver_many([raw], to)

    def deliver_many(self, raws, to=None):
        with smtplib.LMTP(HOST, self.dovecot.lmtp_port, "localhost", timeout=60) as lmtp:
            for raw in raws:
                raw = raw.encode() if isinstance(raw, str) else raw
                lines = raw.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
                lmtp.sendmail("sender@example.org", [to or ADDRESS], lines)

    def mail_for(self, address):
        mine = [(number, raw) for number, (to, raw) in enumerate(self.sent) if to == address]
        return [open_mail(raw, str(number)) for number, raw in mine]

    def reply(self, mail, text, sender=None):
        self.deliver(reply_to(mail.raw, text, sender), mail.reply_to)

    def spoil(self, text):
        """Dovecot may no longer read the files of the mail that holds these bytes."""
        files = [file for file in self.dovecot.folder.glob("mail/**/*,S=*") if file.is_file()]
        spoilt = [
            file for file in files if file.stat().st_mode & 0o400 and text in file.read_bytes()
        ]
        for file in spoilt:
            file.chmod(0)
        return spoilt

    def deliver_unreadable(self):
        """Puts a file in the inbox that Dovecot may not read. It needs an earlier delivery."""
        (new,) = self.dovecot.folder.glob("mail/*/Maildir/new")
        draft = new.with_name("tmp") / f"{time.time():.6f}.unreadable"
        draft.write_bytes(b"Subject: Hello\r\n\r\nHello\r\n")
        draft.chmod(0)
        draft.rename(new / draft.name)

    def owner(self):
        """A logged-in IMAP client, as the person who shares the mailbox would have."""
        trust = ssl.create_default_context(cafile=self.ca_file)
        client = IMAPClient(HOST, self.dovecot.tls_port, ssl_context=trust, timeout=30)
        client._imap.debug = 0
        client.plain_login(ADDRESS, self.password)
        return client

    async def _listen(self):
        def session(**tls):
            handler = _Handler(self)
            options = {"hostname": "localhost", "enable_SMTPUTF8": True, "loop": self._loop}
            server = SMTP(handler, authenticator=handler.check_password, **options, **tls)
            self._sessions = [*(each for each in self._sessions if each.transport), server]
            return server

        self._listeners = [
            await self._loop.create_server(
                lambda: session(auth_require_tls=False), HOST, self.smtp_port, ssl=self._tls
            ),
            await self._loop.create_server(
                lambda: session(tls_context=self._tls, require_starttls=True),
                HOST,
                self.smtp_starttls_port,
            ),
        ]

    async def _hang_up(self):
        for listener in self._listeners:
            listener.close()
        for session in self._sessions:
            if session.transport:
                session.transport.abort()
        self._listeners = []
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.sleep(0)  # lets the sockets close


class _Handler:
    def __init__(self, servers):
        self.servers = servers

    def check_password(self, server, session, envelope, mechanism, given):
        right = (given.login, given.password) == (ADDRESS.encode(), self.servers.password.encode())
        self.servers.logins += right
        return AuthResult(success=right, handled=False)

    async def auth_XOAUTH2(self, server, arguments):
        user, bearer, *_ = base64.b64decode(arguments[1]).decode().split("\1")
        tokens = self.servers.token_server
        valid = tokens and bearer.removeprefix("auth=Bearer ") in tokens.valid
        if valid and user == f"user={ADDRESS}":
            return AuthResult(success=True)
        await server.challenge_auth('{"status":"401"}')  # as Gmail does
        return AuthResult(success=False, handled=False)

    async def handle_AUTH(self, server, session, envelope, arguments):
        return self.servers.refuse.get("AUTH", MISSING)

    async def handle_MAIL(self, server, session, envelope, address, options):
        if not session.authenticated:
            return "530 5.7.0 Authentication required"
        return self.servers.refuse.get("MAIL", MISSING)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.servers.unknown:
            return "550 5.1.1 No such user"
        await self._delay("RCPT", address)
        refuse = self.servers.refuse
        return self.servers.refuse_for.get(("RCPT", address)) or refuse.get("RCPT", MISSING)

    async def _delay(self, stage, address):
        """It ends early when the test takes it away."""
        began = time.monotonic()
        while time.monotonic() - began < self.servers.delays.get((stage, address), 0):
            await asyncio.sleep(0.02)

    async def handle_DATA(self, server, session, envelope):
        if "DATA" in self.servers.refuse:
            return self.servers.refuse["DATA"]
        for recipient in envelope.rcpt_tos:
            if answer := self.servers.refuse_for.get(("DATA", recipient)):
                return answer
            if not is_variant(recipient, ADDRESS):
                self.servers.sent.append((recipient, envelope.content))
                await self._delay("DATA", recipient)
                continue
            try:
                await asyncio.to_thread(self.servers.deliver, envelope.content, recipient)
            except OSError:
                return "451 4.3.0 The mailbox is down"
        return "250 2.0.0 Accepted"
