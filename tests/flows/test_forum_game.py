"""A whole game in a real django-machina forum: Ann and Bob post, and Cat plays by mail."""

import re
from datetime import timedelta
from pathlib import Path

import pytest

from pbem.store.games import Seat
from pbem.store.post import Message, Notice
from tests.support.machina import Machina

pytestmark = pytest.mark.long

ACCOUNTS = {"Ann": "ann_plays", "Bob": "bob42"}
SECRET_LIMIT = "977"  # nobody can pay it, so it is never a bid


@pytest.fixture
def forum(tmp_path):
    with Machina(tmp_path) as forum:
        yield forum


def later(club, forum):
    club.clock.moment += timedelta(minutes=10)
    forum.set_time(club.clock.moment)


def link(club, forum, thread, name):
    club.reply(name, "link")
    code = re.search(r"\blink (\w*\d\w*)", club.last(name))[1]
    forum.post(thread, ACCOUNTS[name], f"Hello all!\n\nlink {code}")


def sheet(shown, name):
    """Orders for the whole round: a good plant every other round, and two cities."""
    if shown["phase"] != "auction":
        return "no change"
    seat = next(letter for letter, held in shown["seats"].items() if held["name"] == name)
    turn = ord(seat) - ord("A")
    wants = shown["round"] == 1 or (shown["round"] + turn) % 2
    plant = shown["market"]["current"][turn + 1]
    limit = f"max {SECRET_LIMIT}" if name == "Cat" else ""
    auction = f"auction {plant} {limit}\nelse pass" if wants else "auction nothing"
    return f"{auction}\nrefuel\nelse pass\nbuild cheapest 2\nelse pass\npower max"


def tells(text, secret):
    """Even with the escapes and invisible breaks that keep a post's text inert."""
    return re.search(rf"\b{re.escape(secret)}\b", re.sub(r"[\\\u200b\u2060]", "", text))


def test_a_whole_game_is_played_in_a_thread_with_one_player_on_mail(make_club, forum):
    club = make_club(forums={"club": forum.section})
    later(club, forum)
    thread = forum.thread("Friday game")
    club.create(players=3, thread=("club", thread))
    later(club, forum)
    for name in ACCOUNTS:
        link(club, forum, thread, name)
    forum.post(thread, "onlooker", "I would say:\n\nauction 3 max 50")

    posted = []
    while (shown := club.show())["phase"] != "over":
        assert shown["waiting_for"] and shown["round"] < 40, "the game is stuck"
        for name in club.awaited():
            orders = sheet(shown, name)
            if name in ACCOUNTS:
                quoting = f"> build nothing\n> resign\n\n{orders}"
                posted.append(forum.post(thread, ACCOUNTS[name], quoting))
            else:
                club.reply(name, orders, tick=False)
        later(club, forum)
        assert club.tick() == []
        assert club.show() != shown, club.last(club.awaited()[0])
        later(club, forum)

    assert max(player["cities"] for player in shown["players"].values()) >= 17
    obeyed = club.rows(Message, Message.channel == "club", Message.seat_id.is_not(None))
    assert [message.outcome for message in obeyed] == ["obeyed"] * len(posted)

    posts = [post for post in forum.posts(thread) if post["author"] == "judge"]
    codes = [notice.code for notice in club.rows(Notice, Notice.public)]
    # For all that the judge knows, the onlooker is Cat, who has linked no account.
    assert codes == ["report", "link-first", *["report"] * (len(posts) - 2)]
    reports = [posts[0], *posts[2:]]
    assert len(reports) > shown["round"]
    for report in reports:
        [picture] = report["attachments"]
        assert Path(picture).read_bytes().startswith(b"\x89PNG")
    everything = "\n".join(post["text"] for post in posts)
    keys = [row.key for row in club.rows(Notice) + club.rows(Seat)]
    secrets = [SECRET_LIMIT, "ann@example.org", "bob@example.org", "cat@example.org", *keys]
    assert [secret for secret in secrets if tells(everything, secret)] == []
    assert tells(club.mail("Cat")[1].text, SECRET_LIMIT)
