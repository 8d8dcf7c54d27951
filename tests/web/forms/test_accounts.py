from pbem.store.people import Account, Person
from tests.support.panel import PASSWORD, Visitor
from tests.support.tab import Tab, presses

NEW = "another long password"


def account(club, name):
    return club.rows(Account, Account.name == name)[0]


@presses("panel/accounts/index.html", "Make a one-time link")
@presses("panel/accounts/welcome.html", "Open the panel")
def test_an_invitation_opens_the_panel(club, boss):
    tab = Tab(boss, "/admin/accounts")
    tab.press("Make a one-time link", name="eve", address="eve@example.org", administrator=True)
    guest = Tab(Visitor(club), tab.page.get_element_by_id("link").value)
    assert "All games" in guest.press("Open the panel", password=NEW, again=NEW).words
    assert account(club, "eve").address == "eve@example.org"


@presses("panel/accounts/index.html", "Make administrator", "Reset the password", "Disable")
def test_an_administrator_changes_an_account(club, boss, mod):
    tab = Tab(boss, "/admin/accounts").press("Make administrator")
    assert account(club, "mod").administrator
    tab.press("Make moderator")
    assert not account(club, "mod").administrator
    assert "Send them this link" in tab.press("Reset the password").words
    assert account(club, "mod").password_hash is None
    tab.follow("‹ Accounts").press("Disable")
    assert account(club, "mod").disabled


@presses("panel/accounts/erase.html", "Find them", "Erase for good")
def test_a_person_is_erased(club, boss, game):
    tab = Tab(boss, "/admin/erase").press("Find them", address="ann@example.org")
    assert [one.erased for one in club.rows(Person)] == [False, False]
    tab.press("Erase for good")
    assert [one.erased for one in club.rows(Person)] == [True, False]


@presses("panel/accounts/me.html", "Change the address", "Change the password", "Log out")
@presses("panel/accounts/login.html", "Log in")
def test_a_moderator_looks_after_their_own_account(club, mod):
    tab = Tab(mod, "/admin/me").press("Change the address", address="new@example.net")
    assert account(club, "mod").address == "new@example.net"
    tab.press("Change the password", present=PASSWORD, password=NEW, again=NEW)
    cookie = mod.client.get_cookie("session").value
    tab.press("Log out")
    mod.client.set_cookie("session", cookie)
    assert tab.open("/admin/me").path == "/admin/login"
    assert tab.press("Log in", name="mod", password=NEW).path == "/admin/me"
