import json
import re
from dataclasses import replace

import pytest
from click.testing import CliRunner

import engine
from pbem.cli import pbem
from pbem.errors import UserError
from pbem.judge import accounts, erasure
from pbem.judge.games.creation import SeatHolder, create_game
from pbem.judge.model.options import Options
from pbem.judge.moderation import clock, course, seats, secrets
from pbem.judge.moderation.acts import Act
from pbem.judge.tournaments import organising
from pbem.store.post import Message, Notice
from pbem.store.schema import metadata
from tests.support.club import flat
from tests.support.cup import Cup
from tests.support.panel import add_account

NAME, ADDRESS = "Zébulon O_Quill", "zq.private@example.org"
TRACES = ["bulon", "Quill", "zq.private", "zq.second", "Xanthe", "marmalade", "gooseberry"]


def traces(club):
    """In the whole file, free pages included; on PostgreSQL, in every row."""
    if file := club.judge.database.file:
        files = [one for one in file.parent.glob("pbem.db*") if one.is_file()]
        text = b"".join(one.read_bytes() for one in files).decode("latin-1")
    else:
        with club.judge.reading() as desk:
            run = desk.session.connection().execute
            text = repr([tuple(row) for one in metadata.sorted_tables for row in run(one.select())])
    return [trace for trace in TRACES if re.search(trace, text, re.IGNORECASE)]


def forget(club, address, folder):
    config = folder / "config.toml"
    database = json.dumps(club.config.judge.database)
    config.write_text(f'[judge]\naddress = "judge@example.org"\ndatabase = {database}\n')
    return CliRunner().invoke(pbem, ["--config", config, "forget", address], catch_exceptions=False)


def test_nothing_is_left_of_a_person_and_their_games_replay(make_club, tmp_path):
    club = make_club(judge={"moderator": "boss@example.net"})
    others = [SeatHolder("Bob", "bob@example.org"), SeatHolder("Cat", "cat@example.org")]
    for game, name in (("Ended", NAME), ("Left", "Xanthe"), ("Test", NAME)):
        with club.judge.desk() as desk:
            create_game(desk, game, [SeatHolder(name, ADDRESS), *others], Options())
        club.tick()
        club.reply(ADDRESS, "auction 4\nsay I like marmalade\ntell Bob gooseberry fool")
        club.reply("Bob", f"say Good luck, {name}!\ntell {name} hello")
        club.moderate(clock.resolve_now, game=game, act=Act(why=f"{name} is in a hurry"))
    club.moderate(course.end_game, game="Ended")
    club.moderate(seats.hand_to_bot, lambda sitting: sitting.seats["A"], game="Left")
    club.reply(ADDRESS, "add address zq.second@example.org\nextend 30d", to=club.mail(ADDRESS)[-2])
    assert traces(club) == TRACES
    players = {game: club.show(game)["players"] for game in ("Ended", "Left", "Test")}

    assert forget(club, "ZQ.Private@example.org", tmp_path).exit_code == 0

    assert traces(club) == []
    sent = len(club.mail(ADDRESS))
    club.tick()
    for game, before in players.items():
        replayed = engine.replay_record(club.moderate(secrets.export, True, game=game))
        assert replayed.game.checkpoint()["players"] == club.show(game)["players"]
        assert game == "Test" or club.show(game)["players"] == before
    club.play_until(lambda shown: shown["round"] == 3)
    assert len(club.mail(ADDRESS)) == sent and traces(club) == []
    assert "knows nothing" in forget(club, ADDRESS, tmp_path).output


def test_a_moderator_is_erased_only_once_their_account_is_disabled(club):
    account = add_account(club, "xanthe", address=ADDRESS)
    club.create(moderator_id=account.id)
    club.moderate(clock.pause, act=Act(account))
    with pytest.raises(UserError, match="Disable"), club.judge.desk() as desk:
        erasure.forget(desk, ADDRESS, "test")
    with club.judge.desk() as desk:
        accounts.disable(desk, "test", accounts.named_account(desk, "xanthe"))
        erasure.forget(desk, ADDRESS, "test")
    club.judge.database.rewrite()
    assert traces(club) == []


def test_a_name_goes_from_what_another_player_has_yet_to_confirm(club):
    club.create(players=3)
    club.write("Ann", "tell Bob: good luck")
    with club.judge.desk() as desk:
        erasure.forget(desk, "bob@example.org", "a test")
    (asked,) = club.rows(Notice, Notice.code == "confirm")
    assert asked.facts["orders"] == ["tell (erased): good luck"]


def stored(club):
    messages = [(one.reading, one.answer) for one in club.rows(Message)]
    return str([messages, [(one.facts, one.body) for one in club.rows(Notice)]])


def erase(club, address):
    with club.judge.desk() as desk:
        erasure.forget(desk, address, "a test")
    club.tick()


def test_erasing_max_changes_nobodys_orders(club):
    club.create(players=["Max", "Bob", "Cat"])
    club.reply("Cat", "auction 44 max 50")
    club.reply("Bob", "Hello Max\nauction 4 max 9; say Max has 9 lives")
    club.write("Cat", "Auction 5 Max 8")  # it waits to be confirmed
    erase(club, "max@example.org")
    text = stored(club)
    assert re.findall(r"\d \(erased\)", text) == []
    assert "Hello (erased)" in text and "(erased) has 9 lives" in text
    assert set(re.findall(r"\bMax\b..", text)) == {"Max 8"}
    assert any("44 max 50" in flat(one.body) for one in club.rows(Notice))
    asked = next(mail for mail in club.mail("Cat") if "confirm" in mail.text.lower()[:600])
    club.reply("Cat", "confirm", to=asked)
    assert club.rows(Message, Message.outcome == "obeyed")[-1].reading["text"] == [
        "Auction 5 Max 8"
    ]


@pytest.mark.parametrize(
    ("name", "line"),
    [("Essen", "build Essen"), ("Coal", "buy 2 coal"), ("Max", "I would go to max 9, I think")],
)
def test_a_name_that_is_a_word_of_an_order_stays_there(club, name, line):
    club.create(players=[name, "Bob"])
    club.reply("Bob", line)
    erase(club, f"{name.lower()}@example.org")
    assert club.rows(Message)[0].reading["text"][0] == line


@pytest.mark.long
def test_a_longer_name_and_a_namesake_stay(club):
    ann, lee = SeatHolder("Ann", "ann@example.org"), SeatHolder("Ann Lee", "lee@example.org")
    bob, other = SeatHolder("Bob", "bob@example.org"), SeatHolder("Ann", "other@example.org")
    for game, players in {"One": [ann, lee], "Two": [replace(ann, name="Nan"), other]}.items():
        with club.judge.desk() as desk:
            create_game(desk, game, [*players, bob], Options())
        club.tick()
        club.reply(players[1].address, "say Ann Lee is no Nan")
    erase(club, ann.address)
    heard = club.rows(Notice, Notice.code == "chat", Notice.recipient == bob.address)
    said = [(one.facts["name"], one.facts["text"]) for one in heard]
    assert said == [("Ann Lee", "Ann Lee is no Nan"), ("Ann", "Ann Lee is no (erased)")]


@pytest.mark.parametrize("known_as", [ADDRESS, "zq.second@example.org"])
def test_both_addresses_of_a_correction_are_erased(club, tmp_path, known_as):
    with club.judge.desk() as desk:
        create_game(desk, "Test", [SeatHolder(NAME, ADDRESS), *SeatHolder.bots(1)], Options())
    club.tick()
    club.moderate(seats.correct_address, lambda it: it.seats["A"], "zq.second@example.org")
    assert forget(club, known_as, tmp_path).exit_code == 0
    assert traces(club) == []


def test_a_name_goes_from_a_tournaments_log(club, tmp_path):
    cup = Cup(club, ["Xanthe", "Bob"], start=False, mail=False)
    cup.do(organising.drop, "Xanthe", act=Act(why="Xanthe is ill"))
    assert forget(club, "xanthe@example.org", tmp_path).exit_code == 0
    assert traces(club) == []
