"""A busy judge goes on from the database that f140386 wrote.

It holds a game of each edition at the auction of round 3, where the first seat has a standing
sheet, and the tournament Cup, with one table of its heat finished and one running. After that
release had sent them, notices of most codes were put back in the queue, and the text of all other
mail was dropped.
"""

import lzma
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

import engine
from pbem.judge.model.tournament import LoadedTournament, named_tournament
from pbem.judge.moderation import clock, secrets
from pbem.judge.tournaments.overview import organisers_overview
from pbem.store.post import QUEUED, SENT, Notice
from tests.support.club import Club

DUMP = Path(__file__).parent / "released" / "f140386" / "pbem.sql.xz"
# The plant that the standing sheet bids on.
GAMES = {"Original": 5, "Deluxe": 4, "Cards": "5a"}


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(tmp_path / "pbem.db")) as database:
        database.executescript(lzma.decompress(DUMP.read_bytes()).decode())
        database.executescript("UPDATE channelstate SET cursor = '{}'")  # a new, empty mailbox
    with closing(Club(tmp_path, judge={"moderator": "boss@example.org"})) as club:
        club.clock.moment = datetime(2027, 1, 12, 12, tzinfo=UTC)
        yield club


def ask_again(club, game):
    """The mailbox is new, so the players need a mail to answer."""
    club.tick()
    club.moderate(clock.nudge, game=game)


def is_over(shown):
    return shown["phase"] == "over"


def test_its_queued_notices_are_sent(old):
    queued = old.rows(Notice, Notice.state == QUEUED)
    assert len(queued) > 80
    old.tick()
    notices = old.rows(Notice, Notice.id.in_([one.id for one in queued]))
    assert [one.code for one in notices if one.state != SENT] == []
    for recipient, count in Counter(one.recipient for one in queued).items():
        assert len(old.mail(recipient)) == count


@pytest.mark.parametrize("game", GAMES)
def test_a_standing_sheet_is_played(old, game):
    assert GAMES[game] not in old.show(game)["players"]["A"]["plants"]
    ask_again(old, game)
    for name in old.awaited(game):
        old.reply(name, "auction nothing")
    assert GAMES[game] in old.show(game)["players"]["A"]["plants"]


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_game_goes_on_to_its_end(old, game):
    ask_again(old, game)
    old.play_until(is_over, game)
    engine.verify_record(old.moderate(secrets.export, game=game))


@pytest.mark.long
def test_the_tournament_goes_on_to_its_end(old):
    ask_again(old, "Cup-heat-2")
    old.play_until(is_over, "Cup-heat-2")
    old.play_until(is_over, "Cup-final")
    with old.judge.reading() as desk:
        shown = organisers_overview(LoadedTournament(desk, named_tournament(desk, "Cup")))
    assert shown["status"] == "over"
    assert [row["stage"] for row in shown["standings"]] == 4 * ["Final"] + 4 * ["Heat"]
    assert [row["scores"][0]["games"] for row in shown["standings"]] == 8 * [1]
