"""Moving a data folder into PostgreSQL, and a backup out of it."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from tests.commands import run_waterbug
from tests.databases import Storage, everything_in
from tests.promises.stored_data import unpack
from tests.promises.test_promises import KEPT
from tests.web.test_pupils_work import work
from waterbug.play.errors import StorageError
from waterbug.store import copying
from waterbug.store.folder import FILE_NAME
from waterbug.store.instance_lock import instance_lock
from waterbug.store.integrity import is_backup
from waterbug.store.owners import Owners
from waterbug.store.restore import restore
from waterbug.store.snapshot import back_up_database
from waterbug.store.tables import log, progress
from waterbug.store.teachers_key import KEY_FILE, shared_key, teachers_key
from waterbug.store.transfer import transfer
from waterbug.web.hosting import Hosting

KEY = "the-laptops-own-key"


@pytest.fixture
def target(postgres_storage):
    with closing(postgres_storage.open()) as database:
        yield database


@pytest.fixture
def laptop(tmp_path):
    """A folder as the latest release left it."""
    unpack(KEPT[-1] / f"{FILE_NAME}.gz", tmp_path / "laptop")
    return tmp_path / "laptop"


def files(folder):
    return {it: it.read_bytes() for it in folder.rglob("*") if it.is_file()}


def edit(folder, statement, *values):
    Storage(folder).open().close()
    with closing(sqlite3.connect(folder / FILE_NAME)) as file, file:
        file.execute(statement, values)


def add_progress(folder, topic, entries):
    edit(folder, "INSERT INTO progress VALUES ('ana', ?, ?, 1.5, NULL)", topic, entries)


def is_empty(database):
    return not any(everything_in(database).values())


def dump(path):
    with closing(sqlite3.connect(path)) as file:
        return sorted(line for line in file.iterdump() if line.startswith("INSERT"))


@pytest.mark.parametrize("release", KEPT, ids=lambda folder: folder.name)
def test_a_releases_data_goes_in_and_comes_out_as_an_upgrade_would_leave_it(
    release, target, tmp_path
):
    unpack(release / f"{FILE_NAME}.gz", folder := tmp_path / "old")
    before = files(folder)
    transfer(folder, target)
    assert files(folder) == before
    back_up_database(target, tmp_path / "copy")
    Storage(folder).open().close()
    assert dump(tmp_path / "copy") == dump(folder / FILE_NAME)
    assert is_backup(tmp_path / "copy")


def test_the_command_prints_the_count_of_every_table_and_no_password(laptop, postgres_storage):
    done = run_waterbug("transfer", laptop, "--database", postgres_storage.url)
    counts = [line.split() for line in done.stdout.splitlines() if line.startswith(" ")]
    with closing(Storage(laptop).open()) as database, database.read() as connection:
        stored = {
            name: str(connection.exec_driver_sql(f"SELECT count(*) FROM {name}").scalar())
            for name in sa.inspect(connection).get_table_names()
        }
    assert {name: count for count, name in counts}.items() <= stored.items()
    assert stored.keys() - {name for _count, name in counts} == {
        *("alembic_version", "presence", "deleted_classes"),
        *("guesses", "tickets", "owners", "secrets"),
    }
    assert sa.make_url(postgres_storage.url).password not in done.stdout + done.stderr


def test_a_server_that_is_running_knows_every_cookie_card_link_key_and_owner_at_once(
    postgres_storage, tmp_path
):
    folder = tmp_path / "laptop"
    with Storage(folder).server() as server:
        driver, owner = ClassDriver(server.new_browser, 2, "Otters"), server.new_browser()
        owner.get(f"/open?token={Owners(folder).new_token()}")
        work(driver.pupils[1], "Roofs")
        driver.round(**TWO_MOVES)
        moves = driver.play(1, "1")["moves"]
        secret = ok(driver.do("POST /links"))["link"].rpartition("-")[2]
        ok(driver.do("POST /cards"))
        card = driver.loaded.state.pupils[2].card
    (folder / KEY_FILE).write_text(f"{KEY}\n")
    with postgres_storage.server(Hosting(key="the-first-servers-key")) as server:
        with closing(postgres_storage.open()) as database:
            transfer(folder, database)
        driver.teacher = server.new_browser(driver.teacher)
        driver.pupils = {number: server.new_browser(it) for number, it in driver.pupils.items()}
        assert "Otters" in server.new_browser(owner).get("/teach").text
        assert [it.code for it in server.state.services.classes.in_session()] == [driver.code]
        assert driver.play(1, "1")["moves"] == [*moves, "1"]
        assert ok(driver.pupils[1].get("/api/tiles/designs"))[0]["name"] == "Roofs"
        ok(driver.do("POST /teachers", colleague := server.new_browser(), secret=secret))
        assert driver.get(by=colleague)["name"] == "Otters"
        assert ok(driver.do("POST /join", server.new_browser(), card=card))["number"] == 2
        ok(server.new_browser(address="192.0.2.7").post("/api/classes", json={"key": KEY}))


def test_a_folders_old_key_does_not_replace_one_from_the_environment(laptop, target, monkeypatch):
    (laptop / KEY_FILE).write_text(KEY)
    monkeypatch.setenv("WATERBUG_TEACHER_KEY", "the-districts-key")
    teachers_key(target)
    assert not transfer(laptop, target).key
    with target.read() as connection:
        assert shared_key(connection) == "the-districts-key"


def test_what_a_killed_server_left_in_its_log_is_moved_too(target, tmp_path):
    with closing(Storage(tmp_path / "live").open()) as database:
        with database.write() as connection:
            connection.execute(progress.insert().values(("ana", "puzzles", {"1": 1}, 0, None)))
        killed = shutil.copytree(database.folder, tmp_path / "killed")
    before = files(killed)
    assert b"puzzles" not in before[killed / FILE_NAME]
    assert transfer(killed, target).counts["progress"] == 1
    assert files(killed) == before


@pytest.mark.parametrize("name", ["", FILE_NAME])
def test_a_folder_that_is_being_served_is_refused(laptop, target, name):
    with instance_lock(laptop), pytest.raises(StorageError, match="Stop it first"):
        transfer(laptop / name, target)
    assert is_empty(target)


def test_a_database_that_has_data_is_refused_and_left_alone(laptop, target):
    with target.write() as connection:
        connection.execute(progress.insert().values(("bo", "puzzles", {}, 0, None)))
    before = everything_in(target)
    with pytest.raises(StorageError, match=r"has data already \(progress\)"):
        transfer(laptop, target)
    assert everything_in(target) == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (b"", "empty"), (b"essay " * 99, "not a Waterbug")],
)
def test_a_source_that_is_no_data_is_refused_by_its_own_name(target, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "monday").write_bytes(content)
    with pytest.raises(StorageError, match=f"monday.*{cause}"):
        transfer(tmp_path / "monday", target)


def test_nul_and_nan_are_mended_and_each_is_reported(laptop, target):
    add_progress(laptop, "a\0b", '{"1": 1}')
    add_progress(laptop, "numbers", '{"1": [NaN, -Infinity, 2.5], "2": "NaN"}')
    add_progress(laptop, "words", json.dumps({"NaN": "Infinity \0 \ud800"}))
    first, second = transfer(laptop, target).mended
    assert "progress (owner='ana', topic='a\\x00b'): in topic, each NUL" in first
    assert "topic='numbers'): in entries, each NaN" in second
    with target.read() as connection:
        query = sa.select(progress.c.topic, progress.c.entries).filter_by(owner="ana")
        assert dict(connection.execute(query).all()) == {
            "a\ufffdb": {"1": 1},
            "numbers": {"1": [None, None, 2.5], "2": "NaN"},
            "words": {"NaN": "Infinity \0 \ud800"},
        }


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("log SET kind = 'seventeen letters'", r"log \(match_id='\w+', number=\d+\): .*too long"),
        ("seats SET badge = 1 << 40", r"seats \(match_id='\w+', seat=\d\): .*out of range"),
        ("designs SET revision = 'many'", r"designs \(id='\w+'\): "),
        ("matches SET options = '{NaN'", r"matches \(id='\w+'\): .*json"),
        ("seats SET match_id = 'gone'", r"seats \(match_id='gone', seat=\d\): .*foreign key"),
        # PostgreSQL would round the one and cut the other short, and say nothing.
        ("seats SET badge = 1.5", "copy of seats differs"),
        (f"log SET kind = 'move{' ' * 20}'", "copy of log differs"),
    ],
)
def test_a_value_that_does_not_fit_is_named_and_nothing_is_kept(laptop, target, change, said):
    edit(laptop, f"UPDATE {change} WHERE rowid = 1")
    with pytest.raises(StorageError, match=said):
        transfer(laptop, target)
    assert is_empty(target)


def test_a_key_that_is_too_long_for_an_index_is_named(laptop, target):
    add_progress(laptop, "".join(chr(0x20000 + n * 7919 % 40_000) for n in range(1000)), "{}")
    with pytest.raises(StorageError, match=r"progress \(owner='ana'.*exceeds"):
        transfer(laptop, target)


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(laptop, target, tmp_path, monkeypatch):
    transfer(laptop, target)
    before, insert = everything_in(target), copying._insert

    def insert_while_others_write(*arguments):
        with target.write() as connection:
            connection.execute(log.delete())
        insert(*arguments)

    monkeypatch.setattr(copying, "_insert", insert_while_others_write)
    back_up_database(target, tmp_path / "copy")
    restore(tmp_path / "other laptop", tmp_path / "copy")
    with closing(Storage(tmp_path / "other laptop").open()) as restored:
        assert everything_in(restored) == before != everything_in(target)


def test_a_backup_can_be_moved_in_again(laptop, target, postgres, postgres_template, tmp_path):
    transfer(laptop, target)
    flags = "--database", postgres.url(target.name.rpartition("/")[2])
    assert not run_waterbug("backup", tmp_path / "monday", *flags).returncode
    with closing(Storage(tmp_path, postgres.new_database(postgres_template)).open()) as second:
        transfer(tmp_path / "monday", second)
        assert everything_in(second) == everything_in(target)
