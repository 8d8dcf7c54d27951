"""A real django-machina forum on loopback, in a process of its own.

    with Machina(tmp_path) as forum:
        thread = forum.thread("Friday game")
        forum.post(thread, "ann", "auction 13 max 22")
        channel = open_forum("club", MachinaSettings(**forum.section))

Members are made when they are first named.
"""

import importlib.util
import json
import subprocess
import sys
from pathlib import Path

from tests.support.needs import missing

PASSWORD = "a-test-password"


class Machina:
    def __init__(self, folder):
        if not importlib.util.find_spec("machina"):
            missing("needs django-machina: pip install -e '.[dev]'")
        self._log = Path(folder) / "machina.log"
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                [sys.executable, Path(__file__).with_name("server.py"), folder],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.url = f"http://127.0.0.1:{self._answer()}/board"
        self.member("judge")
        self.section = {"kind": "machina", "url": self.url, "user": "judge", "password": PASSWORD}

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._process.kill()
        self._process.communicate()

    def member(self, name):
        """The id of this member's account."""
        return self._ask("member", name)

    def thread(self, title="A game"):
        return self._ask("thread", title)

    def post(self, thread, name, text):
        return self._ask("post", thread, name, text)

    def edit(self, post, name, text):
        self._ask("edit", post, name, text)

    def delete(self, post):
        self._ask("delete", post)

    def lock(self, thread, locked=True):
        self._ask("lock", thread, locked)

    def sign(self, name, signature):
        self._ask("sign", name, signature)

    def posts(self, thread):
        """Oldest first, each with `id`, `author`, `text`, `html` and `attachments` (paths)."""
        return self._ask("posts", thread)

    def end_sessions(self):
        self._ask("end_sessions")

    def set_time(self, moment):
        """Stop the forum's clock at this moment, to match a test's."""
        self._ask("set_time", moment.isoformat())

    def _ask(self, *command):
        print(json.dumps(command), file=self._process.stdin, flush=True)
        return self._answer()

    def _answer(self):
        line = self._process.stdout.readline()
        if not line:
            raise RuntimeError(f"the forum stopped:\n{self._log.read_text()}")
        return json.loads(line)
