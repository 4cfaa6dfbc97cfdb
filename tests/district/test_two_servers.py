"""Two servers on one PostgreSQL, in this process. What one stores or sees, the other knows."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from copy import copy
from dataclasses import replace
from functools import partial
from unittest.mock import patch

import psycopg
import pytest
from fastapi.testclient import TestClient

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from tests.commands import eventually
from tests.match_routes import create, play, read, send, until
from tests.postgres import Cluster
from waterbug.classroom import controls, roster
from waterbug.classroom.other_servers import OtherServers
from waterbug.classroom.state import ClassState
from waterbug.classroom.timer import Timer
from waterbug.play import turns
from waterbug.store import classes, matches, notices, postgres, postgres_peers, presence
from waterbug.store.opening import open_database
from waterbug.web.app import create_app

LONG_GAME = {"piles": "9,9,9,9,9,9", "take": "1"}
TIMED = {"options": {"seconds": "30"}, "players": ["human", "human"]}


class Side:
    def __init__(self, running):
        self.running, self.services = running, running.app.state.services
        self.peers = self.services.database.peers

    def new_browser(self, like=None):
        cookies = like and like.cookies
        browser = TestClient(self.running.app, client=("127.0.0.1", 1), cookies=cookies)
        browser.portal = self.running.portal
        return browser

    def driver_like(self, driver):
        """The same class and people, at this server."""
        same = copy(driver)
        same.new_browser, same.teacher = self.new_browser, self.new_browser(driver.teacher)
        same.pupils = {number: self.new_browser(it) for number, it in driver.pupils.items()}
        return same


@contextmanager
def running(url, folder):
    with patch("waterbug.web.app._warm_up"):
        client = TestClient(create_app(open_database(folder, url), pace=0)).__enter__()
    try:
        yield Side(client)
    finally:
        client.__exit__(None, None, None)


@pytest.fixture(scope="module")
def cluster(postgres):
    """One that may be stopped."""
    with Cluster() as own:
        own.database = own.new_database()
        yield own


@pytest.fixture(scope="module")
def sides(cluster, tmp_path_factory):
    with ExitStack() as held:
        held.enter_context(patch.object(presence, "SHARING_SECONDS", 0.1))
        held.enter_context(patch.object(postgres_peers, "SETTLING_SECONDS", 0))
        folder = tmp_path_factory.mktemp("data")
        yield [held.enter_context(running(cluster.database, folder)) for _side in range(2)]


@pytest.fixture
def both(sides):
    """One class of two, as each server has it."""
    first = ClassDriver(sides[0].new_browser, 2)
    return first, sides[1].driver_like(first)


def test_servers_that_start_together_migrate_once(cluster, tmp_path):
    url = cluster.new_database()
    with (
        patch.object(postgres, "migrate", wraps=postgres.migrate) as migrate,
        ThreadPoolExecutor(4) as threads,
    ):
        for database in list(threads.map(partial(open_database, tmp_path), [url] * 4)):
            database.close()
    assert migrate.call_count == 1


def test_a_request_waits_for_what_another_server_has_acknowledged(sides, both, monkeypatch):
    async def slowly(notice):
        await asyncio.sleep(0.05)
        await follow(notice)

    follow, (first, second) = sides[1].peers._follow, both
    monkeypatch.setattr(sides[1].peers, "_follow", slowly)
    first.round("nim", options=LONG_GAME, groups=[[1, 2]])
    match = second.match(1)
    for mover in [first.pupils[1], second.pupils[2]] * 3:
        match = play(mover, match, "1:1")
    ok(first.do("PATCH", paused=True))
    assert "paused" in send(second.pupils[1], match, "1:1").json()["detail"]


def test_catching_up_misses_no_notification_that_was_committed(cluster, tmp_path):
    heard = []

    async def follow(notice):
        heard.append(notice.revision)

    async def commit_and_catch_up(database):
        await database.peers.start(follow)
        for revision in range(300):
            # With the loop held up, the notification cannot have been read beforehand.
            with database.write() as connection:
                notices.send(notices.ClassChanged("KMWQ47", revision), connection)
            await database.peers.catch_up()
            assert heard[-1:] == [revision]
        await database.peers.stop()

    with closing(open_database(tmp_path, cluster.new_database())) as database:
        asyncio.run(commit_and_catch_up(database))


def test_a_move_reaches_a_socket_at_the_other_server_which_reads_nothing(sides, both):
    first, second = both
    first.round("pig", groups=[[1, 2]])
    match = second.match(2)
    with (
        second.pupils[2].websocket_connect(f"/api/matches/{match['id']}/live") as socket,
        patch.object(sides[1].services.store.matches, "load") as load,
    ):
        socket.receive_json()
        match = play(first.pupils[1], match, "roll")
        assert socket.receive_json()["version"] == match["version"]
        assert read(second.pupils[1], match) == match
    load.assert_not_called()


def test_a_rematch_and_a_vote_are_followed_just_as_they_are_stored(sides, both):
    first, second = both
    first.round(**TWO_MOVES, groups=[[1, 2]])
    first.play(1, "2")
    second.get()
    database = sides[1].services.database
    with patch.object(classes, "load") as load, patch.object(matches, "load_many") as load_many:
        match_id = first.again(1)["id"]
        second.get()
        followed = second.loaded.matches[match_id].record
        version = ok(first.do("POST /poll", **TWO_MOVES))["version"]
        ok(first.do("POST /poll/moves", first.pupils[2], move="1", version=version))
        assert second.get("/poll")["votes"] == {"1": 1}
    assert load.call_count == load_many.call_count == 0
    with database.read() as connection:
        assert second.loaded.state == ClassState.read(classes.load(first.code, connection))
        assert [followed] == matches.load_many([match_id], connection)


def test_a_change_that_is_too_long_for_a_notification_is_read_from_the_store(sides, monkeypatch):
    monkeypatch.setattr(notices, "_MOST_BYTES", 50)
    first = ClassDriver(sides[0].new_browser, 2)
    first.round(**TWO_MOVES)
    assert first.get("/activity") == sides[1].driver_like(first).get("/activity")
    here = sides[0].new_browser()
    match, there = create(here, "nim", options=LONG_GAME), sides[1].new_browser(here)
    read(there, match)
    assert play(here, match, "1:1") == read(there, match)


def test_a_wall_keeps_up_with_matches_that_nobody_at_its_server_is_watching(sides, both):
    first, second = both
    first.round(**TWO_MOVES, groups=[[1, 2]])
    second.get()
    second.run(sides[1].services.matches.new_day)
    first.play(1, "2")
    second.get()
    assert [live.match.over for live in second.loaded.matches.values()] == [True]


def test_one_server_works_out_each_of_a_bots_moves(sides, monkeypatch):
    asked = []

    async def bot_move(live, *_settings):
        asked.append(live.version)
        await asyncio.sleep(0.05)
        return live.match.legal_moves[-1]

    monkeypatch.setattr(turns, "bot_move", bot_move)
    browsers = [here := sides[0].new_browser()]
    match = create(here, "nim", ["human", "bot:1"], options=LONG_GAME)
    browsers.append(sides[1].new_browser(here))
    for browser in browsers * 2:
        match = until(browser, match, lambda it: it["to_move"] == 1)
        play(browser, match, "1:1")
    until(here, match, lambda it: it["version"] == 8)
    assert asked == [1, 3, 5, 7]


def test_a_bot_whose_server_stops_is_taken_over(cluster, sides, monkeypatch, tmp_path):
    async def bot_move(live, *_settings):
        asked.append(live.version)
        await asyncio.sleep(0 if asked[1:] else 3600)
        return "1:1"

    asked = []
    monkeypatch.setattr(turns, "bot_move", bot_move)
    with running(cluster.database, tmp_path) as third:
        match = create(third.new_browser(), "nim", ["bot:1", "human"])
        eventually(lambda: asked)
        assert read(there := sides[0].new_browser(), match)["moves"] == []
    assert until(there, match, lambda it: it["moves"])["moves"] == ["1:1"]


def test_time_that_was_used_at_one_server_is_used_at_the_other(sides):
    here = sides[0].new_browser()
    match, there = create(here, "bizz-buzz", **TIMED), sides[1].new_browser()
    with here.websocket_connect(f"/api/matches/{match['id']}/live"):
        eventually(lambda: read(there, match, "/screen")["clock"]["left"] <= 29)


def test_time_runs_out_once_for_a_player_who_is_at_both(sides):
    host, friends = sides[0].new_browser(), [sides[0].new_browser() for _friend in range(2)]
    rules = {"game": "bizz-buzz", "options": {"seconds": "1", "players": "3"}, "seat": 1}
    match = ok(host.post("/api/invitations", json=rules))
    path = f"/api/matches/{match['id']}"
    with (
        host.websocket_connect(f"{path}/live"),
        (there := sides[1].new_browser(host)).websocket_connect(f"{path}/live"),
    ):
        for friend in friends:
            ok(friend.post(f"{path}/seats"))
            with friend.websocket_connect(f"{path}/live"):
                pass  # They leave, so that no clock runs for them.
        until(host, match, lambda it: it["moves"])
        eventually(lambda: not any(side.services.matches._tasks for side in sides))
        assert read(there, match)["moves"] == ["timeout"]


def test_one_server_keeps_time_and_a_round_ends_once(sides, both):
    first, second = both
    eventually(lambda: any(side.peers.leading for side in sides))
    assert sorted(side.peers.leading for side in sides) == [False, True]
    first.round(**TWO_MOVES, seconds=600)
    state = first.loaded.state
    with patch.object(controls, "stop", wraps=controls.stop) as stop:
        first.overwrite(activity=replace(state.activity, timer=Timer.started(0)))
        eventually(lambda: second.get("/activity")["activity"] == "none")
    assert (stop.call_count, second.loaded.state.serial) == (1, state.serial + 1)


def test_a_child_who_has_just_joined_elsewhere_is_in_the_next_round(sides, both):
    first, second = both
    with patch.object(OtherServers, "_take_in"):
        first.join()
        first.join()
        begun = second.round(**TWO_MOVES)["matches"]
    assert sorted(number for it in begun for number in it["pupils"]) == [1, 2, 3, 4]


def test_a_roll_call_at_one_server_is_answered_at_the_other(both):
    first, second = both

    def missing(driver):
        return [it["number"] for it in driver.get("/roll")["pupils"] if it["missing"]]

    ok(first.do("POST /roll-call"))
    assert missing(second) == [1, 2]
    with second.pupils[2].websocket_connect(f"{first.path}/me/live?tab=a&page=/tiles"):
        eventually(lambda: missing(first) == [1])
        shown = first.loaded.presence.pages[first.loaded.state.pupils[2].player]
    assert shown.path == "/tiles"


def test_a_friend_at_the_other_server_is_here(sides):
    host, friend = sides[0].new_browser(), sides[1].new_browser()
    match = ok(host.post("/api/invitations", json={"game": "nim"}))
    ok(friend.post(f"/api/matches/{match['id']}/seats"))
    with friend.websocket_connect(f"/api/matches/{match['id']}/live"):
        eventually(lambda: not read(host, match, "/company")["words"])
    eventually(lambda: "Not here" in read(host, match, "/company")["words"])


def test_a_large_class_that_joins_at_once_through_both_gets_a_number_each(both):
    async def join_all(driver, name):
        classroom = await driver.services.classes.find(driver.code)
        joining = (classroom.change(roster.join, f"{name}{it}", False) for it in range(60))
        return [pupil.number for pupil in await asyncio.gather(*joining)]

    with ThreadPoolExecutor(2) as threads:
        one, two = threads.map(lambda it, name: it.run(join_all, it, name), both, "ab")
    assert sorted(one + two) == list(range(3, 123))


def test_a_class_that_is_deleted_at_one_server_is_gone_from_the_other(both):
    first, second = both
    first.round(**TWO_MOVES)
    match = second.match(1)
    ok(first.do("DELETE"))
    assert second.do("GET").status_code == 404
    assert second.pupils[1].get(f"/api/matches/{match['id']}").status_code == 404


def test_a_server_that_was_not_listening_catches_up_with_everything(cluster, sides, both):
    first, second = both
    first.round("nim", options=LONG_GAME, groups=[[1, 2]])
    match = second.match(1)
    with patch.object(notices, "send"):
        match = play(first.pupils[1], match, "1:1")
        ok(first.do("PATCH", hints=True))
    with psycopg.connect(cluster.database) as connection:
        listener = sides[1].peers._session._pq.backend_pid
        connection.execute("SELECT pg_terminate_backend(%s, 5000)", [listener])
    eventually(lambda: second.match(1)["moves"] == ["1:1"] and second.get()["hints"])


def test_while_the_database_is_away_nothing_is_saved_and_then_all_goes_on(cluster, sides, both):
    first, second = both
    first.round("nim", options=LONG_GAME, groups=[[1, 2]])
    match, alone = first.match(1), sides[0].new_browser()
    timed = create(alone, "bizz-buzz", **TIMED)
    clock = sides[0].services.matches._open[timed["id"]]
    with alone.websocket_connect(f"/api/matches/{timed['id']}/live"), cluster.away():
        eventually(lambda: not any(side.peers.connected for side in sides))
        for answer in (send(first.pupils[1], match, "1:1"), second.do("PATCH", hints=True)):
            assert answer.status_code == 507
            assert answer.json()["detail"] == "That was not saved. Wait a moment, and try again."
        assert second.match(1) == match
        used = eventually(lambda: clock.seconds_used % 1 > 0.5 and clock.seconds_used)
        assert eventually(lambda: clock.seconds_used < used or clock.seconds_used > used + 1)
        assert clock.seconds_used < used + 1, "A child who cannot move loses no time."
    assert play(second.pupils[1], match, "1:1") == first.match(1)
    eventually(lambda: sum(side.peers.leading for side in sides) == 1)


def test_an_outage_makes_no_child_at_another_server_seem_to_have_left(cluster, both, monkeypatch):
    monkeypatch.setattr("waterbug.classroom.presence.CONNECTED_SECONDS", 2)
    first, second = both
    seen, players = first.loaded.presence, [it.player for it in first.loaded.state.members]
    with second.pupils[2].websocket_connect(f"{first.path}/me/live"):
        eventually(lambda: seen.connected(players[1]) and players[1] not in seen._heard_here)
        with cluster.away():
            first.run(seen.hear, "one who then leaves")
            eventually(lambda: not seen.connected("one who then leaves"))
            assert seen.connected(players[1])


def test_a_page_that_needs_the_database_waits_for_it(cluster, both):
    with cluster.away():
        answer = both[0].teacher.get("/teach")
    assert (answer.status_code, "Refresh" in answer.headers) == (507, True)
    assert "will open by itself" in answer.text
