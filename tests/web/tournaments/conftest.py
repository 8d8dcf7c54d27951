import pytest

from tests.support.cup import Organiser


@pytest.fixture
def club(make_club):
    return make_club(
        forums={"geek": {"kind": "manual"}}, judge={"base_url": "http://judge.example"}
    )


@pytest.fixture
def mod(club):
    return Organiser(club)
