"""Sending over one connection, which is kept open and made again when it has gone."""

import contextlib
import smtplib
import socket
from typing import Any

from pbem.channels.mail.addresses import domain_of
from pbem.channels.mail.connecting import (
    ServerAccount,
    encoded,
    sasl_plain,
    sasl_xoauth2,
)
from pbem.channels.mail.smtp_refusals import Stage, refusal
from pbem.messages import ChannelDown, MaybeDown, Undeliverable

_LOGGED_IN, _CHALLENGE = 235, 334

# Seconds, by RFC 5321 4.5.3.2.6 and 4.5.4.1. A server that is slow to answer the end of a mail
# has mostly accepted it, so each hasty retry would be one more copy.
END_OF_MAIL_WAIT, PAUSE_AFTER_SILENCE = 600, 1800


class _Connection(smtplib.SMTP):
    def __init__(self, account: ServerAccount, own_name: str) -> None:
        self._account, self.mail_ended = account, False
        super().__init__(account.settings.host, account.settings.effective_port, own_name)

    def _get_socket(self, *_: object) -> socket.socket:
        return self._account.open_socket()

    def send(self, s: Any) -> None:
        self.mail_ended = False
        if self.sock:
            self.sock.settimeout(self._account.settings.timeout)
        super().send(s)
        if self.sock and isinstance(s, bytes) and s.endswith(b"\r\n.\r\n"):
            self.mail_ended = True
            self.sock.settimeout(END_OF_MAIL_WAIT)


class Sender:
    def __init__(self, address: str, account: ServerAccount) -> None:
        self._address, self._account = address, account
        self._server: _Connection | None = None

    def send(self, recipient: str, raw: bytes, token: str) -> None:
        """Raises `ChannelDown`, `TryLater` or `Undeliverable`, never with `token` in its text."""
        try:
            server = self._begin(recipient)
        except (OSError, UnicodeError) as error:  # smtplib's errors are OSErrors
            self._drop()
            raise self._account.unreachable(error) from None
        try:
            self._check("RCPT", server.docmd("RCPT", f"TO:<{recipient}>"), token)
            try:
                answer = server.data(raw)
            except smtplib.SMTPDataError as error:
                answer = error.smtp_code, _as_bytes(error.smtp_error)
            self._check("DATA", answer, token)
        except (OSError, UnicodeError) as error:
            self._drop()
            if server.mail_ended and "timed out" in str(error):
                cause = f"{self._account.place} took the mail, and never said whether it accepts it"
                raise MaybeDown(cause, PAUSE_AFTER_SILENCE) from None
            raise MaybeDown(str(self._account.unreachable(error))) from None

    def connect(self) -> _Connection:
        """Logged in. Raises `ChannelDown`."""
        self._drop()
        account = self._account
        try:
            self._server = _Connection(account, domain_of(self._address))
            self._greet(self._server)
            return self._server
        except (OSError, UnicodeError, ChannelDown) as error:
            self._drop()
            raise error if isinstance(error, ChannelDown) else account.unreachable(error) from None

    def close(self) -> None:
        if self._server and self._server.sock:
            with contextlib.suppress(OSError):
                self._server.putcmd("QUIT")
                self._server.sock.settimeout(1)
                self._server.getreply()
        self._drop()

    def _drop(self) -> None:
        if self._server:
            self._server.close()
        self._server = None

    def _greet(self, server: smtplib.SMTP) -> None:
        server.ehlo_or_helo_if_needed()
        if self._account.settings.security == "starttls":
            if not server.has_extn("starttls"):
                place = self._account.place
                raise ChannelDown(f"{place} does not offer STARTTLS: check [smtp] security")
            server.starttls(context=self._account.tls)
            server.ehlo()
        server.command_encoding = "utf-8"
        if self._account.user:
            code, text = self._log_in(server)
            if code != _LOGGED_IN and self._account.tokens:
                self._account.tokens.forget()
                code, text = self._log_in(server)
            if code != _LOGGED_IN:
                raise self._account.login_refused(b"%d %s" % (code, text))

    def _log_in(self, server: smtplib.SMTP) -> tuple[int, bytes]:
        """`SMTP.login` knows neither XOAUTH2 nor passwords outside ASCII."""
        user, secret = self._account.user, self._account.secret()
        offered = server.esmtp_features.get("auth", "").upper().split()
        if self._account.tokens:
            command, answers = f"XOAUTH2 {encoded(sasl_xoauth2(user, secret))}", [""]
        elif "LOGIN" in offered and "PLAIN" not in offered:
            command, answers = "LOGIN", [encoded(user), encoded(secret)]
        else:
            command, answers = f"PLAIN {encoded(sasl_plain(user, secret))}", []
        code, text = server.docmd("AUTH", command)
        while code == _CHALLENGE and answers:
            code, text = server.docmd(answers.pop(0))
        return code, text

    def _begin(self, recipient: str) -> _Connection:
        """Servers drop a connection that is old, quiet or much used, and that is no outage."""
        if self._server:
            with contextlib.suppress(OSError):
                if self._mail_from(self._server, recipient)[0] == 250:
                    return self._server
        server = self.connect()
        self._check("MAIL", self._mail_from(server, recipient), "")
        return server

    def _mail_from(self, server: smtplib.SMTP, recipient: str) -> tuple[int, bytes]:
        if (self._address + recipient).isascii():
            return server.docmd("MAIL", f"FROM:<{self._address}>")
        if not server.has_extn("smtputf8"):
            raise Undeliverable("the SMTP server takes only ASCII before the @ of an address")
        return server.docmd("MAIL", f"FROM:<{self._address}> SMTPUTF8")

    def _check(self, stage: Stage, answer: tuple[int, bytes], token: str) -> None:
        code, text = answer
        if 200 <= code < 300:
            return
        words = self._account.harmless(text.replace(token.encode(), b"***") if token else text)
        error = refusal(stage, code, words)
        if stage == "MAIL" or code == 421 or code < 400 or not self._reset():
            self._drop()
        raise error

    def _reset(self) -> bool:
        with contextlib.suppress(OSError):
            return self._server is not None and self._server.rset()[0] == 250
        return False


def _as_bytes(text: str | bytes) -> bytes:
    return text if isinstance(text, bytes) else text.encode()
