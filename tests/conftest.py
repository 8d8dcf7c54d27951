import pytest


@pytest.fixture
def make_club(tmp_path):
    """Makes judges on the built-in mailbox, each with its own database."""
    from tests.support.club import Club

    clubs = []

    def make(**settings):
        clubs.append(Club(tmp_path / f"club{len(clubs)}", **settings))
        return clubs[-1]

    yield make
    for club in clubs:
        club.close()


@pytest.fixture
def club(make_club):
    return make_club()
