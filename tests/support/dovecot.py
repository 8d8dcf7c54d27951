"""A real Dovecot on loopback, as root or as any user."""

import contextlib
import grp
import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.needs import program

TEMPLATE = Path(__file__).with_name("dovecot.conf.template")


def _unused_ports():
    """Below the range from which the system hands out ports, and in a lane for each test process,
    so that nobody takes one before its server listens, or while that server restarts."""
    lane = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) % 64
    for number in itertools.count(os.getpid()):
        port = 16_000 + 250 * lane + number % 250
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            continue
        yield port


_ports = _unused_ports()


def free_ports(count):
    return list(itertools.islice(_ports, count))


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _accounts():
    if os.getuid() == 0:
        nobody = pwd.getpwnam("nobody")
        names = {"internal_user": "dovecot", "internal_group": "dovecot", "login_user": "dovenull"}
        return {**names, "uid": nobody.pw_uid, "gid": nobody.pw_gid}
    user, group = pwd.getpwuid(os.getuid()).pw_name, grp.getgrgid(os.getgid()).gr_name
    names = {"internal_user": user, "internal_group": group, "login_user": user}
    return {**names, "uid": os.getuid(), "gid": os.getgid()}


class Dovecot:
    def __init__(self, certificate, user, password, introspection_url=None):
        self._program = program("dovecot", "dovecot-imapd dovecot-lmtpd")
        # Not under tmp_path: Dovecot's users must reach it, and socket paths must be short.
        self.folder = Path(tempfile.mkdtemp(prefix="dovecot-"))
        self.folder.chmod(0o755)
        self.tls_port, self.starttls_port, self.lmtp_port = free_ports(3)
        self._process = None
        accounts = _accounts()
        (self.folder / "mail").mkdir()
        os.chown(self.folder / "mail", accounts["uid"], accounts["gid"])
        certificate.private_key_and_cert_chain_pem.write_to_path(self.folder / "server.pem")
        self._write("users", f"{user}:{{PLAIN}}{password}::::::\n")
        ports = {name: getattr(self, name) for name in ("tls_port", "starttls_port", "lmtp_port")}
        extra = self._oauth2(introspection_url) if introspection_url else ""
        config = TEMPLATE.read_text().format(folder=self.folder, extra=extra, **accounts, **ports)
        self._write("dovecot.conf", config)

    def _write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        (self.folder / name).chmod(0o644)

    def _oauth2(self, url):
        self._write("oauth2.conf", f"introspection_mode = post\nintrospection_url = {url}\n")
        lines = ["driver = oauth2", "mechanisms = xoauth2", f"args = {self.folder}/oauth2.conf"]
        return "\n".join(["passdb {", *lines, "}"])

    def start(self):
        if self._process:
            return
        with (self.folder / "log").open("a") as log:
            command = [self._program, "-F", "-c", self.folder / "dovecot.conf"]
            self._process = subprocess.Popen(command, stderr=log, start_new_session=True)
        give_up = time.monotonic() + 30
        while not (listens(self.lmtp_port) and listens(self.tls_port)):
            if self._process.poll() is not None or time.monotonic() > give_up:
                self.stop()
                raise RuntimeError(f"Dovecot did not start:\n{(self.folder / 'log').read_text()}")
            time.sleep(0.01)

    def stop(self):
        """As in a crash. Asked politely, Dovecot lets its clients stay for a while."""
        if self._process is None:
            return
        # Its children have sessions of their own, so they are found by their parent.
        with contextlib.suppress(ProcessLookupError):
            os.kill(self._process.pid, signal.SIGSTOP)
        for pid in [*_children(self._process.pid), self._process.pid]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self._process.wait()
        self._process = None
        give_up = time.monotonic() + 10
        ports = (self.tls_port, self.starttls_port, self.lmtp_port)
        while any(map(listens, ports)) and time.monotonic() < give_up:
            time.sleep(0.01)
        for stale in [self.folder / "run/master.pid", *self.folder.glob("mail/**/*.lock")]:
            stale.unlink(missing_ok=True)

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)


def _children(parent):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            if int(stat.read_text().rpartition(")")[2].split()[1]) == parent:
                found.append(int(stat.parent.name))
    return found
