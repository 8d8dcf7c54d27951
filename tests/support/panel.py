"""A moderator who is logged in to the panel of a `Club`."""

import re
from functools import cache

import lxml.html

from pbem.judge import accounts
from pbem.judge.moderation.acts import Act, stamp
from pbem.store.games import GameRow
from pbem.web.app import create_app

PASSWORD = "correct horse battery"


@cache
def password_hash():
    return accounts.hashed(PASSWORD)


def app_of(club):
    if not hasattr(club, "app"):
        club.app = create_app(club.judge)
        club.app.testing = True
    return club.app


def words(response):
    """What a page says, on one line."""
    return " ".join(lxml.html.fromstring(response.text).text_content().split())


def add_account(club, name, administrator=False, address=None):
    with club.judge.desk() as desk:
        accounts.add_account(desk, "test", name, address or f"{name}@example.net", administrator)
        account = accounts.named_account(desk, name)
        accounts.set_password(account, password_hash())
    return account


class Visitor:
    def __init__(self, club):
        self.club = club
        self.client = app_of(club).test_client()
        self._token = None

    def get(self, path, **options):
        return self.client.get(path, **{"follow_redirects": True, **options})

    def token(self, fresh=False):
        if fresh or self._token is None:
            page = self.client.get("/admin/login").text
            self._token = re.search(r'name="csrf_token" value="([^"]+)"', page)[1]
        return self._token

    def post(self, path, follow_redirects=True, **fields):
        data = {"csrf_token": self.token(), **fields}
        response = self.client.post(path, data=data, follow_redirects=follow_redirects)
        if re.search("/(login|logout|welcome|password)", path):  # they begin a new session
            self._token = None
        return response


class Moderator(Visitor):
    def __init__(self, club, name="mod", administrator=False, address=None):
        super().__init__(club)
        self.account = add_account(club, name, administrator, address)
        self.id, self.acting = self.account.id, Act(self.account)
        with self.client.session_transaction() as session:
            session.update(account=self.id, key=self.account.session_key)

    def stamp(self, game):
        return stamp(self.club.rows(GameRow, GameRow.id == game.id)[0])

    def act(self, game, path, **fields):
        """Sends one of the forms on a game's page, and lets the worker make a pass."""
        fields = {"stamp": self.stamp(game), **fields}
        response = self.post(f"/admin/games/{game.id}/{path}", **fields)
        self.club.tick()
        return response

    def log_in(self, page, server):
        """Gives a browser's page this session."""
        cookie = self.client.get_cookie("session")
        page.context.add_cookies([{"name": "session", "value": cookie.value, "url": server.url}])
