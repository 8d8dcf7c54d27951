import pytest

from tests.support.panel import Moderator

FORUMS = {
    "geek": {"kind": "manual"},
    "chat": {"kind": "slack", "webhook_url": "http://127.0.0.1:9/never-used"},
}


@pytest.fixture
def club(make_club):
    club = make_club(forums=FORUMS)
    club.worker.couriers = [one for one in club.worker.couriers if one.name != "chat"]
    return club


@pytest.fixture
def mod(club):
    return Moderator(club)


@pytest.fixture
def game(club, mod):
    return club.create(moderator_id=mod.id)
