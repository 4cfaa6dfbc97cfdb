"""Data that is damaged is named and left alone, and a backup can take its place."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
import sqlalchemy as sa

from tests.classroom.driver import TWO_MOVES, ClassDriver
from tests.classroom.servers import LocalServer
from tests.commands import WATERBUG, run_waterbug
from waterbug.play.errors import StorageError
from waterbug.store.folder import FILE_NAME
from waterbug.store.integrity import DamagedDataError
from waterbug.store.restore import restore
from waterbug.store.sqlite import SqliteDatabase

pytestmark = pytest.mark.sqlite_only("They damage SQLite's file.")

PAGE = 4096


@pytest.fixture(scope="module")
def used(tmp_path_factory):
    folder = tmp_path_factory.mktemp("used")
    with LocalServer(database := SqliteDatabase(folder)) as server:
        driver = ClassDriver(server.new_browser, 2, "Otters")
        driver.round(**TWO_MOVES)
        driver.play(1, "2")
        database.backups.add("daily")
    return folder


@pytest.fixture
def folder(used, tmp_path):
    return shutil.copytree(used, tmp_path / "data")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob(f"{FILE_NAME}*")}


def class_names(path):
    with closing(sqlite3.connect(path)) as connection:
        return [name for (name,) in connection.execute("SELECT name FROM classes")]


def zero(path, page):
    with path.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def empty_beside_its_log(path):
    path.write_bytes(b"")
    path.with_name(f"{FILE_NAME}-wal").write_text("The only copy")


def no_tables(path):
    path.unlink()
    run_sql(path, "PRAGMA journal_mode = WAL")


DAMAGES = {
    "missing": lambda path: path.unlink(),
    "empty": empty_beside_its_log,
    "no tables": no_tables,
    "cut short": lambda path: os.truncate(path, path.stat().st_size // 2),
    "a table gone": lambda path: run_sql(path, "DROP TABLE hand_ins"),
    "a class garbled": lambda path: run_sql(path, "UPDATE classes SET state = substr(state, 9)"),
    "a page zeroed": lambda path: zero(path, 3),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_damage_is_refused_untouched_and_is_kept_when_a_backup_replaces_it(folder, damage):
    DAMAGES[damage](folder / FILE_NAME)
    before = contents(folder)
    with pytest.raises(DamagedDataError, match=f"{FILE_NAME} is damaged"):
        SqliteDatabase(folder)
    assert contents(folder) == before
    kept = restore(folder, next(folder.glob("backups/*.sqlite3")))
    assert (contents(kept) if kept else {}) == before
    SqliteDatabase(folder).close()
    assert class_names(folder / FILE_NAME) == ["Otters"]


def test_no_zeroed_page_that_is_in_use_goes_unnoticed(folder):
    path = folder / FILE_NAME
    run_sql(path, "VACUUM")
    whole = path.read_bytes()
    for page in range(len(whole) // PAGE):
        path.write_bytes(whole)
        zero(path, page)
        with pytest.raises(DamagedDataError):
            SqliteDatabase(folder)


def test_damage_under_a_running_server_is_a_refusal(folder):
    with closing(SqliteDatabase(folder)) as database:
        for page in range(1, database.path.stat().st_size // PAGE):
            zero(database.path, page)
        with pytest.raises(StorageError, match="damaged"), database.read() as connection:
            connection.execute(sa.text("SELECT * FROM classes")).all()


def test_a_start_on_damaged_data_offers_the_latest_backup_that_is_whole(folder):
    good = next(folder.glob("backups/*.sqlite3"))
    with closing(SqliteDatabase(folder)) as database:
        zero(database.backups.add("before-clean-up"), 3)
    zero(folder / FILE_NAME, 3)
    answer = run_waterbug("serve", "--port", "0", "--no-browser", "--data", str(folder))
    assert answer.returncode == 2
    assert answer.stderr.startswith(f"{folder / FILE_NAME} is damaged: ")
    assert str(good) in answer.stderr
    assert f'waterbug restore --data "{folder}"' in answer.stderr
    restored = run_waterbug("restore", "--data", str(folder)).stdout
    assert str(good) in restored
    assert all("1 class, 1 game, 0 designs" in said for said in (answer.stderr, restored))
    assert class_names(folder / FILE_NAME) == ["Otters"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_in_a_terminal_one_yes_restores_the_backup_and_starts(folder):
    zero(folder / FILE_NAME, 3)
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"yes\n")
    command = [*WATERBUG, "serve", "--port", "0", "--no-browser", "--data", folder]
    with subprocess.Popen(command, stdin=terminal, stdout=subprocess.PIPE, text=True) as server:
        started = any("Ctrl-C" in line for line in server.stdout)
        server.kill()
    os.close(keyboard)
    os.close(terminal)
    assert started
    assert class_names(folder / FILE_NAME) == ["Otters"]


def test_what_is_no_backup_is_not_restored(folder, tmp_path):
    (tmp_path / "essay.docx").write_text("An essay. " * 99)
    before = contents(folder)
    for name in ("essay.docx", "nothing"):
        with pytest.raises(StorageError, match=f"{name} cannot be restored"):
            restore(folder, tmp_path / name)
    assert contents(folder) == before
