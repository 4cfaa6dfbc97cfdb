"""A request that has to wait: its progress, its answer, and what becomes of it if its page goes."""

import asyncio
from time import monotonic

import pytest

from tests.commands import eventually
from waterbug.tiles.starts import pattern_from
from waterbug.web import slow_requests, tickets

ASYNC = {"Prefer": "respond-async"}
BATCH = {
    "game": "pig",
    "one": {"plan": "hold-at", "number": 20},
    "two": {"plan": "hold-at", "number": 25},
    "games": 10,
    "seed": 1,
}
# With three players nothing is solved, so the coach has to estimate.
UNSOLVED = {"game": "pig", "options": {"players": 3, "dice": "d6", "goal": 10}}


@pytest.fixture(autouse=True)
def _prompt_replies(monkeypatch):
    monkeypatch.setattr(slow_requests, "REPLY_SECONDS", 0.02)


def follow(client, response, until=lambda progress: False):
    deadline = monotonic() + 60
    while response.status_code == 202 and not until(response.json()):
        assert monotonic() < deadline, response.text
        response = client.get(response.json()["ticket"])
    return response


def in_line(client, method, path, body=None, **headers):
    """The progress of a request, once it is behind the two jobs that `busy` has queued."""
    response = client.request(method, path, json=body, headers=ASYNC | headers)
    response = follow(client, response, lambda progress: progress["place"] == 3)
    assert response.status_code == 202, response.text
    return response


def new_match(client, **body):
    return f"/api/matches/{client.post('/api/matches', json=body).json()['id']}"


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/api/experiments", BATCH),
        ("POST", "/api/study/hint", UNSOLVED),
        ("POST", "/api/puzzles", {"game": "row-nim", "seed": 987}),
        ("POST", "/api/patterns/answers", {"game": "row-nim", "options": {"counters": 17}}),
        ("POST", "/api/tiles/export/svg", pattern_from("41").to_json()),
    ],
)
def test_slow_work_gives_its_place_and_then_what_a_plain_client_gets(
    client, busy, method, path, body
):
    waiting = in_line(client, method, path, body)
    assert waiting.json()["text"] == "You are number 3 in line."
    busy.finish()
    answer, plain = follow(client, waiting), client.request(method, path, json=body)
    assert (answer.status_code, answer.content) == (200, plain.content)
    again = client.get(waiting.json()["ticket"])  # As when the answer is lost on its way.
    assert (again.content, again.headers) == (answer.content, answer.headers)


def test_a_refusal_comes_through_a_ticket(client, busy):
    waiting = in_line(client, "POST", "/api/experiments", BATCH | {"one": {"plan": "nap"}})
    busy.finish()
    refusal = follow(client, waiting)
    assert (refusal.status_code, "no plan called" in refusal.json()["detail"]) == (400, True)


def test_a_bot_a_small_hint_and_a_small_review_do_not_wait_for_slow_work(new_browser, busy):
    in_line(new_browser(), "POST", "/api/experiments", BATCH)
    child = new_browser()
    match = new_match(child, game="row-nim", players=["bot:5", "human"])
    eventually(lambda: child.get(match).json()["moves"])
    assert child.post(f"{match}/hint").json()["steps"]
    assert child.get(f"{new_match(child, game='row-nim', record='1 1')}/review").json()["mistakes"]


def test_a_review_is_remembered_for_everybody_who_looks(new_browser, request):
    player, onlooker = new_browser(), new_browser()
    path = f"{new_match(player, **UNSOLVED, record='roll r:2 hold', players=['human'] * 3)}/review"
    first = player.get(path).json()
    request.getfixturevalue("busy")
    again = follow(onlooker, onlooker.get(path, headers=ASYNC), lambda it: it["place"] == 3)
    assert again.json()["points"] == first["points"]


def test_a_set_of_puzzles_is_made_once_for_a_whole_class(new_browser, request):
    asked = {"game": "row-nim", "seed": 321}
    first = new_browser().post("/api/puzzles", json=asked).json()
    request.getfixturevalue("busy")
    assert new_browser().post("/api/puzzles", json=asked, headers=ASYNC).json() == first


def test_an_outline_needs_no_slow_work_and_claims_nothing_exact(client, busy):
    path = new_match(client, game="reversi", record="f5 d6 c3")
    in_line(client, "GET", f"{path}/review")
    points = client.get(f"{path}/review/outline").json()["points"]
    assert [(0 < it["share"] < 1, it["exact"]) for it in points] == [(True, False)] * 4


def test_only_its_own_page_can_follow_a_ticket_or_give_it_up(new_browser, busy):
    child, other = new_browser(), new_browser()
    ticket = in_line(child, "POST", "/api/experiments", BATCH).json()["ticket"]
    other.delete(ticket)
    assert (other.get(ticket).status_code, child.get(ticket).status_code) == (410, 202)
    child.delete(ticket)
    eventually(lambda: not busy.waiting)
    assert child.get(ticket).status_code == 410


def test_work_is_dropped_when_its_page_stops_asking(client, busy, monkeypatch):
    ticket = in_line(client, "POST", "/api/experiments", BATCH).json()["ticket"]
    monkeypatch.setattr(tickets, "LAPSE_SECONDS", 0)
    client.get(ticket)
    eventually(lambda: not busy.waiting)


def test_work_is_dropped_when_a_plain_client_hangs_up(running_app, busy):
    scope = {"type": "http", "method": "GET", "path": "/lessons/span.pdf", "query_string": b""}
    scope |= {"scheme": "http", "headers": [(b"host", b"localhost")]}
    sent, waited = [], []

    async def hang_up():
        waited.append(busy.waiting)
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    running_app.portal.call(lambda: asyncio.wait_for(running_app.app(scope, hang_up, send), 30))
    assert (waited, busy.waiting, sent[0]["status"]) == ([1], 0, 400)


def test_values_are_revealed_to_a_class_though_the_teacher_leaves_the_page(client, busy):
    path = f"/api/classes/{client.post('/api/classes', json={'name': 'Slow'}).json()['code']}"
    client.post(f"{path}/poll", json={"game": "row-nim"}).raise_for_status()
    waiting = client.post(f"{path}/poll/reveal", json={"stage": "values"}, headers=ASYNC)
    client.delete(waiting.json()["ticket"])
    busy.finish()
    eventually(lambda: client.get(f"{path}/poll").json()["stage"] == "values")


def test_a_pupil_goes_ahead_of_a_crowd_that_is_not_their_class(new_browser, busy):
    teacher, pupil = new_browser(), new_browser()
    code = teacher.post("/api/classes", json={"name": "Turns"}).json()["code"]
    pupil.post(f"/api/classes/{code}/join", json={}).raise_for_status()
    in_line(new_browser(), "POST", "/api/experiments", BATCH)
    asked = pupil.post("/api/puzzles", json={"game": "span", "seed": 654}, headers=ASYNC)
    assert asked.json()["place"] == 2
    asked = teacher.post("/api/experiments", json=BATCH | {"seed": 2}, headers=ASYNC)
    assert asked.json()["place"] == 4
