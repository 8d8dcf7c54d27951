import pytest

from tests.support import needs


def outcome(path):
    try:
        return needs.shared(path)
    except (pytest.skip.Exception, pytest.fail.Exception) as raised:
        return type(raised)


def test_ci_does_without_the_shared_folder_but_not_without_a_file_in_it(tmp_path, monkeypatch):
    monkeypatch.setenv("CI", "true")
    monkeypatch.setattr(needs, "SHARED", tmp_path / "shared")
    assert outcome("games") is pytest.skip.Exception
    needs.SHARED.mkdir()
    assert outcome("games") is pytest.fail.Exception
    (needs.SHARED / "games").mkdir()
    assert outcome("games") == tmp_path / "shared" / "games"
