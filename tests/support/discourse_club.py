"""A club whose forum `board` is the fake Discourse, on the club's clock."""

from datetime import timedelta

import httpx

from pbem.channels.forum.kinds import open_forum
from pbem.channels.forum.site import Surroundings
from pbem.channels.forum.threads import thread_id
from pbem.store.people import Address, Person
from pbem.worker import Worker


def connect(club, forum):
    def sleep(seconds):
        club.clock.moment += timedelta(seconds=seconds)

    forum.clock, club.clock.sleep = club.clock, sleep
    around = Surroundings(club.clock, sleep, httpx.MockTransport(forum))
    club.channels["board"] = open_forum("board", club.config.forums["board"], around=around)
    club.worker = Worker(club.judge, club.channels)
    return club


def new_thread(club):
    return "board", thread_id(club.config.forums["board"], "new")


def link_everybody(club, forum, mail=True):
    """Each gets an account under their name in lower case. Without `mail`, they stop theirs."""
    people = club.rows(Person)
    with club.judge.desk() as desk:
        for person in people:
            name = person.name.lower()
            number = forum.users.setdefault(name, 100 + person.id)
            account = {"channel": "board", "value": str(number), "label": name}
            desk.session.add(Address(person_id=person.id, **account))
            desk.session.get(Person, person.id).stopped = not mail
