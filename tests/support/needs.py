"""What a test needs from outside the project. Without it the test skips, except in CI."""

import os
import shutil
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[3] / "shared"


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def shared(path):
    """A file or folder of the shared material that may lie beside the checkout.

    A clone has none of it, so then the test skips even in CI.
    """
    if not SHARED.is_dir():
        pytest.skip("needs the folder ../shared")
    found = SHARED / path
    if not found.exists():
        missing(f"needs ../shared/{path}")
    return found


def program(name, packages, also_in=()):
    """The path of a system program, which these Debian packages provide."""
    folders = [os.environ.get("PATH", ""), "/usr/sbin", *map(str, also_in)]
    found = shutil.which(name, path=os.pathsep.join(folders))
    if not found:
        missing(f"needs {name}: apt-get install {packages}")
    return found
