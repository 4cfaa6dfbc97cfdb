"""What a program gains by a new cookie for each request, and what a lesson beside it keeps."""

import asyncio
import json
from contextlib import ExitStack
from unittest.mock import patch

import httpx
import pytest
from starlette.websockets import WebSocketDisconnect

from tests.classroom.driver import ok
from tests.limits.conftest import URL
from tests.web.test_slow_requests import ASYNC, BATCH
from waterbug.classroom import roster
from waterbug.tiles.starts import pattern_from
from waterbug.web import crowd, job_limits, metering, request_limits, slow_requests

PROBE = "/api/static-path"


def test_200_children_behind_one_address_join_together_though_some_mistype(one_server):
    _teacher, path, _pupils = one_server.new_class()
    running = one_server.running[0]
    school = httpx.ASGITransport(running.app, client=(one_server.new_address(), 1))

    async def arrive(child):
        async with httpx.AsyncClient(transport=school, base_url=URL) as browser:
            for _mistake in range(2 * (child % 4 == 0)):
                assert (await browser.get("/api/classes/AAAAAA/roll")).status_code == 404
            return ok(await browser.post(f"{path}/join"))["number"]

    async def together():
        return await asyncio.gather(*map(arrive, range(200)))

    assert sorted(running.portal.call(together)) == [*range(1, 201)]


@pytest.mark.parametrize("limit", ["FROM_AN_ADDRESS", "FROM_ALL_ADDRESSES"])
def test_a_flood_is_refused_while_the_lesson_at_its_address_carries_on(afresh, monkeypatch, limit):
    monkeypatch.setattr(request_limits, limit, (5, 0.001))
    teacher, path, (pupil,) = afresh.new_class(children=1)
    statuses = [afresh.browser(teacher.address).get(PROBE).status_code for _try in range(4)]
    assert statuses == [200, 200, 200, 429]
    ok(pupil.get(f"{path}/me"))
    ok(teacher.get(path))
    assert afresh.browser().get(PROBE).is_success is (limit == "FROM_AN_ADDRESS")


def test_a_place_in_a_lesson_is_no_way_round_its_addresss_limit(afresh, monkeypatch):
    monkeypatch.setattr(request_limits, "FROM_AN_ADDRESS", (3, 0.001))
    monkeypatch.setattr(request_limits, "FROM_A_PLACE", (2, 0.001))
    _teacher, _path, (pupil,) = afresh.new_class(children=1)
    assert [pupil.get(PROBE).status_code for _try in range(4)] == [200, 200, 200, 429]


def test_an_address_has_only_so_many_sockets_beside_those_of_its_pupils(afresh, monkeypatch):
    monkeypatch.setattr(crowd, "SOCKETS_OF_AN_ADDRESS", 2)
    teacher, _path, (pupil,) = afresh.new_class(children=1)
    with ExitStack() as held:

        def connect(browser):
            held.enter_context(browser.client().websocket_connect("/api/live"))

        for browser in [pupil, afresh.browser(teacher.address), afresh.browser(teacher.address)]:
            connect(browser)
        for browser in [pupil, pupil, pupil, teacher, afresh.browser()]:
            connect(browser)
        for browser in (afresh.browser(teacher.address), pupil):
            with pytest.raises(WebSocketDisconnect):
                connect(browser)
    with afresh.browser(teacher.address).client().websocket_connect("/api/live"):
        assert afresh.services[0].crowd.sockets == 1


DESIGN = pattern_from("41").to_json()
SAVES = {
    "match": ("POST", "/api/matches", {"game": "nim"}),
    "design": ("POST", "/api/tiles/designs", DESIGN),
    "progress": ("PATCH", "/api/progress", {"topic": "sheet", "changes": {"a": "x" * 500}}),
}


def save(browser, kind):
    method, path, body = SAVES[kind]
    return browser.request(method, path, 0, json=body)


@pytest.mark.parametrize("kind", SAVES)
def test_an_address_stores_only_so_much_a_day_beside_its_pupils_work(host, monkeypatch, kind):
    teacher, _path, (pupil,) = host.new_class(children=1)
    monkeypatch.setattr(metering, "MEGABYTES_A_DAY", 1e-4)
    statuses = [save(host.browser(teacher.address), kind).status_code for _try in range(2)]
    assert (statuses[0] < 300, statuses[1]) == (True, 429)
    ok(save(host.browser(), kind))
    ok(save(pupil, kind))
    assert save(pupil, kind).status_code == 429


def test_a_design_saved_again_counts_only_if_it_is_stored_as_a_copy(one_server, monkeypatch):
    monkeypatch.setattr(metering, "MEGABYTES_A_DAY", 3.5e-6 * len(json.dumps(DESIGN)))
    designer = one_server.browser()
    saved = ok(save(designer, "design"))

    def save_over(revision):
        path = f"/api/tiles/designs/{saved['id']}?revision={revision}"
        return designer.request("PUT", path, json=DESIGN | {"name": f"Pond {next(names)}"})

    names = iter(range(10, 99))
    for revision in range(1, 9):
        assert ok(save_over(revision))["id"] == saved["id"]
    assert [save_over(1).status_code for _stale in range(6)][-1] == 429


def test_an_address_or_a_key_takes_only_its_part_of_the_queue(one_server, busy, monkeypatch):
    monkeypatch.setattr(slow_requests, "REPLY_SECONDS", 0.02)
    monkeypatch.setattr(job_limits, "MOST_OF_AN_ADDRESS", 1)
    monkeypatch.setattr(job_limits, "MOST_OF_A_KEY", 1)
    _label, key = one_server.new_key()
    teachers = [one_server.new_class(key)[0] for _class in range(2)]
    strangers = [one_server.browser(teachers[0].address) for _cookie in range(3)]
    askers = zip([*strangers, one_server.browser(), *teachers], (1, 1, 2, 3, 4, 5), strict=True)
    statuses = [
        who.request(
            "POST", "/api/experiments", json=BATCH | {"seed": seed}, headers=ASYNC
        ).status_code
        for who, seed in askers
    ]
    assert statuses == [202, 202, 429, 202, 202, 429]


def test_a_full_class_gives_out_again_only_the_numbers_of_those_who_left_no_work(host):
    teacher, path, pupils = host.new_class(children=4)
    ok(save(pupils[3], "progress"))
    ok(teacher.request("DELETE", f"{path}/pupils/2"))
    ok(teacher.request("DELETE", f"{path}/pupils/4"))
    with patch.object(roster, "MOST_PUPILS", 4):
        assert ok(host.browser().post(f"{path}/join"))["number"] == 2
        assert "class is full" in host.browser().post(f"{path}/join").text
    assert ok(host.browser().post(f"{path}/join"))["number"] == 5


def test_made_up_pupils_that_fall_silent_do_not_keep_a_class_full(one_server, monkeypatch):
    monkeypatch.setattr(roster, "MOST_PUPILS", 3)
    teacher, path, pupils = one_server.new_class(children=3)
    ok(teacher.post(f"{path}/rounds", game="nim"))
    classroom = one_server.services[0].classes.in_session()[-1]
    silent = classroom.state.pupils[2].player
    monkeypatch.setattr(classroom.presence, "lately", lambda player: player != silent)
    assert "class is full" in one_server.browser().post(f"{path}/join").text
    monkeypatch.setattr(roster, "LATELY_SECONDS", 0)
    child = one_server.browser()
    assert ok(child.post(f"{path}/join"))["number"] == 2
    assert ok(child.get(f"{path}/me"))["match"]
    assert [it.get(f"{path}/me").status_code for it in pupils] == [200, 403, 200]
