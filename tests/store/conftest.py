import pytest


@pytest.fixture
def new_address(request, dialect, tmp_path):
    """Names a database that has no tables yet."""
    if dialect == "postgresql":
        return lambda: request.getfixturevalue("postgres").database(migrated=False)
    return lambda: f"sqlite:///{tmp_path / 'new.db'}"
