import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("package", ["web", "commands"])
def test_pages_and_commands_leave_the_database_session_to_the_judge(package):
    files = list((ROOT / "pbem" / package).rglob("*.py"))
    uses = [
        f"{file.name}:{node.lineno}"
        for file in files
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr == "session"
    ]
    assert files
    assert uses == []
