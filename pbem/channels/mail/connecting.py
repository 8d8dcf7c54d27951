"""What IMAP and SMTP share: verified TLS, credentials, and saying which key is wrong."""

import base64
import socket
import ssl
from functools import cached_property

from pbem.channels.mail.oauth2 import Tokens
from pbem.channels.mail.sockets import LimitedTlsSocket, limited
from pbem.config.mail import ServerSettings
from pbem.messages import ChannelDown


class ServerAccount:
    """One section of the config, ready to connect with."""

    def __init__(self, settings: ServerSettings, tokens: Tokens | None = None) -> None:
        self.settings = settings
        self.section = f"[{settings.section}]"
        self.place = f"{settings.host}:{settings.effective_port}"
        self.tokens = tokens or (Tokens(settings) if settings.oauth2 else None)
        self._secrets: tuple[str, ...] = ()

    @cached_property
    def tls(self) -> ssl.SSLContext:
        """Trusts `ca_file` if there is one, and else the system's store or SSL_CERT_FILE."""
        try:
            context = ssl.create_default_context(cafile=self.settings.ca_file)
        except OSError as error:
            cause = f"{self.settings.ca_file} is not a readable PEM file ({error.strerror})"
            raise ChannelDown(f"{self.section} ca_file: {cause}") from None
        context.sslsocket_class = LimitedTlsSocket
        return context

    def open_socket(self) -> socket.socket:
        """On it, each whole answer must come within the section's `timeout`."""
        settings = self.settings
        tls = self.tls if settings.security == "tls" else None
        place = settings.host, settings.effective_port
        connection = limited(socket.create_connection(place, settings.timeout), settings.timeout)
        send_at_once(connection)
        return tls.wrap_socket(connection, server_hostname=settings.host) if tls else connection

    def secret(self) -> str:
        """The password, or an access token."""
        secret = self.tokens.access_token() if self.tokens else self.settings.find_password()
        if secret is None:
            raise ChannelDown(
                f"{self.section} has a user and no password: set {self.section} password,"
                f" or the environment variable {self.settings.password_variable}"
            )
        forms = (secret, sasl_plain(self.user, secret), sasl_xoauth2(self.user, secret))
        self._secrets = (*map(encoded, reversed(forms)), secret)
        return secret

    @property
    def user(self) -> str:
        return self.settings.user or ""

    def harmless(self, text: object) -> str:
        """A server's words for a log: on one line, and without any secret that they echo."""
        words = text.decode(errors="replace") if isinstance(text, bytes) else str(text)
        for secret in self._secrets:
            words = words.replace(secret, "***").replace(repr(secret.encode())[2:-1], "***")
        return " ".join(words.split())[:300]

    def login_refused(self, answer: object) -> ChannelDown:
        keys = "user and oauth2" if self.tokens else "user and password"
        hint = "" if self.tokens else "; many providers want an app password or OAuth2"
        return ChannelDown(
            f"{self.place} refused the login ({self.harmless(answer)}):"
            f" check {self.section} {keys}{hint}"
        )

    def unreachable(self, error: Exception) -> ChannelDown:
        return ChannelDown(f"{self.place}: {self._explain(error)}")

    def _explain(self, error: Exception) -> str:
        section = self.section
        match error:
            case ssl.SSLCertVerificationError():
                return (
                    f"its certificate is not trusted ({error.verify_message}):"
                    f" check {section} host, or name a private CA in {section} ca_file"
                )
            case ssl.SSLError() if "EOF" not in str(error):
                return (
                    f"TLS failed ({error.reason}): check that {section} security fits"
                    f' {section} port; this port may want "starttls"'
                )
            case socket.gaierror() | UnicodeError():
                return f"the name cannot be found: check {section} host"
            case ConnectionRefusedError():
                return f"nothing listens there: check {section} host and port"
        if isinstance(error, TimeoutError) or "timed out" in str(error):
            return (
                f"no answer in {self.settings.timeout:g} s: check the firewall,"
                f" and that {section} security fits {section} port"
            )
        return f"the connection failed ({self.harmless(error) or type(error).__name__})"


def sasl_plain(user: str, password: str) -> str:
    return f"\0{user}\0{password}"


def sasl_xoauth2(user: str, token: str) -> str:
    return f"user={user}\1auth=Bearer {token}\1\1"


def encoded(text: str) -> str:
    return base64.b64encode(text.encode()).decode()


def send_at_once(connection: socket.socket) -> None:
    """Nagle's algorithm would hold the end of each command back for 40 ms."""
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
