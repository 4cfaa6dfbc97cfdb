import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.commands import run_waterbug
from tests.match_routes import create, play
from waterbug.play.errors import StorageError
from waterbug.store.backup import back_up
from waterbug.store.folder import FILE_NAME
from waterbug.store.matches import SqlMatches
from waterbug.store.sqlite import SqliteDatabase


def test_a_backup_of_a_running_server_holds_what_was_acknowledged_and_no_more(client, tmp_path):
    match = play(client, create(client, "nim", ["human", "human"]), "1:1 2:2")
    database = client.app.state.services.database
    with database.write() as connection:
        connection.exec_driver_sql("DELETE FROM log")
        done = run_waterbug(
            "backup", str(tmp_path / FILE_NAME), "--data", str(database.path.parent)
        )
        connection.rollback()
    assert done.returncode == 0
    restored = SqliteDatabase(tmp_path)
    record = asyncio.run(SqlMatches(restored).load(match["id"]))
    assert [entry.value for entry in record.log] == ["1:1", "2:2"]
    restored.close()


def test_a_backup_that_cannot_be_made_says_why_and_harms_nothing(tmp_path):
    copy, data = tmp_path / "copy", tmp_path / "data"
    with pytest.raises(StorageError, match="no saved data"):
        back_up(data, copy)
    SqliteDatabase(data).close()
    back_up(data, copy)
    last_weeks = copy.read_bytes()
    with pytest.raises(StorageError, match="the data itself"):
        back_up(data, data / FILE_NAME)
    with pytest.raises(StorageError, match="Cannot copy"):
        back_up(data, tmp_path / "nowhere" / "copy")
    for damaged in ("not a database" * 100, ""):
        (data / FILE_NAME).write_text(damaged)
        with pytest.raises(StorageError, match=f"{FILE_NAME} is damaged"):
            back_up(data, copy)
    assert copy.read_bytes() == last_weeks
    assert sorted(path.name for path in tmp_path.iterdir()) == ["copy", "data"]


def test_a_backup_replaces_only_another_backup(tmp_path):
    for folder in ("data", "colleague"):
        SqliteDatabase(tmp_path / folder).close()
    (tmp_path / "essay.docx").write_bytes(b"PK\3\4" + b"\1" * 500)
    with closing(sqlite3.connect(tmp_path / "marks.sqlite3")) as other_program:
        other_program.execute("CREATE TABLE matches (score)")
    for name in ("essay.docx", "marks.sqlite3", f"colleague/{FILE_NAME}"):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(StorageError, match="not a Waterbug backup"):
            back_up(tmp_path / "data", tmp_path / name)
        assert (tmp_path / name).read_bytes() == before
    back_up(tmp_path / "data", tmp_path / "monday")
    first = (tmp_path / "monday").stat().st_ino
    back_up(tmp_path / "data", tmp_path / "monday")
    assert (tmp_path / "monday").stat().st_ino != first
