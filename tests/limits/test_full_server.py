"""Past its limit a server refuses newcomers, and those in a lesson carry on."""

import pytest

from tests.classroom.driver import TWO_MOVES, ok
from tests.commands import run_waterbug
from waterbug.web import crowd
from waterbug.web.hosting import MOST_CHILDREN


@pytest.fixture
def full(afresh, monkeypatch):
    """The teacher, path and pupils of the lesson that fills it."""
    monkeypatch.setattr(afresh.services[0].hosting, "most_children", 2)
    return lambda: afresh.new_class(children=2)


def test_a_newcomer_is_told_to_come_back(afresh, full):
    resting, closed, _pupils = afresh.new_class()
    ok(resting.request("PATCH", closed, json={"open": False}))
    teacher, path, _pupils = full()
    newcomer = afresh.browser(teacher.address)
    page = newcomer.get("/")
    for answer in (
        page,
        newcomer.post(f"{path}/join"),
        newcomer.post("/api/matches", game="nim"),
        newcomer.post("/api/classes", key=afresh.new_key()[1]),
        resting.request("PATCH", closed, json={"open": True}),
    ):
        assert (answer.status_code, int(answer.headers["retry-after"]) > 0) == (503, True)
        assert "Waterbug is full just now" in (
            answer.text if answer is page else answer.json()["detail"]
        )
    assert page.headers["refresh"] == page.headers["retry-after"]
    style = page.text.partition('stylesheet" href="')[2].partition('"')[0]
    assert newcomer.get(style).status_code == 200


def test_those_in_a_lesson_carry_on_even_on_another_device(afresh, full):
    teacher, path, pupils = full()
    ok(teacher.post(f"{path}/rounds", **TWO_MOVES))
    match = ok(pupils[0].get(f"{path}/me"))["match"]
    for _reconnection in range(2):
        with pupils[0].client().websocket_connect(f"{path}/me/live") as socket:
            assert socket.receive_json()["match"] == match
    assert [
        it.get(page).status_code for it in (teacher, pupils[0]) for page in ("/", f"/match/{match}")
    ] == [200] * 4

    spare, tablet = afresh.browser(), afresh.browser()
    assert spare.get("/join").status_code == tablet.get("/teach").status_code == 200
    ok(spare.post(f"{path}/join", number=2))
    ok(tablet.post(f"{path}/teachers", secret=ok(teacher.post(f"{path}/links"))["link"][-32:]))
    ok(tablet.post(f"{path}/pupils/2/approval", approved=True))
    assert spare.get(f"/match/{match}").status_code == 200


def test_there_is_room_again_once_children_have_gone(afresh, full, monkeypatch):
    monkeypatch.setattr(crowd, "LATELY_SECONDS", 0)
    _teacher, path, (one, two) = full()
    with one.client().websocket_connect("/api/live"):
        with two.client().websocket_connect("/api/live"):
            assert afresh.browser().post(f"{path}/join").status_code == 503
        with afresh.browser().client().websocket_connect("/api/live"):
            ok(afresh.browser().post(f"{path}/join"))


def test_the_help_gives_the_true_limit():
    assert str(MOST_CHILDREN) in run_waterbug("serve", "--help").stdout
