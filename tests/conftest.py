import shutil

import pytest


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, because copying a file is much quicker."""
    from pbem.store.database import Database

    file = tmp_path_factory.mktemp("empty") / "pbem.db"
    Database(f"sqlite:///{file}").close()
    return file

from tests.support.browser import chromium, open_page, serve  # noqa: F401


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import Postgres

    with Postgres() as server:
        yield server


@pytest.fixture
def dialect():
    """The database of `make_club`. The tests of the store and the judge run on both."""
    return "sqlite"


def pytest_generate_tests(metafunc):
    path = metafunc.definition.path
    on_both = path.parent.name in ("judge", "store", "moderation") or path.name == "test_entry.py"
    whole_games = path.name in ("test_combinations.py", "test_chaos.py")
    if "dialect" in metafunc.fixturenames and on_both and not whole_games:
        metafunc.parametrize("dialect", ["sqlite", "postgresql"])


@pytest.fixture
def make_club(request, tmp_path, empty_database, dialect):
    """Makes judges on the built-in mailbox, each with its own database."""
    from tests.support.club import Club

    clubs = []

    def make(**settings):
        folder = tmp_path / f"club{len(clubs)}"
        folder.mkdir()
        shutil.copy(empty_database, folder)
        if dialect == "postgresql" and "database" not in settings:
            settings["database"] = request.getfixturevalue("postgres").database()
        clubs.append(Club(folder, **settings))
        return clubs[-1]

    yield make
    for club in clubs:
        club.close()


@pytest.fixture
def club(make_club):
    return make_club()
