import re

import pytest

from pbem.store.games import Seat
from pbem.store.post import Message
from tests.support.visitor import visitor, words

CAT = {"game": "Test", "name": "Cat", "address": "cat@example.org"}


def test_the_form_gives_a_seat_only_once_the_mail_is_answered(club):
    club.create(places=3)
    client = visitor(club)
    assert "1 free seat" in words(client.get("/"))
    for _ in range(2):
        assert "on its way" in words(client.post("/", data=CAT, follow_redirects=True))
    club.tick()
    (mail,) = club.mail("Cat")
    assert len(club.rows(Seat)) == 2
    club.reply("Cat", re.search(r"confirm\s+\d\w+", mail.text).group())
    assert club.awaited() == ["Ann", "Bob", "Cat"]
    assert "No game has a free seat" in words(client.get("/"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"address": "cat"}, "not a mail address"),
        ({"address": "cat@example.org\r\nBcc: dan@example.org"}, "not a mail address"),
        ({"name": "Cat; resign"}, "would be read as an order"),
        ({"name": "C" * 41}, "too long"),
        ({"game": "Nothing\x00"}, "no free seat any more"),
    ],
)
def test_a_bad_request_is_told_why_and_not_stored(club, change, cause):
    club.create(places=3)
    response = visitor(club).post("/", data=CAT | change)
    assert response.status_code == 400
    assert cause in words(response)
    assert club.rows(Message) == []


def test_no_mail_is_promised_once_the_days_answers_to_strangers_are_used_up(make_club):
    club = make_club(limits={"keyless_answers_a_day": 1})
    club.create(places=3)
    club.write("Dan", "help")
    assert "too many requests" in words(visitor(club).post("/", data=CAT))


def test_no_mail_is_promised_to_an_address_that_has_had_its_share(make_club):
    club = make_club(limits={"keyless_answers_a_sender": 1})
    club.create(places=3)
    club.write("Cat", "help")
    assert "enough mail to that address" in words(visitor(club).post("/", data=CAT))


def test_the_help_is_that_of_the_mail(club):
    club.write("Dan", "help")
    examples = re.findall(r"^ *e\.g\.\s(.+)$", club.mail("Dan")[0].text, re.MULTILINE)
    page = words(visitor(club).get("/help"))
    assert len(examples) > 20
    assert [one for one in examples if " ".join(one.split()) not in page] == []
