"""A private PostgreSQL on loopback, as root or as any user. It is quick, and not durable."""

import itertools
import os
import pwd
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

from pbem.store.database import Database
from tests.support.dovecot import free_ports
from tests.support.needs import program

SETTINGS = {
    "listen_addresses": "127.0.0.1",
    "unix_socket_directories": "",
    "fsync": "off",
    "synchronous_commit": "off",
    "full_page_writes": "off",
    "autovacuum": "off",
    "shared_buffers": "32MB",
    "timezone": "Asia/Tokyo",  # so that nothing can rely on the server's zone being UTC
}


def _account():
    """PostgreSQL refuses to run as root."""
    if os.getuid():
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Postgres:
    def __enter__(self):
        versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        programs = Path(program("initdb", "postgresql", versions)).parent
        # Not under tmp_path, which only its owner can reach.
        self.folder = Path(tempfile.mkdtemp(prefix="postgres-"))
        (self.port,) = free_ports(1)
        self._password, self._numbers = secrets.token_hex(), itertools.count()
        self._process = None
        try:
            self._start(programs)
            self._admin = self._connect()
            self._admin.execute("CREATE DATABASE migrated")
            Database(self._url("migrated")).close()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if self._process:
            self._process.send_signal(signal.SIGQUIT)  # at once, with all its children
            self._process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def database(self, migrated=True):
        """The address of a new one."""
        name = f"judge{next(self._numbers)}"
        template = "migrated" if migrated else "template0"
        self._admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self._url(name)

    def drop_connections(self, url):
        """As a restart of the server would."""
        query = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s"
        self._admin.execute(query, [url.rpartition("/")[2]])

    def _url(self, name):
        return f"postgresql://judge:{self._password}@127.0.0.1:{self.port}/{name}"

    def _start(self, programs):
        account = _account()
        (self.folder / "password").write_text(self._password)
        for path in (self.folder, self.folder / "password") if account else ():
            os.chown(path, account["user"], account["group"])
        how = {"cwd": self.folder, **account}
        options = "-D data -U judge --pwfile password -A password -E UTF8 --no-locale --no-sync"
        command = [programs / "initdb", *options.split()]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **how)
        settings = [f"--{name}={value}" for name, value in SETTINGS.items()]
        with (self.folder / "log").open("w") as log:
            command = [programs / "postgres", "-D", "data", "-p", str(self.port), *settings]
            self._process = subprocess.Popen(command, stderr=log, **how)

    def _connect(self):
        give_up = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < give_up:
            try:
                return psycopg.connect(self._url("postgres"), autocommit=True)
            except psycopg.OperationalError:
                time.sleep(0.02)
        raise RuntimeError(f"PostgreSQL did not start:\n{(self.folder / 'log').read_text()}")
