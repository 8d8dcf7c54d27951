"""A program written against a release keeps working. Never edit an `interface-*.txt`."""

import subprocess
import sys
from pathlib import Path
from types import ModuleType

import pytest

from tests.released import interface

HERE = Path(__file__).parent
RELEASES = sorted(HERE.glob("interface-*.txt"))


def test_everything_released_is_still_there():
    # In a process of its own, where no fixture has patched anything.
    command = [sys.executable, "-m", interface.__name__, "check", *RELEASES]
    result = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, text=True)
    if result.returncode:
        pytest.fail(result.stderr, pytrace=False)


@pytest.fixture
def changed(tmp_path, monkeypatch):
    """The breaks between two versions of a module."""

    def load(source):
        module = ModuleType("pbem.sample")
        module.__file__ = tmp_path / "sample.py"
        module.__file__.write_text(source)
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(source, vars(module))
        return module

    def compare(old, new):
        lines = list(interface.python_names(load(old)))
        return list(interface.module_breaks(load(new).__name__, lines))

    return compare


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        ("a, b=1", "a, b=2, c=3", True),
        ("a, b", "a, b=2, *more, c=3", True),
        ("a, *, b", "a, b", True),
        ("a, /", "renamed", True),
        ("a, b", "*arguments, **options", True),
        ("a, b", "b, a", False),
        ("a, b", "a, renamed", False),
        ("a, b=1", "a", False),
        ("a, b=1", "a, b", False),
        ("a, b=1", "a, c=1, b=1", False),
        ("a, b", "a, *, b", False),
        ("a", "a, /", False),
        ("a", "a, *, b", False),
        ("a, *more", "a", False),
        ("a, **more", "a", False),
    ],
)
def test_a_signature_may_only_grow(changed, old, new, kept):
    assert (changed(f"def f({old}): ...", f"def f({new}): ...") == []) is kept


def test_every_lost_name_is_listed(changed):
    old = """
LIMIT, _HIDDEN = 1, 2
class Gone: ...
class Kept:
    field: int
    def __init__(self): self.attribute = 1
    def method(self): ...
    @property
    def size(self): ...
"""
    assert changed(old, old) == []
    assert changed(old, "class Kept:\n def size(self): ...") == [
        "class Gone() is gone",
        "Kept.attribute is gone",
        "Kept.field is gone",
        "Kept.method(self) is gone",
        "Kept.size has become a method",
        "LIMIT is gone",
    ]


def test_lost_modules_flags_routes_and_keys_are_listed():
    text = (
        "[pbem.lost]\n\n[commands]\npbem verify --lost\n\n[routes]\n/lost GET\n\n"
        "[config keys]\nconfig.judge\nconfig.judge.lost\n"
    )
    assert interface.breaks(text) == [
        "pbem.lost: does not import (No module named 'pbem.lost')",
        "commands: pbem verify --lost is gone",
        "routes: /lost GET is gone",
        "config keys: config.judge now needs address",
        "config keys: config.judge.lost is gone",
    ]
