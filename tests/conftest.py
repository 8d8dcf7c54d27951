import gc
import shutil

import pytest

from tests.support.browser import chromium, open_page, serve  # noqa: F401
from tests.support.compiling import compile_once  # noqa: F401


def pytest_addoption(parser):
    purpose = "run the tests of the store and the judge on PostgreSQL, and no others"
    parser.addoption("--postgresql", action="store_true", help=purpose)


def pytest_collection_modifyitems(config, items):
    if config.option.postgresql:
        items[:] = filter(_runs_on_both, items)
    # What has been imported stays, so the collector need not walk it again and again.
    gc.freeze()
    gc.set_threshold(20_000)


def _runs_on_both(item):
    # These play whole games and tournaments, which are slow.
    slow = {"tournaments", "test_chaos.py", "test_combinations.py", "test_forum.py"}
    of_the_judge = not slow & {item.path.parent.name, item.path.name}
    chosen = "dialect" in [one.args[0] for one in item.iter_markers("parametrize")]
    return of_the_judge and "dialect" in item.fixturenames and not chosen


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
def dialect(request):
    """The database of `make_club`."""
    return "postgresql" if request.config.option.postgresql else "sqlite"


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
