import asyncio

import pytest

from tests.commands import run_waterbug
from tests.match_routes import create, play
from waterbug.store.backup import back_up
from waterbug.store.database import FILE_NAME, Database, StorageError
from waterbug.store.matches import SqlMatches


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
    restored = Database(tmp_path)
    record = asyncio.run(SqlMatches(restored).load(match["id"]))
    assert [entry.value for entry in record.log] == ["1:1", "2:2"]
    restored.close()


def test_a_backup_that_cannot_be_made_says_why_and_harms_nothing(tmp_path):
    copy = tmp_path / "copy"
    copy.write_text("last week’s", "utf-8")
    with pytest.raises(StorageError, match="no saved data"):
        back_up(tmp_path, copy)
    (tmp_path / FILE_NAME).write_text("not a database" * 100)
    with pytest.raises(StorageError, match="the data itself"):
        back_up(tmp_path, tmp_path / FILE_NAME)
    for target in (copy, tmp_path / "nowhere" / "copy"):
        with pytest.raises(StorageError, match="Cannot copy"):
            back_up(tmp_path, target)
    assert copy.read_text("utf-8") == "last week’s"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["copy", FILE_NAME]
