"""Backups and chores where several servers share PostgreSQL."""

import time
from contextlib import closing
from unittest.mock import patch

import psycopg
import pytest

from tests.classroom.driver import ClassDriver, ok
from tests.commands import eventually, run_waterbug
from tests.databases import Storage
from tests.store.test_transfer import files
from waterbug.play.errors import StorageError
from waterbug.store import deleted_classes
from waterbug.store.folder import FILE_NAME
from waterbug.store.owners import owners_of
from waterbug.store.snapshot import back_up_database, backups_of
from waterbug.web import upkeep


def old_class(server, name):
    driver = ClassDriver(server.new_browser, name=name)
    driver.overwrite(open=False, used=time.time() - 40 * 86_400)
    return driver


def test_a_sqlite_file_that_lies_in_the_folder_is_neither_touched_nor_offered(
    postgres_storage, tmp_path, monkeypatch
):
    with Storage(tmp_path).server() as laptop:
        ClassDriver(laptop.new_browser, name="Herons")
    before = files(tmp_path)
    monkeypatch.setattr(upkeep, "_IDLE_SECONDS", 0.01)
    with postgres_storage.server() as server:
        old_class(server, "Frogs")
        server.expire(30)
        database, owner = server.state.services.database, server.new_browser()
        driver = ClassDriver(server.new_browser, name="Otters")
        owner.get(f"/open?token={owners_of(database).new_token()}")
        page, backup = owner.get("/teach").text, owner.get("/api/backup").content
        assert ("Download a backup" in page, "data-backup" in page) == (True, False)
        assert (b"Otters" in backup, b"Herons" in backup) == (True, False)
        for path in ("/api/backup/restore", "/api/backup/restore/1"):
            assert "waterbug transfer" in owner.post(path, content=backup).json()["detail"]
        with pytest.raises(StorageError, match="left alone"):
            back_up_database(database, tmp_path / FILE_NAME)
        ok(driver.do("DELETE"))
    refused = run_waterbug("restore", *postgres_storage.flags)
    assert (refused.returncode, "waterbug transfer" in refused.stderr) == (2, True)
    after = files(tmp_path).items()
    assert {it: held for it, held in after if it.parent.name != "postgresql-backups"} == before


def test_only_the_server_that_leads_deletes_old_classes_and_it_begins_at_once(
    postgres_storage, monkeypatch
):
    monkeypatch.setattr(upkeep, "_IDLE_SECONDS", 0.01)
    with postgres_storage.server() as server:
        driver, services = old_class(server, "Frogs"), server.state.services
        with patch.object(services.database, "peers", wraps=services.database.peers) as peers:
            peers.leading = False
            driver.run(upkeep.expire, services, 30)
            chore = driver.teacher.portal.start_task_soon(upkeep.keep_expiring, services, 30)
            assert "Frogs" in driver.teacher.get("/teach").text
            peers.leading = True
            assert eventually(lambda: "Frogs" not in driver.teacher.get("/teach").text)
            chore.cancel()


def test_nothing_is_deleted_for_its_age_if_the_backup_fails(postgres_storage, tmp_path):
    (tmp_path / "postgresql-backups").write_text("A file is in the way.")
    with postgres_storage.server() as server:
        driver = old_class(server, "Frogs")
        server.expire(30)
        assert driver.get()["name"] == "Frogs"


def test_a_class_deleted_at_one_server_leaves_the_backups_of_another(
    postgres_storage, tmp_path, monkeypatch
):
    monkeypatch.setattr(upkeep, "_RETRY_SECONDS", 0.02)
    other = Storage(tmp_path / "other", postgres_storage.url)
    with postgres_storage.server() as one, other.server() as two:
        driver = ClassDriver(one.new_browser, name="Otters")
        old_class(two, "Frogs")
        two.expire(30)
        [backup] = backups_of(two.state.services.database).listed()
        assert b"Otters" in backup.path.read_bytes()
        ok(driver.do("DELETE"))
        assert eventually(lambda: b"Otters" not in backup.path.read_bytes())
    assert b"Frogs" in backup.path.read_bytes()


def test_a_new_class_with_a_deleted_ones_code_stays_in_the_backups(postgres_storage):
    with postgres_storage.server() as server:
        code = ClassDriver(server.new_browser, name="Otters").code
    with closing(postgres_storage.open()) as database:
        deleted_classes.note_for(database, code)
        backup = backups_of(database).add("before-clean-up")
        deleted_classes.purge_for(database)
    assert b"Otters" in backup.read_bytes()


def test_a_backup_of_a_mistyped_database_makes_no_tables_and_no_file(postgres, tmp_path):
    url = postgres.new_database()
    refused = run_waterbug("backup", tmp_path / "monday", "--database", url)
    assert ("no saved data" in refused.stderr, list(tmp_path.iterdir())) == (True, [])
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT to_regclass('matches')").fetchone() == (None,)


@pytest.mark.parametrize("words", [["classes", "--data"], ["transfer"], ["backup"]])
def test_a_url_in_the_place_of_a_path_is_refused_and_not_repeated(words):
    said = run_waterbug(*words, "postgresql://ana:hunter2@127.0.0.1/games").stderr
    assert ("--database" in said, "hunter2" in said) == (True, False)
