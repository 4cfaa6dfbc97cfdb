import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient

from tests.every_game import GAMES
from tests.match_routes import act, create, play, read, send, until
from waterbug import Match
from waterbug.web.app import create_app

FRIENDS = ["human", "human"]


def test_the_list_of_games_describes_options_and_presets(client):
    games = {game["id"]: game for game in client.get("/api/games").json()}
    assert len(games) == len(GAMES)
    assert [choice["value"] for choice in games["reversi"]["options"][0]["choices"]] == [*"864"]
    assert games["span"]["presets"][1]["options"] == {"rows": "4", "cols": "4"}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.spread(4)
def test_a_person_plays_every_game_to_its_end_against_a_bot(client, game):
    match, rng = create(client, game.about.id, ["human", "bot:1"]), Random(0)
    while not (match := until(client, match, lambda m: m["to_move"] != 2))["over"]:
        match = play(client, match, rng.choice(match["legal_moves"]))
    replayed = Match(game)
    replayed.play_all(" ".join(match["moves"]))
    assert replayed.summary().items() <= match.items()


def test_dice_and_passes_come_with_the_move_before_them(client):
    assert create(client, "lady-luck", FRIENDS)["moves"][0].startswith("r:")
    assert play(client, create(client, "pig", FRIENDS), "roll")["moves"][1].startswith("r:")
    match = create(client, "reversi", FRIENDS, position="XO--XO---------- X")
    assert play(client, match, "c1")["moves"] == ["c1", "pass"]


def test_nobody_chooses_the_dice_or_calls_time(client):
    assert send(client, create(client, "pig", FRIENDS), "r:jowler,jowler").status_code == 400
    timed = create(client, "bizz-buzz", FRIENDS, options={"seconds": "600"})
    assert "Only the clock" in send(client, timed, "TimeOut").json()["detail"]


def test_a_double_tap_plays_once(client):
    match = create(client, "row-nim", FRIENDS)
    with ThreadPoolExecutor(4) as pool:
        statuses = pool.map(lambda _tap: send(client, match, "1").status_code, range(4))
    assert sorted(statuses) == [200, 409, 409, 409]
    assert read(client, match)["moves"] == ["1"]


def test_an_onlooker_can_watch_but_change_nothing(client, new_browser):
    match, onlooker = play(client, create(client, "nim", FRIENDS), "1:1"), new_browser()
    assert read(onlooker, match)["my_seats"] == []
    assert send(onlooker, match, "1:1").status_code == 403
    assert act(onlooker, match, "undo").status_code == 403
    assert read(client, match) == match


def test_undo_takes_back_the_bots_reply_too_and_the_version_only_rises(client):
    match = play(client, create(client, "nim", ["human", "bot:1"]), "1:1")
    answered = until(client, match, lambda m: m["to_move"] == 1)
    undone = act(client, answered, "undo").json()
    redone = act(client, undone, "redo").json()
    assert (undone["moves"], redone["moves"]) == ([], answered["moves"])
    assert answered["version"] < undone["version"] < redone["version"]


def test_a_rematch_has_the_other_player_start_in_the_same_colour(client):
    match = create(client, "span", ["human", "bot:3"], position="oo/oo")
    again = client.post(f"/api/matches/{match['id']}/rematch").json()
    assert (again["players"], again["badges"]) == (["bot:3", "human"], [2, 1])
    assert (again["start"], again["my_seats"]) == ("oo/oo", [2])


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"game": "chess"}, 404, "no game called"),
        ({}, 400, "missing “game”"),
        ({"game": 3}, 400, "must be text"),
        ([], 400, "JSON object"),
        ({"game": "nim", "option": {}}, 400, "field “option”"),
        ({"game": "nim", "options": {"piles": {"a": 1}}}, 400, "piles cannot be"),
        ({"game": "nim", "options": {"piles": "101"}}, 400, "up to 100 stones"),
        ({"game": "row-nim", "position": "101"}, 400, "up to 100 counters"),
        ({"game": "nim", "position": "x"}, 400, "not a position"),
        ({"game": "nim", "players": ["human"]}, 400, "2 seats"),
        ({"game": "nim", "players": ["human", "bot:6"]}, 400, "bot:1 to bot:5"),
        ({"game": "nim", "badges": [1, 1]}, 400, "each number"),
        ({"game": "nim", "position": "1," * 300_000}, 413, "600,000 bytes"),
    ],
)
def test_a_bad_request_names_its_cause(client, body, status, cause):
    answer = client.post("/api/matches", json=body)
    assert answer.status_code == status
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize("body", [b"{", b"\xff\xfe", b"[" * 50_000, b'{"game": "\\ud800"}', b""])
def test_a_body_that_is_not_json_gets_plain_words(client, body):
    answer = client.post("/api/matches", content=body, headers={"content-type": "application/json"})
    assert 400 <= answer.status_code < 500
    assert isinstance(answer.json()["detail"], str)


def test_a_refused_move_changes_nothing(client):
    match = create(client, "nim", FRIENDS)
    assert send(client, match, "1:9").json() == {"detail": "Pile 1 has only 3 stones."}
    assert read(client, match) == match


def test_spans_chart_is_kept_for_each_browser_and_set_of_options(client, new_browser):
    small = {"rows": "2", "cols": "2"}
    for moves in ("a1 b2", "a1 a2", "b1 a2"):
        match = play(client, create(client, "span", FRIENDS, options=small), moves)
    other_size = play(client, create(client, "span", FRIENDS), "a1 a2 a3")
    chart = read(client, match, "/tally")
    assert chart["columns"] == ["Game", "Winner", "Counters left", "Slip"]
    assert chart["rows"] == [
        ["3", "Second", "2", ""],
        ["2", "First", "3", "yes"],
        ["1", "Second", "2", ""],
    ]
    assert [total["count"] for total in chart["totals"]] == [1, 2]
    assert read(client, other_size, "/tally")["games"] == 1
    assert read(new_browser(), match, "/tally")["games"] == 0


def test_a_tally_has_a_row_for_each_place_at_a_small_table(client):
    match = create(client, "chopsticks", ["human"] * 3, options={"players": "3"})
    totals = read(client, match, "/tally")["totals"]
    assert [total["label"] for total in totals] == ["First", "Second", "Third"]


def test_bizz_buzzs_best_is_not_set_by_a_game_with_an_undo(client):
    def alone():
        return create(client, "bizz-buzz", ["human"], options={"players": "1"})

    play(client, alone(), "1 2 bizz 5")
    match = act(client, play(client, alone(), "1 2 3"), "undo").json()
    match = play(client, match, "bizz 4 5 6")
    assert read(client, match, "/tally")["best"] == "Best so far: 3"


def test_the_clock_runs_out_only_while_the_player_is_there(client):
    match = create(client, "bizz-buzz", FRIENDS, options={"seconds": "1"})
    with client.websocket_connect(f"/api/matches/{match['id']}/live") as socket:
        assert socket.receive_json() == {"version": 0}
    time.sleep(1.3)
    assert read(client, match)["moves"] == []
    assert until(client, match, lambda m: m["over"])["moves"] == ["timeout"]


def test_a_screen_has_a_frame_for_each_move_that_was_missed(client):
    match = play(client, create(client, "row-nim", FRIENDS), "1 2")
    said = [frame["said"] for frame in read(client, match, "/screen", since=0)["frames"]]
    assert said == ["Red took 1, leaving 14.", "Yellow took 2, leaving 12."]


def test_a_match_dropped_from_memory_comes_back_whole(client):
    match = act(client, play(client, create(client, "nim", FRIENDS), "1:1 2:2"), "undo").json()
    matches = client.app.state.services.matches
    client.portal.call(matches.new_day)
    assert match["id"] not in matches._open
    assert read(client, match) == match


@pytest.mark.sqlite_only("It makes the file read-only. tests/district takes PostgreSQL away.")
def test_a_move_that_cannot_be_stored_is_not_played(storage):
    database = storage.open()
    with TestClient(create_app(database)) as client:
        match = create(client, "nim", FRIENDS)

        def read_only(connection):
            connection.exec_driver_sql("PRAGMA query_only = ON")

        sa.event.listen(database._engine, "begin", read_only)
        answer = send(client, match, "1:1")
        assert (answer.status_code, read(client, match)) == (507, match)
        assert "nothing has changed" in answer.json()["detail"]


def test_two_servers_on_one_database_cannot_fork_a_match(storage):
    first, second = (TestClient(create_app(storage.open())) for _server in range(2))
    with first, second:
        match = create(first, "nim", FRIENDS)
        second.cookies = first.cookies
        play(second, match, "1:1")
        assert send(first, match, "2:2").status_code == 409
        assert read(first, match)["moves"] == ["1:1"]


def test_a_socket_can_carry_the_screen_itself(client):
    match = create(client, "row-nim", FRIENDS)
    with client.websocket_connect(f"/api/matches/{match['id']}/live?tall=true") as socket:
        assert socket.receive_json() == {"id": match["id"], "version": 0}
        play(client, match, "2")
        assert socket.receive_json() == read(client, match, "/screen", since=0, tall=True)
        other = create(client, "nim", FRIENDS)
        socket.send_text(other["id"])
        assert socket.receive_json() == {"id": other["id"], "version": 0}


def test_a_friend_takes_the_open_seat_and_both_meet_in_the_rematch(client, new_browser):
    match = client.post("/api/invitations", json={"game": "row-nim", "position": "3"}).json()
    path, friend, late = f"/api/matches/{match['id']}", new_browser(), new_browser()
    assert client.post(f"{path}/link").json()["link"].endswith(f"/match/{match['id']}")
    assert friend.post(f"{path}/link").status_code == 403
    assert client.post(f"{path}/seats").json()["open_seats"] == match["open_seats"]
    taken = friend.post(f"{path}/seats").json()
    assert (taken["my_seats"], taken["open_seats"]) == (match["open_seats"], [])
    assert late.post(f"{path}/seats").status_code == 403

    first, second = (client, friend) if match["my_seats"] == [1] else (friend, client)
    assert send(second, taken, "1").status_code == 403
    match = play(first, taken, "1")
    assert act(first, match, "undo").status_code == 403
    assert play(second, match, "2")["over"]
    again = [browser.post(f"{path}/rematch").json() for browser in (first, second, late)]
    assert again[0]["id"] == again[1]["id"] != again[2]["id"]
    assert [one["my_seats"] for one in again[:2]] == [[2], [1]]
    assert read(friend, match, "/tally")["games"] == 1


@pytest.mark.parametrize(
    ("game", "key", "limits"),
    [
        ("nim", "piles", "at most 10 whole numbers from 0 to 100,"),
        ("nim", "take", "from 1 to 100,"),
        ("row-nim", "counters", "from 1 to 100."),
        ("wythoff", "piles", "from 0 to 21,"),
    ],
)
@pytest.mark.parametrize("typed", ["", "lots"])
def test_a_slip_in_the_options_is_told_the_limits_of_the_screen(client, game, key, limits, typed):
    answer = client.post("/api/games/check", json={"game": game, "options": {key: typed}})
    assert limits in answer.json()["detail"]
