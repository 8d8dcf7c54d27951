import pytest

from tests.support.panel import Moderator


@pytest.fixture
def club(make_club):
    return make_club(forums={"geek": {"kind": "manual"}})


@pytest.fixture
def mod(club):
    return Moderator(club)


@pytest.fixture
def boss(club):
    return Moderator(club, "boss", administrator=True)


@pytest.fixture
def game(club, mod):
    return club.create(moderator_id=mod.id)
