from datetime import timedelta

import pytest

from pbem.clock import Clock
from pbem.errors import UserError
from pbem.judge import accounts
from pbem.judge.games.creation import SeatHolder
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.options import Options
from pbem.judge.moderation import clock, course, ownership, posts, seats, secrets
from pbem.judge.moderation.acts import Act, Forbidden, Stale, stamp
from pbem.judge.moderation.masking import MASK, mask
from pbem.store.operations import LogEntry
from pbem.store.tournaments import Heat, HeatTable, Tournament
from tests.support.club import flat
from tests.support.panel import add_account


def seat(letter):
    return lambda sitting: sitting.seats[letter]


def test_a_replaced_players_keys_and_sheet_die(club):
    club.create(players=3)
    club.reply("Ann", "auction 4 max 37")
    report = club.mail("Ann")[-1]
    club.moderate(seats.replace_player, seat("A"), SeatHolder("Zoe", "zoe@example.org"))
    club.reply("Ann", "auction 5", to=report)
    assert club.awaited() == ["Zoe", "Bob", "Cat"]
    assert club.moderate(secrets.hidden).sheets["A"] == []
    club.reply("Zoe", "auction 5")
    assert club.awaited() == ["Bob", "Cat"]


def test_a_corrected_address_is_logged_and_told_as_that_and_a_slip_is_refused(club):
    club.create(players=3)
    with pytest.raises(UserError):
        club.moderate(seats.correct_address, seat("A"), "ann@gmail")
    club.moderate(seats.correct_address, seat("A"), "ann@example.net")
    told = " ".join(flat(mail.text) for mail in club.mail("Bob")[1:])
    assert "The moderator is correcting the mail address of Ann." in told
    assert "Ann now plays from another mail address." in told
    assert "seat of Ann" not in told
    assert [entry.action for entry in club.rows(LogEntry)] == ["address"]


def test_a_form_for_a_seats_former_holder_is_stale(club):
    club.create(players=3)
    club.reply("Ann", "resign")
    drawn = stamp(club.rows()[0])
    club.write("Zoe", "join Test")
    club.reply("Zoe", "confirm")
    assert club.show()["seats"]["A"]["address"] == "zoe@example.org"
    with pytest.raises(Stale):
        club.moderate(seats.hand_to_bot, seat("A"), act=Act(stamp=drawn))


def test_entered_orders_count_but_commands_stay_the_players_own(club):
    club.create()
    for text in ("auction 4\nadd address mod@example.net", "check\nauction 4", "Hello all"):
        with pytest.raises(UserError):
            club.moderate(seats.enter_orders, seat("A"), text)
    assert "refusal" in club.moderate(seats.enter_orders, seat("A"), "auction 44")
    assert club.awaited() == ["Ann", "Bob"]
    assert club.moderate(seats.enter_orders, seat("A"), "auction 4 max 37") == {}
    assert club.awaited() == ["Bob"]
    assert any("37" in flat(mail.text) for mail in club.mail("Ann")[1:])
    assert "entered orders for Ann" in club.last("Bob")
    club.moderate(seats.enter_orders, seat("A"), "cancel")
    assert club.awaited() == ["Ann", "Bob"]


def test_a_refusal_that_shows_hidden_money_is_a_look(club):
    club.create(hidden_money=True)
    refused = club.moderate(seats.enter_orders, seat("A"), "auction 4 bid 90")
    assert refused["refusal"]["facts"]["cash"] == 50
    assert [entry.action for entry in club.rows(LogEntry)] == ["look"]


def test_a_moderator_who_plays_has_no_side_door(club):
    account = add_account(club, "mod", administrator=True, address="ann@example.org")
    with club.judge.desk() as desk:
        account = accounts.named_account(desk, "mod")
        accounts.set_address(account, "bob@example.org")  # to pass for a rival
        accounts.set_address(account, "other@example.net")
    club.create(players=3)
    act, soon = Act(account), club.clock() + timedelta(minutes=1)
    forbidden = [
        (secrets.hidden,),
        (secrets.preview,),
        (secrets.export, True),
        (clock.resolve_now,),
        (clock.move_deadline, soon),
        (clock.change_clock, Clock.simple(timedelta(seconds=1))),
        (course.roll_back, 1, "auction"),
        (seats.enter_orders, seat("B"), "auction 4"),
        (seats.hand_to_bot, seat("B")),
        (seats.correct_address, seat("B"), "alias@example.net"),
    ]
    for action in forbidden:
        with pytest.raises(Forbidden):
            club.moderate(*action, act=act)
    club.moderate(clock.extend, timedelta(days=1), act=act)
    club.reply("Cat", "resign")
    club.moderate(seats.replace_player, seat("C"), SeatHolder("Zoe", "zoe@example.org"), act=act)
    club.reply("Ann", "resign")
    club.moderate(course.end_game, act=act)
    with pytest.raises(Forbidden):
        club.moderate(secrets.hidden, act=act)


def test_playing_at_one_table_counts_for_all_that_share_its_pile(club):
    account = add_account(club, "mod", administrator=True, address="ann@example.org")
    tables = [club.create(), club.create("Next", ["Cat", "Dan"])]
    with club.judge.desk() as desk:
        add, names = desk.session.add, {"name": "Cup", "folded_name": "cup"}
        add(Tournament(id=1, token="t", seed="s", created_at=desk.now, **names))
        desk.session.flush()
        add(Heat(id=1, tournament_id=1, number=1, stage=0, title="Heat"))
        desk.session.flush()
        for game in tables:
            add(HeatTable(heat_id=1, number=game.id, game_name=game.name, game_id=game.id))
            LoadedGame.locked(desk, game.id).game.sealed = True
    for action in ((secrets.hidden,), (posts.latest_report, "bbcode")):
        with pytest.raises(Forbidden), club.judge.desk() as desk:
            action[0](LoadedGame.locked(desk, tables[1].id), Act(account), *action[1:])


def test_who_chose_the_seed_or_looked_cannot_play(club):
    account = add_account(club, "mod", address="zoe@example.org")
    ann, zoe = SeatHolder("Ann", "ann@example.org"), SeatHolder("Zoe", "zoe@example.org")
    with pytest.raises(Forbidden), club.judge.desk() as desk:
        ownership.found_game(desk, account, "Rigged", [ann, zoe], Options(), seed="mine")
    with club.judge.desk() as desk:
        ownership.found_game(desk, account, "Open", [ann], Options(places=2), seed="mine")
    club.write("Zoe", "join Open")
    club.reply("Zoe", "confirm")
    assert [(game.name, game.status) for game in club.rows()] == [("Open", "sign-up")]
    club.create(moderator_id=account.id)
    club.moderate(secrets.hidden, act=Act(account))
    with pytest.raises(Forbidden):
        club.moderate(seats.replace_player, seat("B"), zoe, act=Act(account))
    assert club.show()["seats"]["B"]["name"] == "Bob"


KEY = "abcdefgh234567ijklmnopqr"


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (f"judge+{KEY}@example.org", f"judge+{MASK}@example.org"),
        ("Re: [ABCDEFGH2345] Test", f"Re: [{MASK}] Test"),
        (f"scan.example/?u=%2Fplayer%2F{KEY}&x", f"scan.example/?u=%2Fplayer%{MASK}&x"),
        ("confirm 7kmn\u2060pq2345", f"confirm {MASK}"),
        ("is known-\n> key right?", f"is {MASK} right?"),
        ("QUJD+/" * 12, MASK),
        ("build Frankfurt-M, Wilhelmshaven max 20", "build Frankfurt-M, Wilhelmshaven max 20"),
    ],
)
def test_keys_are_masked_however_they_travel(text, left):
    assert mask(text, ["known-key"]) == left
