import shutil
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from kg_store import accounts, jobs, log, models
from kg_store.backup import backup, copy, restore
from kg_store.database import Database, sqlite_url
from kg_store.errors import Refused
from kg_store.log import Change
from kg_store.store import Store
from ner.student import SHIPPED, Student
from qa.assistant import Assistant

QUESTIONS = ["菜青虫怎么治", "黄瓜叶子背面长灰霉", "河南小麦几月种", "呋喃丹能用吗"]


def reword(store, text):
    old = store.graph.own("pest:菜青虫", "防治")[0]
    return store.write("staff", "edit", [Change(old, replace(old, text=text, provenance="staff"))])


@pytest.fixture
def station(store):
    """A store with an edit, an account and a model of its own."""
    reword(store, "本站的办法。")
    accounts.add_account(store.database, accounts.Account("boss", "admin"), "a long password")
    job = jobs.create_job(store.database, "boss", {})
    with store.database.writing() as connection:
        models.save_version(connection, job.id, SHIPPED)
        models.go_live(connection, job.id, models.SHIPPED_VERSION)
    return store


def assert_same_station(station, database, tmp_path):
    other = Store(database)
    here, there = Assistant(station, Student()), Assistant(other, Student())
    assert [there.ask(question) for question in QUESTIONS] == [here.ask(question) for question in QUESTIONS]
    assert accounts.all_accounts(database) == [accounts.Account("boss", "admin")]
    models.unpack_version(database, models.succession(other.settings)[-1], tmp_path / "model")
    assert models.succession(other.settings) == [0, 1]
    assert (tmp_path / "model" / "model.onnx").read_bytes() == (SHIPPED / "model.onnx").read_bytes()
    other.undo("boss", reword(other, "搬家后的改动。"))
    assert other.graph.words("pest:菜青虫", "防治") == ["本站的办法。"]


def test_a_backup_made_while_staff_write_restores_elsewhere(station, database_url, tmp_path):
    backing_up = threading.Thread(target=backup, args=(station.database, tmp_path / "backup.db"))
    backing_up.start()
    old = station.graph.own("crop:芒果", "温度")[0]
    station.write("staff", "edit", [Change(old, replace(old, text="备份时的改动。"))])
    backing_up.join()
    with closing(Database(database_url)) as elsewhere:
        restore(tmp_path / "backup.db", elsewhere)
        assert_same_station(station, elsewhere, tmp_path)


def test_a_station_moves_to_postgresql_and_is_backed_up_from_there(station, postgres_url, tmp_path):
    with closing(Database(postgres_url)) as server:
        copy(station.database, server)
        backup(server, tmp_path / "backup.db")
    with closing(Database(sqlite_url(tmp_path / "backup.db"))) as back:
        assert_same_station(station, back, tmp_path)


def test_a_restore_never_overwrites_unasked(station, starter_db):
    with pytest.raises(Refused, match="已经有本站自己的数据"):
        restore(starter_db, station.database)
    restore(starter_db, station.database, replace=True)
    assert accounts.all_accounts(station.database) == []


@pytest.mark.parametrize("damage", ["text", "cut"])
def test_a_bad_backup_changes_nothing(station, starter_db, tmp_path, damage):
    bad = shutil.copy(starter_db, tmp_path / "bad.db")
    bad.write_bytes(b"hello" if damage == "text" else bad.read_bytes()[:3_000_000])
    with pytest.raises(Refused):
        restore(bad, station.database, replace=True)
    with station.database.reading() as connection:
        assert log.head(connection) == station.seq
