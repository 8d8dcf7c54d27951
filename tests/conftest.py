import shutil

import pytest

from tests.support.browser import chromium, open_page, serve  # noqa: F401


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, because copying a file is much quicker."""
    from pbem.store.database import Database

    file = tmp_path_factory.mktemp("empty") / "pbem.db"
    Database(f"sqlite:///{file}").close()
    return file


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
    # The other folders hold whole games and tournaments, which are slow.
    on_both = metafunc.definition.path.parent.name in ("judge", "store", "moderation")
    chosen = "dialect" in [one.args[0] for one in metafunc.definition.iter_markers("parametrize")]
    if "dialect" in metafunc.fixturenames and on_both and not chosen:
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
