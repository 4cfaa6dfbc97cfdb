"""A page's one socket: its channels, and playing a match over one of them."""

import asyncio
import json
from contextlib import contextmanager
from itertools import count

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from tests.match_routes import create, play, read, send
from waterbug.store.database import not_saved
from waterbug.web import brief_views, sockets
from waterbug.web.routes.page_socket import MOST_CHANNELS
from waterbug.web.throttle import RateLimiter

FRIENDS = ["human", "human"]
ENDED = "ended"
_ASKS = count(1)


class Page:
    def __init__(self, socket):
        self.socket, self.unread = socket, []

    def open(self, channel, address):
        self.socket.send_json({"channel": channel, "open": address})
        return self.hear(channel)

    def hear(self, channel):
        while not (found := [it for it in self.unread if it and it[0] == channel]):
            self.unread.append(self.socket.receive_json())
        self.unread.remove(found[0])
        return [*found[0], ENDED][1]

    def watch(self, key, brief=False):
        return self.open(1, f"/api/matches/{key}/live?tall=false&brief={brief}")

    def say(self, key, route, **body):
        asked = {"ask": next(_ASKS), "match": key, "route": route, "body": body}
        self.socket.send_json({"channel": 1, "say": json.dumps(asked)})
        return asked["ask"]

    def ask(self, key, route, **body):
        number, answer = self.say(key, route, **body), self.hear(1)
        assert answer["answer"] == number
        return answer["status"], answer["body"]


@contextmanager
def page_of(browser):
    with browser.websocket_connect("/api/live") as socket:
        yield Page(socket)


@pytest.fixture
def pair(new_browser):
    """A class with one game, its id, and the browsers of the first to move and the second."""
    driver = ClassDriver(new_browser, 2)
    key = driver.round(**TWO_MOVES)["matches"][0]["id"]
    return driver, key, *(driver.pupils[number] for number in driver.seats(1))


def test_one_socket_tells_of_both_the_class_and_the_match(pair):
    driver, key, first, second = pair
    with page_of(second) as page:
        assert page.open(2, f"{driver.path}/me/live")["match"] == key
        match = page.watch(key)
        play(first, match, "1")
        assert page.hear(1) == read(second, match, "/screen", since=match["version"])
        ok(driver.do("PATCH", paused=True))
        assert page.hear(2)["paused"]


def test_a_move_is_answered_with_the_movers_screen_and_told_to_the_partner(pair):
    _driver, key, first, second = pair
    with page_of(first) as mover, page_of(second) as partner:
        match, _same = mover.watch(key), partner.watch(key)
        answer = mover.ask(key, "moves", move="1", version=0)
        assert answer == (200, read(first, match, "/screen", since=0))
        assert partner.hear(1)["moves"] == ["1"]
        # It was not told to the mover as well: the next thing that they hear is an answer.
        assert mover.ask(key, "tally") == (200, read(first, match, "/tally"))


@pytest.mark.parametrize(
    ("seat", "body"),
    [
        (1, {"move": "9", "version": 0}),
        (1, {"move": "1", "version": 5}),
        (1, {"move": "1"}),
        (1, {"move": 1, "version": 0}),
        (2, {"move": "1", "version": 0}),
    ],
)
def test_a_move_is_refused_just_as_its_request_is(pair, seat, body):
    key, browser = pair[1], pair[1 + seat]
    refusal = browser.post(f"/api/matches/{key}/moves", json=body)
    assert refusal.is_client_error
    with page_of(browser) as page:
        page.watch(key)
        assert page.ask(key, "moves", **body) == (refusal.status_code, refusal.json())


def test_a_move_sent_both_ways_is_played_once(client):
    match = create(client, "row-nim", FRIENDS)
    with page_of(client) as page:
        page.watch(match["id"])
        assert page.ask(match["id"], "moves", move="1", version=0)[0] == 200
    assert send(client, match, "1").status_code == 409
    assert read(client, match)["moves"] == ["1"]


def test_while_the_database_is_away_a_move_is_refused_and_the_socket_stays(client, monkeypatch):
    async def away():
        raise not_saved("away")

    key = create(client, "row-nim", FRIENDS)["id"]
    with page_of(client) as page:
        page.watch(key)
        with monkeypatch.context() as patch:
            patch.setattr(client.app.state.services.database.peers, "catch_up", away)
            status, refusal = page.ask(key, "moves", move="1", version=0)
            assert page.open(2, f"/api/matches/{key}/live") == ENDED
        assert (status, "could not be saved" in refusal["detail"]) == (507, True)
        assert page.ask(key, "moves", move="2", version=0)[1]["moves"] == ["2"]


def test_a_move_that_is_made_while_a_page_is_being_answered_is_told_after(pair, monkeypatch):
    _driver, key, first, second = pair
    store = first.app.state.services.store.matches
    endings = store.endings

    async def after_a_move(*arguments):
        await asyncio.to_thread(play, first, {"id": key, "version": 0}, "1")
        return await endings(*arguments)

    with page_of(second) as page:
        page.watch(key)
        monkeypatch.setattr(store, "endings", after_a_move)
        assert page.ask(key, "tally")[0] == 200
        assert page.hear(1)["moves"] == ["1"]


def test_the_next_game_of_a_class_needs_no_request(pair):
    driver, key, first, second = pair
    ok(driver.do("PATCH", hints=True))
    with page_of(first) as page:
        page.watch(key)
        end = page.ask(key, "moves", move="2", version=0)[1]
        assert end["offers"] == read(first, end, "/coach")
        again = page.ask(key, "rematch")[1]
        assert again["id"] == driver.me(1)["match"] != key
        screen = page.ask(again["id"], "screen")[1]
        assert screen == read(first, again, "/screen") | {"offers": read(first, again, "/coach")}
        play(second, again, "1")
        assert page.hear(1)["id"] == again["id"]


def test_a_child_who_has_left_a_device_cannot_move_on_its_open_socket(pair):
    driver, key, first, _second = pair
    with page_of(first) as page:
        page.watch(key)
        ok(driver.do("DELETE /me", first))
        page.say(key, "moves", move="1", version=read(first, {"id": key})["version"])
        while "answer" not in (answer := page.hear(1)):
            pass
        assert answer["status"] == 403


@pytest.mark.parametrize("most_kept", [500, brief_views.MOST_KEPT])
def test_a_brief_view_leaves_out_the_pictures_that_the_page_has(client, monkeypatch, most_kept):
    monkeypatch.setattr(brief_views, "MOST_KEPT", most_kept)
    view, listed, kept = create(client, "reversi", FRIENDS, options={"size": "6"}), [], []

    def whole(piece):
        listed.extend([piece] * isinstance(piece, str))
        return listed[piece] if isinstance(piece, int) else piece

    with page_of(client) as page:
        page.watch(key := view["id"], brief=True)
        for _move in range(8):
            move = {"move": view["legal_moves"][0], "version": view["version"]}
            (frame,) = (view := page.ask(key, "moves", **move)[1])["frames"]
            kept.append(frame["kept"])
            del listed[frame["kept"] :]
            svg = "".join(map(whole, frame["svg"]))
            players = [{**it, "token": whole(it["token"])} for it in frame["players"]]
            (plain,) = read(client, view, "/screen")["frames"]
            assert (svg, players) == (plain["svg"], plain["players"])
            assert not frame["kept"] or len(json.dumps(frame["svg"])) < len(svg) / 2
    assert (kept.count(0) > 1) == (most_kept == 500)


@pytest.mark.parametrize(
    "address", ["/api/live", "/api/nothing", "/api/games", "/api/matches/none/live", "{}/me/live"]
)
def test_a_channel_that_is_refused_ends_alone(pair, new_browser, address):
    driver, key, *_pupils = pair
    with page_of(new_browser()) as page:
        assert page.open(2, address.format(driver.path)) == ENDED
        assert page.watch(key) == {"id": key, "version": 0}


def test_a_socket_has_few_channels_and_closing_one_makes_room(client):
    address = f"/api/matches/{create(client, 'nim')['id']}/live"
    with page_of(client) as page:
        told = [page.open(number, address) for number in range(MOST_CHANNELS + 1)]
        assert told == [{"version": 0}] * MOST_CHANNELS + [ENDED]
        page.socket.send_json({"channel": 0})
        assert (page.hear(0), page.open(20, address)) == (ENDED, {"version": 0})


@pytest.mark.parametrize("text", ["hello", "[]", '{"channel": 1, "open": "/static/bug.svg"}'])
def test_nonsense_closes_the_socket(client, text):
    with page_of(client) as page:
        page.socket.send_text(text)
        with pytest.raises(WebSocketDisconnect):
            page.hear(1)


def test_a_number_too_long_to_repeat_is_refused_with_no_fault(client, caplog):
    key, huge = create(client, "nim")["id"], 10**30
    with page_of(client) as page:
        page.watch(key)
        assert page.ask(key, "screen", since=huge)[0] == 400
        asked = {"ask": huge, "match": key, "route": "tally", "body": {}}
        page.socket.send_json({"channel": 1, "say": json.dumps(asked)})
        assert page.hear(1) == ENDED
        with pytest.raises(WebSocketDisconnect):
            page.open(huge, f"/api/matches/{key}/live")
    assert not [record for record in caplog.records if record.exc_info]


def test_what_a_browser_asks_on_its_sockets_counts_against_its_limit(client, monkeypatch):
    limiter = RateLimiter(burst=30, rate=0.001)
    monkeypatch.setattr(client.app.state.services.requests, "_browsers", limiter)
    key = create(client, "nim", FRIENDS)["id"]
    with page_of(client) as page:
        page.watch(key)
        (browser,) = limiter._busy_until
        asked = 0
        while not limiter.wait(browser) and asked <= 30:
            page.ask(key, "screen")
            asked += 1
        assert 15 < asked < 30


def test_a_quiet_socket_has_one_heartbeat_for_all_its_channels(client, monkeypatch):
    monkeypatch.setattr(sockets, "HEARTBEAT_SECONDS", 0.01)
    with page_of(client) as page:
        page.watch(create(client, "nim")["id"])
        assert [page.socket.receive_json() for _beat in range(3)] == [None] * 3
