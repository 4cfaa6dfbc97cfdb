import sqlite3
import threading
import time
from contextlib import ExitStack, closing, suppress
from random import Random

import httpx
import pytest
import sqlalchemy as sa

from tests.classroom.driver import ClassDriver
from tests.classroom.servers import LocalServer
from tests.commands import serving
from tests.match_routes import send
from waterbug.store.folder import FILE_NAME
from waterbug.store.sqlite import SqliteDatabase

KILLS = 3
LONG_GAME = {"game": "nim", "options": {"piles": ",".join(["100"] * 10), "take": "1"}}


def is_whole(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        return connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_killed_again_and_again_in_mid_play_it_loses_no_acknowledged_move(storage):
    arguments = ("serve", "--host", "127.0.0.1", "--port", 0, *storage.flags, "--no-browser")
    browsers, acknowledged, refusals, rng = [], {1: [], 3: [], 5: []}, [], Random(0)

    def new_browser():
        client = httpx.Client(base_url=server.url, timeout=30, trust_env=False, verify=False)
        browsers.append(clients.enter_context(client))
        return client

    def keep_playing(first, match):
        with suppress(httpx.TransportError):
            while True:
                mover = driver.pupils[first + match["to_move"] - 1]
                if not (answer := send(mover, match, rng.choice(match["legal_moves"]))).is_success:
                    return refusals.append(answer.text)
                match = answer.json()
                acknowledged[first] = match["moves"]
        return None

    with ExitStack() as clients:
        for life in range(KILLS + 1):
            with serving(*arguments) as server:
                for browser in browsers:
                    browser.base_url = server.url
                if not life:
                    driver = ClassDriver(new_browser, 6)
                    driver.round(**LONG_GAME, groups=[[1, 2], [3, 4], [5, 6]])
                matches = {first: driver.match(first) for first in acknowledged}
                for first, moves in acknowledged.items():
                    assert matches[first]["moves"][: len(moves)] == moves
                    assert len(matches[first]["moves"]) - len(moves) in (0, 1)
                    acknowledged[first] = matches[first]["moves"]
                pairs = [threading.Thread(target=keep_playing, args=it) for it in matches.items()]
                for pair in pairs:
                    pair.start()
                goal = sum(map(len, acknowledged.values())) + rng.randrange(15, 40)
                while sum(map(len, acknowledged.values())) < goal and not refusals:
                    time.sleep(0.001)
            for pair in pairs:
                pair.join()
    assert refusals == []
    assert storage.url or is_whole(storage.folder)


@pytest.mark.sqlite_only("It fills SQLite's file.")
def test_a_full_disk_is_a_clear_error_and_does_no_damage(tmp_path):
    database, pages = SqliteDatabase(tmp_path), [10**9]

    @sa.event.listens_for(database._engine, "begin")
    def limit(connection):  # SQLite then fails just as it does when the disk has no room.
        connection.exec_driver_sql(f"PRAGMA max_page_count = {pages[0]}")

    with LocalServer(database) as server:
        driver = ClassDriver(server.new_browser, 2)
        pages[0], rounds = 1, 0
        while (answer := driver.do("POST /rounds", **LONG_GAME, groups=[[1, 2]])).is_success:
            rounds += 1
        assert answer.status_code == 507
        match = driver.match(1)
        while True:
            answer = send(driver.pupils[match["to_move"]], match, match["legal_moves"][0])
            if not answer.is_success:
                break
            match = answer.json()
        assert answer.status_code == 507
        assert "disk is full" in answer.json()["detail"]
        assert (driver.match(1)["moves"], driver.get()["round"]) == (match["moves"], rounds)
        pages[0] = 10**9
        assert driver.play(1, "10:1")["moves"] == [*match["moves"], "10:1"]
    assert is_whole(tmp_path)
