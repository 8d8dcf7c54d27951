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


@pytest.fixture
def make_club(tmp_path, empty_database):
    """Makes judges on the built-in mailbox, each with its own database."""
    from tests.support.club import Club

    clubs = []

    def make(**settings):
        folder = tmp_path / f"club{len(clubs)}"
        folder.mkdir()
        shutil.copy(empty_database, folder)
        clubs.append(Club(folder, **settings))
        return clubs[-1]

    yield make
    for club in clubs:
        club.close()


@pytest.fixture
def club(make_club):
    return make_club()
