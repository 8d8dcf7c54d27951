import sqlite3
from contextlib import closing

import pytest
from sqlalchemy.exc import IntegrityError

from pbem.errors import UserError
from pbem.store.database import Busy, Database
from pbem.store.games import Moves
from pbem.store.operations import Setting
from tests.support.dovecot import free_ports


def test_a_job_is_done_by_one_at_a_time(club):
    with closing(Database(club.config.judge.database)) as other:
        with club.judge.database.exclusively("one"):
            with pytest.raises(Busy), other.exclusively("two", "one", wait=False):
                pass
            with other.exclusively("two", wait=False):
                pass
        with other.exclusively("one", wait=False):
            pass


def test_a_transaction_that_fails_leaves_nothing(club):
    with pytest.raises(KeyError), club.judge.desk() as desk:
        desk.session.add(Setting(name="half done"))
        desk.session.flush()
        raise KeyError
    assert club.rows(Setting, Setting.name == "half done") == []


def test_moves_cannot_be_added_twice_at_one_place(club):
    game = club.create()
    with pytest.raises(IntegrityError), club.judge.desk() as desk:
        for token in "ab":
            desk.session.add(
                Moves(game_id=game.id, line=1, first=0, token=token, played_at=desk.now)
            )


def test_a_server_that_is_down_is_named_without_its_password():
    (port,) = free_ports(1)
    with pytest.raises(UserError, match="cannot open") as raised:
        Database(f"postgresql://judge:hunter2@127.0.0.1:{port}/judge")
    assert "hunter2" not in str(raised.value)


def test_an_old_sqlite_is_refused_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(UserError, match=r"SQLite 3\.35 or newer, but this Python has 3\.34\.1"):
        Database(f"sqlite:///{tmp_path}/pbem.db")
    assert list(tmp_path.iterdir()) == []
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    Database(f"sqlite:///{tmp_path}/pbem.db").close()


def test_only_an_unsynced_transaction_does_not_wait_for_the_disk(tmp_path):
    def level(synced):
        with database.transaction(synced) as session:
            return session.connection().exec_driver_sql("PRAGMA synchronous").scalar()

    with closing(Database(f"sqlite:///{tmp_path}/pbem.db")) as database:
        assert [level(synced) for synced in (True, False, True)] == [2, 1, 2]  # FULL, NORMAL
