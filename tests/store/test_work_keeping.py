"""Acts and verdicts are backed up, restored, checked and deleted with their class."""

import sqlite3
import time
from contextlib import closing

import pytest

from tests.classroom.driver import ClassDriver
from tests.databases import Storage, everything_in
from tests.promises.stored_data import unpack
from tests.promises.test_promises import KEPT
from tests.web.test_class_work import put, start_row, work
from waterbug.store import deleted_classes
from waterbug.store.folder import FILE_NAME
from waterbug.store.integrity import DamagedDataError, checked_revision
from waterbug.store.restore import restore
from waterbug.store.snapshot import backups_of
from waterbug.store.sqlite import SqliteDatabase

TABLES = ("acts", "move_verdicts")


@pytest.fixture
def server(storage):
    with storage.server() as running:
        yield running


@pytest.fixture
def driver(server):
    driver = start_row(server.new_browser)
    driver.play(1, "2")
    put(driver, "poll", "6", "1", judged=False)
    assert work(driver, "activity", "right") == ["move yes", "poll no"]
    return driver


def counts(path):
    with closing(sqlite3.connect(path)) as file:
        return [file.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in TABLES]


def stored(driver):
    rows = everything_in(driver.services.database)
    return [rows[name].total() for name in TABLES]


def test_a_deleted_class_takes_them_out_of_the_data_and_its_backups(driver):
    backup = backups_of(driver.services.database).add("before-clean-up")
    assert counts(backup) == [1, 1]
    assert driver.do("DELETE").is_success
    deleted_classes.purge_for(driver.services.database)
    assert counts(backup) == stored(driver) == [0, 0]


def test_keep_days_deletes_them_and_its_backup_restores_them(server, driver, tmp_path):
    driver.overwrite(open=False, used=time.time() - 40 * 86_400)
    server.expire(30)
    assert stored(driver) == [0, 0]
    restore(tmp_path / "laptop", next(tmp_path.glob("*backups/*clean-up*")))
    with Storage(tmp_path / "laptop").server() as laptop:
        driver.teacher = laptop.new_browser(driver.teacher)
        assert stored(driver) == [1, 1]
        assert work(driver, "activity", "right") == ["move yes", "poll no"]


@pytest.mark.sqlite_only("It damages the file.")
@pytest.mark.parametrize("table", TABLES)
def test_data_without_one_of_the_tables_is_damaged(tmp_path, table):
    SqliteDatabase(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as file:
        file.execute(f"DROP TABLE {table}")
    with pytest.raises(DamagedDataError, match=f"{table} is missing"):
        checked_revision(tmp_path / FILE_NAME)


@pytest.mark.parametrize("release", KEPT, ids=lambda folder: folder.name)
@pytest.mark.spread(2)
def test_a_class_from_an_earlier_release_has_a_record_of_its_games(release, storage, tmp_path):
    unpack(release / f"{FILE_NAME}.gz", tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as file:
        [(code,)] = file.execute("SELECT DISTINCT owner FROM matches WHERE game = 'span' AND round")
    with storage.with_folders_data().server() as server:
        driver = ClassDriver(server.new_browser)
        [teacher] = driver.loaded.state.teachers
        driver.code, driver.path = code, f"/api/classes/{code}"
        driver.overwrite(teachers=frozenset([teacher]))
        assert work(driver, "answer", "judged", game="span") == ["a1 yes", "c1 yes", "b1 yes"]
