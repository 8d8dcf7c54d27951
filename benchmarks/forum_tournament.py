"""A tournament whose tables play whole games in threads, on the fake Discourse.

python -m benchmarks.forum_tournament [ENTRANTS]

The forum has its default limits, the judge's account is not staff, and the clock is simulated.
The default of 200 entrants makes 40 tables, which all run at once. Each report uploads a picture,
but none is drawn.
"""

import importlib
import sys
import tempfile
import time
from collections import Counter
from datetime import timedelta
from pathlib import Path
from typing import Any
from unittest.mock import patch

from pbem.channels.forum import posts
from pbem.judge.tournaments import organising
from pbem.messages import is_unopened
from pbem.store.games import RUNNING, GameRow, Seat
from pbem.store.post import MERGED, SENT, Message, Notice
from pbem.store.tournaments import Tournament

# The tests have no types.
clubs, cups, support, fakes = map(
    importlib.import_module,
    (
        "tests.support.club",
        "tests.support.cup",
        "tests.support.discourse_club",
        "tests.channels.forum.fakes.discourse",
    ),
)

PLAN = 'format = "league"\nheats = 1\nedition = "card"\ntable_threads = true'
PADDING = "(at least 20 characters)"


@patch("pbem.reports.pictures.position_png", lambda *_, **__: b"a picture")
def play(folder: Path, entrants: int) -> dict[str, Any]:
    """The first answer at each table is missed, so that deadlines have to fire too."""
    forum = fakes.FakeDiscourse(clock=None, checked=False)
    club = support.connect(clubs.Club(folder, forums={"board": forum.section}), forum)
    try:
        cup = cups.Cup(club, entrants, PLAN, start=False)
        support.link_everybody(club, forum, mail=False)
        cup.do(organising.bind, *support.new_thread(club))
        began = club.clock()
        cup.do(organising.start)
        while any(is_unopened(game.thread) for game in club.rows(GameRow)):
            club.wait("1h")
        opened = club.clock()
        while not all(game.move_count for game in club.rows(GameRow)):
            club.wait("12h")
        while running := club.rows(GameRow, GameRow.status == RUNNING):
            if club.clock() - began > timedelta(days=60):
                raise RuntimeError(f"{len(running)} games are stuck")
            for game in running:
                for name in club.awaited(game.name):
                    orders = club.good_orders(name, game.name, "brisk")
                    forum.post(game.thread, name.lower(), f"{orders} {PADDING}")
            club.wait("20m")
        club.wait("20m")
        return figures(club, forum) | {"hours until all threads were open": _hours(opened - began)}
    finally:
        club.close()


def figures(club: Any, forum: Any) -> dict[str, Any]:
    marks = [posts.markers(raw) for raw in forum.by_judge()]
    alone = Counter(found[0] for found in marks if len(found) == 1)
    reports = club.rows(Notice, Notice.public, Notice.code == "report", Notice.state != MERGED)
    posted = [one for one in reports if one.state == SENT and alone[posts.marker(one.key)] == 1]
    return {
        "tournament over": all(one.ended_at for one in club.rows(Tournament)),
        "tables": len({game.thread for game in club.rows(GameRow)}),
        "reports": len(reports),
        "reports that are a post of their own": len(posted),
        "players' posts": dict(Counter(one.outcome for one in club.rows(Message))),
        "missed deadlines": sum(seat.misses for seat in club.rows(Seat)),
        "requests": len(forum.requests),
        "answers 429": dict(Counter(forum.limited)),
    }


def _hours(length: timedelta) -> float:
    return round(length / timedelta(hours=1), 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        found = play(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 200)
    for name, figure in found.items():
        print(f"{name}: {figure}")
    print(f"CPU seconds: {time.process_time():.0f}")
