import asyncio
import importlib
import pkgutil
import re
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from tests.classroom.driver import ClassDriver, ok
from tests.match_routes import create, send
from waterbug.play import service
from waterbug.store.sqlite import SqliteDatabase
from waterbug.web import body_limits, crowd, routes, throttle
from waterbug.web.app import create_app
from waterbug.web.hosting import Hosting

TEACHER, PUPIL, BOTH = {"teacher"}, {"pupil"}, {"teacher", "pupil"}
ANYONE = {"teacher", "pupil", "stranger", "other teacher", "other pupil"}
# Who may use each route. One that is not listed is for the teacher alone.
OPEN_TO = {
    "POST /join": ANYONE,
    "GET /roll": ANYONE,
    "DELETE /me": ANYONE,
    "POST /teachers": ANYONE,
    "POST /device-test": ANYONE,
    "SOCKET /device-test/live": ANYONE,
    "GET /j/{code}": ANYONE,
    "GET /j/{code}/test": ANYONE,
    "GET /class/{code}": ANYONE,  # Others are sent to the page for joining.
    "GET /class/{code}/poll": PUPIL,
    "GET /class/{code}/tournament": PUPIL,
    "GET /class/{code}/gallery": PUPIL,
    "GET /me": PUPIL,
    "SOCKET /me/live": PUPIL,
    "POST /me/back": PUPIL,
    "DELETE /me/ask": PUPIL,
    "DELETE /me/notice": PUPIL,
    "PUT /me/neighbour": PUPIL,
    "GET /poll/screen": PUPIL,
    "POST /poll/moves": PUPIL,
    "GET /class/{code}/team": PUPIL,
    "GET /team/screen": PUPIL,
    "GET /poll/rules": PUPIL,
    "GET /team/rules": PUPIL,
    "POST /team/moves": PUPIL,
    "PUT /me/challenge": PUPIL,
    "PUT /me/stop": PUPIL,
    "GET /me/picture": PUPIL,
    "PUT /me/answers": PUPIL,
    "POST /me/positions": PUPIL,
    "POST /gallery": PUPIL,
    "GET /gallery": BOTH,
    "GET /gallery/{key}.png": BOTH,
    "DELETE /gallery/{key}": BOTH,
    "GET /class/{code}/games": PUPIL,
    "GET /games": BOTH,
    "SOCKET /games/live": PUPIL,
    "POST /games": BOTH,
    "DELETE /games/{key}": BOTH,
}
ROUTES = [
    f"{method} {route.path.removeprefix('/api/classes/{code}')}"
    for found in pkgutil.iter_modules(routes.__path__)
    for route in importlib.import_module(f"{routes.__name__}.{found.name}").router.routes
    for method in getattr(route, "methods", ["SOCKET"])
    if re.match(r"/(api/classes|teach|j|class)/\{code}", route.path)
]


def admitted(browser, method, address):
    if method != "SOCKET":
        status = browser.request(method, address).status_code
        assert status < 500
        return status != 403
    try:
        with browser.websocket_connect(address) as socket:
            return socket.receive_json() is not None
    except WebSocketDisconnect:
        return False


@pytest.mark.spread(5)
@pytest.mark.parametrize("route", ROUTES)
def test_each_route_as_each_role(new_browser, route):
    driver, other = ClassDriver(new_browser, 1), ClassDriver(new_browser, 1)
    method, path = route.split(" ")
    prefix = "" if re.match("/(teach|j|class)/", path) else driver.path
    fields = {"number": 1, "key": "0", "chart_id": "0", "tab": "projector", "name": "lesson"}
    fields["link"] = "0"
    address = prefix + path.format(code=driver.code, kind="explore", result_id="0", **fields)
    roles = {
        "stranger": new_browser(),
        "other teacher": other.teacher,
        "other pupil": other.pupils[1],
        "pupil": driver.pupils[1],
        "teacher": driver.teacher,
    }
    got_in = {role for role, browser in roles.items() if admitted(browser, method, address)}
    assert got_in == OPEN_TO.get(route, TEACHER)


def test_the_table_of_roles_names_real_routes():
    assert OPEN_TO.keys() < set(ROUTES)


@pytest.mark.parametrize("name", ["lesson", "results", "gallery", "settings", "projector"])
def test_no_view_of_the_teachers_is_a_pupils(new_browser, name):
    driver = ClassDriver(new_browser, 1)
    assert driver.do(f"GET /views/{name}", driver.pupils[1]).status_code == 403
    assert driver.get(f"/views/{name}")["parts"]


def test_nobody_moves_for_another_seat(new_browser):
    driver = ClassDriver(new_browser, 4)
    driver.round("nim", groups=[[1, 2], [3, 4]])
    match = driver.match(1)
    for browser in (driver.pupils[2], driver.pupils[3], driver.teacher, new_browser()):
        assert send(browser, match, "1:1").status_code == 403
    assert driver.match(1) == match


def test_an_open_socket_is_closed_when_its_pupil_is_removed(new_browser):
    driver = ClassDriver(new_browser, 1)
    with driver.pupils[1].websocket_connect(f"{driver.path}/me/live") as socket:
        assert socket.receive_json()["number"] == 1
        ok(driver.do("DELETE /pupils/1"))
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((name, 200) for name in ("laptop:8642", "Laptop.local", "10.0.0.5:8642", "[::1]:80")),
        *((name, 403) for name in ("evil.example", "local.evil.example", "a@laptop", "", "[")),
    ],
)
def test_only_local_names_are_answered(client, host, status):
    assert client.get("/api/games", headers={"host": host}).status_code == status


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://evil.example"},
        {"origin": "null"},
        {"origin": "http://testserver:81"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_another_site_cannot_act_through_a_teachers_browser(new_browser, headers):
    driver = ClassDriver(new_browser)
    assert driver.teacher.delete(driver.path, headers=headers).status_code == 403
    with pytest.raises(WebSocketDisconnect):
        driver.teacher.websocket_connect(
            f"{driver.path}/views/lesson/live", headers=headers
        ).__enter__()
    assert driver.get()["code"] == driver.code


def test_a_class_is_made_at_the_computer_and_not_through_a_proxy_on_it(new_browser):
    assert new_browser("10.0.0.9").post("/api/classes", json={}).status_code == 403
    forwarded = {"x-forwarded-for": "127.0.0.1"}
    assert new_browser().post("/api/classes", json={}, headers=forwarded).status_code == 403


def test_behind_a_proxy_the_key_is_always_needed(tmp_path):
    url = "https://games.school.example"
    app = create_app(SqliteDatabase(tmp_path), hosting=Hosting(url, "a-long-secret-key"))
    with TestClient(app, url, client=("127.0.0.1", 1), headers={"origin": url}) as client:
        assert "Secure" in client.get("/teach").headers["set-cookie"]
        for key in ("", "a-long-secret-kez", "é"):
            assert client.post("/api/classes", json={"key": key}).status_code == 403
        made = ok(client.post("/api/classes", json={"key": "a-long-secret-key"}))
        assert made["link"] == f"{url}/j/{made['code']}"
        plain = {"origin": url.replace("https", "http")}
        assert client.delete(f"/api/classes/{made['code']}", headers=plain).status_code == 403


def test_a_browser_that_guesses_is_refused_even_the_right_code(new_browser):
    driver, guesser = ClassDriver(new_browser), new_browser("10.2.2.2")
    statuses = [guesser.post(f"/api/classes/AAAA{n}/join").status_code for n in range(11)]
    assert statuses == [404] * 10 + [429]
    refused = driver.do("POST /join", guesser)
    assert refused.status_code == 429
    assert "10 a minute" in refused.json()["detail"]
    assert ok(driver.do("POST /join", new_browser("10.2.2.2")))["number"] == 1


def test_a_flood_from_one_browser_is_refused_and_another_is_served(new_browser, monkeypatch):
    greedy, other = new_browser(), new_browser()
    for browser in (greedy, other):
        browser.get("/api/games")
    limits = greedy.app.state.services.requests
    monkeypatch.setattr(limits, "_browsers", throttle.RateLimiter(burst=3, rate=0.01))
    assert [greedy.get("/api/games").status_code for _try in range(4)] == [200, 200, 200, 429]
    assert "100 a second" in greedy.get("/api/games").json()["detail"]
    assert other.get("/api/games").status_code == 200


def test_a_body_that_stops_arriving_is_refused_at_a_stated_time(monkeypatch):
    monkeypatch.setattr(body_limits, "BODY_SECONDS", 0)

    async def read():
        await body_limits.with_body_limits(asyncio.Event().wait, "/api/matches")()

    with pytest.raises(body_limits.HTTPException, match=r"408.*limit is 0 seconds"):
        asyncio.run(read())


def test_a_browser_has_only_so_many_sockets_and_matches(client, monkeypatch):
    address = f"/api/matches/{create(client, 'nim')['id']}/live"
    monkeypatch.setattr(crowd, "SOCKETS_EACH", 2)
    with ExitStack() as held:
        for _socket in range(2):
            held.enter_context(client.websocket_connect(address))
        assert not admitted(client, "SOCKET", address)
    assert admitted(client, "SOCKET", address)
    monkeypatch.setattr(service, "MOST_MATCHES_A_DAY", 1)
    assert client.post("/api/matches", json={"game": "nim"}).status_code == 429
