import re
from datetime import timedelta

import pytest
from click.testing import CliRunner

from pbem.cli import pbem
from pbem.judge import accounts, logins
from pbem.store.people import Account, LoginAttempt
from pbem.web.server import start_server
from tests.support.dovecot import free_ports
from tests.support.panel import PASSWORD, Moderator, Visitor, add_account, words

NEW = {"name": "Kim", "address": "kim@example.net", "password": PASSWORD, "again": PASSWORD}


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    real = accounts.generate_password_hash
    monkeypatch.setattr(
        accounts, "generate_password_hash", lambda one: real(one, "scrypt:1024:8:1")
    )


def is_in(visitor):
    return visitor.get("/admin/me").request.path == "/admin/me"


def invitation(text):
    found = re.search(r"/admin/welcome/\w+", text)
    return found and found[0]


def printed_at_start(club):
    (port,) = free_ports(1)
    told = []
    start_server(club.judge, port, told.append)()
    return invitation(" ".join(told))


def test_each_start_prints_a_new_link_until_the_password_is_set(club):
    first, second, visitor = printed_at_start(club), printed_at_start(club), Visitor(club)
    assert visitor.get(first).status_code == 404
    assert [visitor.get(second).status_code for _ in range(2)] == [200, 200]
    assert "passwords differ" in words(visitor.post(second, **{**NEW, "again": "other"}))
    assert "10 to 200" in words(visitor.post(second, **{**NEW, "password": "x", "again": "x"}))
    assert not is_in(visitor)
    assert "All games" in words(visitor.post(second, **NEW))
    assert Visitor(club).post(second, **NEW).status_code == 404
    assert printed_at_start(club) is None
    (account,) = club.rows(Account)
    assert (account.name, account.administrator) == ("kim", True)
    assert account.password_hash.startswith("scrypt:")


def test_a_login_leads_back_to_the_page_asked_for_and_never_elsewhere(club):
    add_account(club, "kim")
    visitor = Visitor(club)
    visitor.get("/admin/components")
    answer = visitor.post(
        "/admin/login?next=https://evil.example/", False, name=" KIM", password=PASSWORD
    )
    assert answer.location == "/admin/components"
    visitor.post("/admin/logout")
    assert not is_in(visitor)


def test_cookies_are_safe_on_https(make_club):
    club = make_club(judge={"base_url": "https://judge.example.org"})
    cookie = Visitor(club).get("/admin/login").headers["Set-Cookie"]
    assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))


def test_guessing_is_throttled_without_locking_the_owner_out(club):
    add_account(club, "kim")

    def attempt(password):
        return Visitor(club).post("/admin/login", name="kim", password=password).status_code

    assert [attempt("wrong") for _ in range(6)] == [400] * 5 + [429]
    assert attempt(PASSWORD) == 429
    assert logins.log_in(club.judge, "kim", PASSWORD, "another client").name == "kim"
    assert "kim" not in repr(club.rows(LoginAttempt))
    club.clock.moment += timedelta(minutes=16)
    assert attempt(PASSWORD) == 200


def test_a_new_password_ends_the_other_sessions(club, mod):
    other = Visitor(club)
    other.post("/admin/login", name="mod", password=PASSWORD)
    new = {"password": "another good one", "again": "another good one"}
    assert mod.post("/admin/me/password", present="wrong", **new).status_code == 400
    assert is_in(other)
    mod.post("/admin/me/password", present=PASSWORD, **new)
    assert is_in(mod) and not is_in(other)


def test_an_administrator_invites_resets_and_disables(club, mod):
    boss, kim = Moderator(club, "boss", administrator=True), Visitor(club)
    expired = invitation(boss.post("/admin/accounts", name="late").text)
    club.clock.moment += timedelta(days=8)
    assert kim.get(expired).status_code == 404
    assert "Your games" in words(
        kim.post(invitation(boss.post("/admin/accounts", **NEW).text), **NEW)
    )
    assert "already" in words(boss.post("/admin/accounts", name="KIM"))
    link = invitation(boss.post(f"/admin/accounts/{mod.id}/reset").text)
    assert not is_in(mod)
    mod.token(fresh=True)
    mod.post(link, **{**NEW, "name": "renamed"})
    assert is_in(mod) and club.rows(Account)[0].name == "mod"
    boss.post(f"/admin/accounts/{mod.id}/disable")
    assert not is_in(mod)
    assert mod.post("/admin/login", name="mod", password=PASSWORD).status_code == 400
    assert boss.post(f"/admin/accounts/{boss.id}/disable").status_code == 400


def test_accounts_are_managed_from_the_command_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        return CliRunner().invoke(pbem, ["account", *line.split()], catch_exceptions=False).output

    first = invitation(run("add Kim --address kim@example.net --administrator"))
    assert first and invitation(run("reset kim")) not in (None, first)
    assert run("list").splitlines()[-1] == "kim: administrator, kim@example.net, invited"
    assert "only administrator" in run("disable kim")
    assert "no account named 'lou'" in run("reset lou")
