from importlib import import_module
from pathlib import Path

import pytest

from tests.support.tab import Tab, all_buttons, presses


def test_every_button_of_every_form_has_a_test_that_presses_it():
    files = Path(__file__).parent.glob("test_*.py")
    modules = [import_module(f"tests.web.forms.{file.stem}") for file in files]
    tests = [one for it in modules for name, one in vars(it).items() if name.startswith("test_")]
    tested = {button for test in tests for button in getattr(test, "buttons", ())}
    untested = [f"{at[0]}: {source}" for at, source in all_buttons().items() if at not in tested]
    assert not untested, "\n".join(["tests/support/tab.py says how to test these:", *untested])


def test_a_test_must_press_what_it_claims_and_can_type_only_into_fields(mod):
    with pytest.raises(AssertionError, match="never pressed"):
        presses("panel/dashboard.html", "Search")(lambda: Tab(mod, "/admin"))()
    with pytest.raises(AssertionError, match="no field 'csrf_token'"):
        Tab(mod, "/admin/me").press("Log out", csrf_token="made up")
