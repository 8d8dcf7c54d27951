import pytest


@pytest.fixture(autouse=True)
def blank_pictures(monkeypatch):
    """Drawing would take most of these tests' time, and none of them looks."""
    monkeypatch.setattr("pbem.reports.pictures.position_png", lambda *_, **__: b"\x89PNG")
