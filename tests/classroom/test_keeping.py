"""Nothing goes because of its age, unless the host asks."""

import json
import time

import pytest

from tests.classroom.driver import ClassDriver, ok
from tests.commands import run_waterbug
from tests.databases import Storage
from tests.match_routes import create
from waterbug.store.restore import restore
from waterbug.store.tables import matches, progress

DAY = 86_400
PUZZLES = "/api/progress?topic=puzzles"


@pytest.fixture
def server(storage):
    with storage.server() as running:
        yield running


def old_class(server, name, days):
    driver = ClassDriver(server.new_browser, 1, name)
    driver.overwrite(open=False, used=time.time() - days * DAY)
    return driver


def old_match(server, days, browser=None):
    match = create(browser or server.new_browser(), "nim", ["human", "human"])["id"]
    with server.state.services.database.write() as connection:
        when = time.time() - days * DAY
        connection.execute(matches.update().filter_by(id=match).values(updated=when))
    return match


def solve_puzzle(server, browser, days):
    ok(browser.patch("/api/progress", json={"topic": "puzzles", "changes": {"3": True}}))
    with server.state.services.database.write() as connection:
        when, now = time.time() - days * DAY, time.time() - 60
        connection.execute(progress.update().where(progress.c.updated > now).values(updated=when))


def is_there(server, match):
    return server.new_browser().get(f"/api/matches/{match}").is_success


def test_by_default_a_start_after_ten_years_deletes_nothing(server):
    driver, match = old_class(server, "Otters", 3650), old_match(server, 3650)
    server.restart()
    driver.run(driver.services.classes.new_day)
    assert driver.get()["name"] == "Otters"
    assert is_there(server, match)


def test_keep_days_spares_what_was_looked_at_says_what_went_and_keeps_a_backup(
    server, storage, tmp_path, capsys
):
    gone, looked_at, newer = (old_class(server, *it) for it in [("A", 32), ("B", 32), ("C", 29)])
    games = [old_match(server, 32), old_match(server, 29)]
    assert looked_at.teacher.get(f"/teach/{looked_at.code}/results").is_success
    server.expire(30)
    assert [it.do("GET").status_code for it in (gone, looked_at, newer)] == [404, 200, 200]
    assert [is_there(server, match) for match in games] == [False, True]
    assert "kept for 30 days" in newer.teacher.get("/teach").text
    said, [backup] = capsys.readouterr().out, tmp_path.glob("*backups/*clean-up*")
    # A hosted server's output is a log, which names no class.
    named = "Deleted 1 class." if storage.url else f"class {gone.code}, A,"
    assert all(part in said for part in (named, "1 game", str(backup)))
    assert (gone.code in said) == (not storage.url)
    restore(tmp_path / "laptop", backup)
    with Storage(tmp_path / "laptop").server() as laptop:
        assert gone.get(by=laptop.new_browser(gone.teacher))["name"] == "A"
        assert is_there(laptop, games[0])


def test_a_lesson_begun_by_a_clock_that_was_years_fast_still_ends(server):
    driver = ClassDriver(server.new_browser)
    driver.overwrite(used=time.time() + 999 * DAY)
    driver.wait()
    assert not driver.get()["open"]


def test_the_host_lists_and_removes_only_what_nobody_owns(server, storage, tmp_path):
    driver, returning = ClassDriver(server.new_browser, 1), server.new_browser()
    owned = [old_match(server, 500, it) for it in (driver.teacher, driver.pupils[1], returning)]
    owned.append(old_match(server, 3, returning))
    abandoned, gone, puzzling = old_match(server, 401), server.new_browser(), server.new_browser()
    owned.append(old_match(server, 500, puzzling))
    solve_puzzle(server, gone, 401)
    solve_puzzle(server, puzzling, 2)
    away = driver.join()
    owned.append(old_match(server, 500, away))
    ok(driver.do("DELETE /me", away))

    def unowned(*flags):
        return json.loads(run_waterbug("unowned", *storage.flags, "--json", *flags).stdout)

    listed = sorted((it["designs"], it["matches"], it["topics"]) for it in unowned()["unowned"])
    assert listed == [(0, 0, 1), (0, 1, 0)]
    assert is_there(server, abandoned)
    backup = unowned("--remove")["backup"]
    if not storage.url:  # PostgreSQL's servers are told at once.
        server.restart()
    assert not is_there(server, abandoned)
    assert [bool(ok(it.get(PUZZLES))["entries"]) for it in (gone, puzzling)] == [False, True]
    assert all(is_there(server, match) for match in owned)
    assert abandoned.encode() in (tmp_path / backup).read_bytes()
    ok(driver.do("GET"))
