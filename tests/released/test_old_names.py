"""Moved names work for other people's programs. Ours use the new ones."""

import ast
from pathlib import Path

import engine.moved
import pbem.moved

ROOT = Path(__file__).parents[2]
OLD = {*engine.moved.MOVED, *pbem.moved.MOVED}


def is_there(module):
    path = ROOT / module.replace(".", "/")
    return path.with_suffix(".py").is_file() or (path / "__init__.py").is_file()


def old_imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules = [one.name for one in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}:{one.name}" for one in node.names]
            yield from OLD.intersection(names)
            modules = [node.module, *(name.replace(":", ".") for name in names)]
        else:
            continue
        yield from (one for one in modules if one in OLD and not is_there(one))


def test_an_old_import_is_found():
    source = "from pbem.judge import timing, keys\nfrom pbem.store.games import Game, Seat"
    assert list(old_imports(source)) == ["pbem.judge.timing", "pbem.store.games:Game"]


def test_none_of_our_code_imports_an_old_name():
    folders = ("engine", "pbem", "migrations", "benchmarks", "tools", "tests")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    ours = [file for file in files if file.parent != Path(__file__).parent]
    assert [(file, old) for file in ours for old in old_imports(file.read_text("utf-8"))] == []


def test_a_star_import_still_gives_every_old_name():
    names = [old.split(":") for old in OLD if ":" in old and "." not in old.split(":")[1]]
    lost = []
    for module, name in names:
        found = {}
        exec(f"from {module} import *", found)
        lost += [] if name in found or name.startswith("_") else [f"{module}:{name}"]
    assert lost == []
