"""Backups, and what a restore does to games that went on since."""

import gzip
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from click.testing import CliRunner
from sqlalchemy import text

from pbem.cli import pbem
from pbem.errors import UserError
from pbem.judge.upkeep import restoring
from pbem.store.backups import Label, back_up
from pbem.store.database import Database
from pbem.store.games import GameRow, Moves
from pbem.store.migrate import migrate, revisions
from pbem.store.operations import Setting
from pbem.store.post import Message
from pbem.store.schema import metadata
from tests.support.club import flat


def save(club, file):
    back_up(club.judge.database, file, Label(club.config.judge.address, club.clock()))
    return file


def restore(club, file, **how):
    return restoring.restore(club.judge, file, file.with_name("safety"), "a test", **how)


def everything(club, but=()):
    with club.judge.reading() as desk:
        return {
            name: desk.session.exec(table.select().order_by(table.c.id)).all()
            for name, table in metadata.tables.items()
            if name not in but
        }


def play_the_auction(club):
    club.reply("Ann", "auction 4\nelse pass")
    club.reply("Bob", "auction 5\nelse pass")


@pytest.mark.parametrize("dialect", ["sqlite"])
def test_a_backup_moves_a_judge_to_postgresql_and_back(make_club, postgres, tmp_path):
    first, last = make_club(), make_club(database=f"sqlite:///{tmp_path / 'last.db'}")
    second = make_club(database=postgres.database())
    first.create("Köln ☃")
    play_the_auction(first)
    restore(second, save(first, tmp_path / "one"), moved=True)
    restore(last, save(second, tmp_path / "two"), moved=True)
    changed = ("game", "logentry")  # the deadline, and the entry for the restore
    assert everything(first, changed) == everything(second, changed) == everything(last, changed)
    assert second.create("Next").id > second.rows()[0].id
    assert last.show("Köln ☃")["players"] == first.show("Köln ☃")["players"]


def test_orders_since_the_backup_are_played_again_and_the_clock_starts_anew(club, tmp_path):
    club.create()
    club.wait("40h")
    file = save(club, tmp_path / "backup")
    play_the_auction(club)
    played = [row.moves for row in club.rows(Moves)]
    club.wait("60h")
    assert club.show()["round"] == 2
    restore(club, file)
    assert club.show()["phase"] == "auction"
    mails = len(club.mail("Ann"))
    club.tick()
    assert [row.moves for row in club.rows(Moves)] == played
    left = datetime.fromisoformat(club.show()["deadline"]) - club.clock()
    assert round(left / timedelta(hours=1)) == 48
    (told,) = club.mail("Ann")[mails:]
    assert "restored from a backup" in flat(told.text)


def test_a_deadline_that_passed_since_the_backup_is_given_in_full(club, tmp_path):
    club.create()
    club.wait("47h")
    file = save(club, tmp_path / "backup")
    club.wait("30h")
    restore(club, file)
    club.tick()
    club.wait("47h")
    assert (club.show()["round"], club.awaited()) == (1, ["Ann", "Bob"])


@pytest.mark.parametrize("when", ["before", "after"])
def test_an_answer_to_a_forgotten_mail_is_never_given_to_another_question(club, tmp_path, when):
    club.create()
    file = save(club, tmp_path / "backup")
    play_the_auction(club)
    forgotten = club.mail("Ann")[-1]
    if when == "before":
        club.reply("Ann", "pass", to=forgotten)
    restore(club, file)
    if when == "after":
        club.clock.moment += timedelta(minutes=1)
        club.reply("Ann", "pass", to=forgotten)
    club.tick()
    assert [one.rule for one in club.rows(Message)] == ["obey", "obey", "lost_in_restore"]
    assert club.awaited() == ["Ann", "Bob"]
    assert "cannot tell which question" in flat(" ".join(m.text for m in club.mail("Ann")[-3:]))
    club.reply("Ann", "pass")
    assert club.awaited() == ["Bob"]


def test_the_safety_copy_undoes_a_restore_and_both_files_are_private(club, tmp_path):
    file = save(club, tmp_path / "backup")
    club.create()
    restore(club, file)
    assert club.rows(GameRow) == []
    safety = (tmp_path / "safety").rename(tmp_path / "kept")
    assert {one.stat().st_mode & 0o777 for one in (file, safety)} == {0o600}
    restore(club, safety)
    assert club.awaited() == ["Ann", "Bob"]


def test_a_backup_of_the_first_schema_is_migrated(club, dialect, request, tmp_path):
    address = f"sqlite:///{tmp_path / 'old.db'}"
    if dialect == "postgresql":
        address = request.getfixturevalue("postgres").database(migrated=False)
    with closing(Database(address, upgrade=False)) as old:
        migrate(old.engine, revisions()[0])
        with old.transaction() as session:
            session.add(Setting(name="kept"))
        back_up(old, tmp_path / "backup", Label(club.config.judge.address, club.clock()))
    restore(club, tmp_path / "backup")
    assert club.rows(Setting, Setting.name == "kept")
    club.create()
    assert club.awaited() == ["Ann", "Bob"]


def test_a_bad_file_is_refused_and_nothing_changes(club, tmp_path):
    club.create()
    good = save(club, tmp_path / "backup").read_bytes()

    def changed(statement):
        (tmp_path / "plain").write_bytes(gzip.decompress(good))
        with closing(sqlite3.connect(tmp_path / "plain")) as plain, plain:
            plain.execute(statement)
        return gzip.compress((tmp_path / "plain").read_bytes(), 1)

    before = everything(club)
    for content, cause in [
        (b"", "not a file that"),
        (b"[judge]\n", "not a file that"),
        (gzip.decompress(good), "not a file that"),
        (changed("DROP TABLE alembic_version"), "not a file that"),
        (good[:-3], "cut short"),
        (good[:-8] + bytes(8), "damaged"),
        (changed("UPDATE alembic_version SET version_num = '9999'"), "newer release"),
        (changed("UPDATE setting SET value = replace(value, 'judge@', 'other@')"), "other@"),
    ]:
        (tmp_path / "bad").write_bytes(content)
        with pytest.raises(UserError, match=cause):
            restore(club, tmp_path / "bad")
    assert everything(club) == before


def test_a_restore_that_fails_half_way_changes_nothing(club, tmp_path, monkeypatch):
    club.create()
    file = save(club, tmp_path / "backup")
    club.create("Later")
    before = everything(club)
    monkeypatch.setattr(restoring, "report", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        restore(club, file)
    assert everything(club) == before
    assert club.create("Last").id > club.rows()[1].id


def test_a_backup_holds_nothing_of_a_transaction_that_is_open(club, tmp_path):
    club.create()
    with club.judge.desk() as desk:
        desk.session.exec(text("UPDATE game SET name = 'Half done'"))
        file = save(club, tmp_path / "backup")
    restore(club, file)
    assert club.rows()[0].name == "Test"


def test_the_commands_replace_only_backups_and_say_what_is_wrong(club, tmp_path):
    club.create()
    config, judge = tmp_path / "judge.toml", club.config.judge
    config.write_text(f"[judge]\naddress = '{judge.address}'\ndatabase = '{judge.database}'")

    def run(command, file):
        result = CliRunner().invoke(pbem, ["--config", str(config), command, str(file)])
        return result.exit_code, result.output

    assert run("backup", tmp_path / "b")[0] == run("backup", tmp_path / "b")[0] == 0
    assert "exists and is no backup" in run("backup", config)[1]
    assert "No such file" in run("backup", tmp_path / "no" / "b")[1]
    assert "No such file" in run("restore", tmp_path / "absent")[1]
    code, said = run("restore", tmp_path / "b")
    (safety,) = tmp_path.rglob("before-restore-*")
    assert (code, str(safety) in said) == (0, True)


@pytest.mark.parametrize("dialect", ["postgresql"])
def test_a_restore_lets_a_worker_finish_that_wants_a_table_it_has_locked(club, tmp_path):
    club.create()
    file = save(club, tmp_path / "backup")
    waiting = text("SELECT count(*) FROM pg_locks WHERE NOT granted")
    with ThreadPoolExecutor(1) as pool:
        with club.judge.desk() as desk:
            desk.session.exec(text("SELECT 1 FROM message"))
            restored = pool.submit(restore, club, file)
            while not (restored.done() or desk.session.scalar(waiting)):
                pass
            desk.session.exec(text("UPDATE game SET name = 'Changed'"))
        restored.result()
    assert club.rows()[0].name == "Test"


@pytest.mark.parametrize("correction", ["auction 6\nelse pass", "cancel"])
def test_a_sheet_that_its_player_had_replaced_is_withdrawn_and_not_played(
    club, tmp_path, correction
):
    club.create()
    file = save(club, tmp_path / "backup")
    club.reply("Ann", "auction 4\nelse pass")
    club.reply("Ann", correction)  # to the receipt, which the restore forgets
    club.reply("Bob", "auction 5\nelse pass")
    restore(club, file)
    club.tick()
    assert (club.rows(Moves), club.awaited()) == ([], ["Ann"])
    assert "auction 4" in flat(" ".join(mail.text for mail in club.mail("Ann")[-2:]))
    club.reply("Ann", "auction 6\nelse pass")
    assert club.show()["players"]["A"]["plants"] == [6]
