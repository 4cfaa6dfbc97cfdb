"""The backups that Waterbug makes by itself."""

import gzip
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from tests.classroom.servers import LocalServer
from tests.commands import eventually
from tests.web.test_pupils_work import work
from waterbug.play.errors import StorageError
from waterbug.store import backup_folder, deleted_classes
from waterbug.store.folder import FILE_NAME
from waterbug.store.sqlite import SqliteDatabase
from waterbug.web import upkeep

pytestmark = pytest.mark.sqlite_only(
    "Only SQLite gets routine backups and those before a migration."
)

RELEASED = Path(__file__).parent.parent / f"promises/kept/0.2.0/{FILE_NAME}.gz"


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(connection.iterdump())


def files_with(folder, text):
    return [
        it.name for it in folder.rglob("*") if it.is_file() and text.encode() in it.read_bytes()
    ]


def test_a_migration_comes_after_a_backup_that_the_old_release_can_open(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(RELEASED.read_bytes()))
    before = dump(tmp_path / FILE_NAME)
    with pytest.raises(StorageError, match="older Waterbug is using"):
        SqliteDatabase(tmp_path, may_upgrade=False)
    for _start in range(2):
        SqliteDatabase(tmp_path).close()
    [backup] = tmp_path.glob("backups/*before-upgrade.sqlite3")
    assert dump(backup) == before != dump(tmp_path / FILE_NAME)


def test_a_week_of_daily_backups_is_kept_in_order_whatever_the_clock_says(tmp_path):
    days = [f"2027-01-0{day}" for day in range(1, 9)] + ["2027-01-08", "1970-01-01"]
    with closing(SqliteDatabase(tmp_path)) as database:
        database.backups.add("before-restore")
        for day in days:
            with patch.object(backup_folder, "datetime") as clock:
                clock.now.return_value = datetime.fromisoformat(day)
                database.backups.add("daily")
        *daily, other = database.backups.listed()
    assert [it.day for it in daily] == ["1970-01-01", *(f"2027-01-0{n}" for n in range(8, 2, -1))]
    assert other.reason == "before-restore"


def test_trying_one_backup_leaves_the_others_to_try(tmp_path):
    with closing(SqliteDatabase(tmp_path)) as database:
        reasons = ("daily", "before-restore", "daily", "daily")
        made = [database.backups.add(reason) for reason in reasons]
    assert [path.exists() for path in made] == [True, True, False, True]


def test_an_idle_server_checkpoints_backs_up_and_forgets_a_deleted_class(tmp_path, monkeypatch):
    monkeypatch.setattr(upkeep, "_IDLE_SECONDS", 0.02)
    monkeypatch.setattr(upkeep, "BACKUP_SECONDS", 0)
    with LocalServer(database := SqliteDatabase(tmp_path)) as server:
        ClassDriver(server.new_browser, name="Herons")
        driver = ClassDriver(server.new_browser, 2, "Otters")
        driver.round(**TWO_MOVES)
        match = driver.play(1, "2")["id"]
        work(driver.pupils[1], "Roofs")
        assert eventually(lambda: match.encode() in database.path.read_bytes())
        assert eventually(database.backups.listed)
        kept = database.backups.add("before-restore")
        assert match.encode() in kept.read_bytes()
        ok(driver.do("DELETE"))
        assert eventually(lambda: not list(tmp_path.glob("backups/forget*")))
    assert [files_with(tmp_path, it) for it in ("Otters", match, "Roofs")] == [[], [], []]
    assert kept.name in files_with(tmp_path, "Herons")


def test_a_deleted_class_leaves_a_backup_from_before_an_upgrade_too(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(RELEASED.read_bytes()))
    with closing(SqliteDatabase(tmp_path)) as database, database.read() as connection:
        code = connection.exec_driver_sql("SELECT code FROM classes").scalar()
    [backup] = database.backups.listed()
    assert code.encode() in backup.path.read_bytes()
    deleted_classes.note(database.backups, code)
    deleted_classes.purge(database.backups)
    assert code.encode() not in backup.path.read_bytes()


def test_a_damaged_backup_goes_when_a_class_cannot_be_taken_out_of_it(tmp_path):
    with closing(SqliteDatabase(tmp_path)) as database:
        damaged, whole = (database.backups.add("before-restore") for _each in range(2))
    damaged.write_bytes(damaged.read_bytes()[:100] + bytes(50_000))
    deleted_classes.note(database.backups, "KMWQ47")
    deleted_classes.purge(database.backups)
    assert [it.path for it in database.backups.listed()] == [whole]
