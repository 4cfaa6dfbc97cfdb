"""A page plays over its one socket, and loses no move when that fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import BLANK, fetch_json, make_move, settle, start, state

pytestmark = pytest.mark.server_only("WebSockets")

_SHAPES = (
    """(holder) => [...holder.querySelectorAll("svg :not(g)")].map((it) => it.outerHTML).sort()"""
)


class Wire:
    """Stands between a page's sockets and the server. It can lose the next move, or its answer."""

    def __init__(self, page):
        self.page, self.sockets, self.said, self.told = page, [], [], []
        self.lose, self.hang_up = "", True
        page.route_web_socket("**/api/live", self._connect)

    def _connect(self, socket):
        server = socket.connect_to_server()
        self.sockets.append(socket)

        def pass_on(text, kept, onward, lost):
            kept.append(text)
            if not lost:
                onward.send(text)
            elif self.hang_up:
                self.lose = ""
                socket.close()

        def up(text):
            pass_on(text, self.said, server, self.lose == "move" and "moves" in text)

        def down(text):
            pass_on(text, self.told, socket, self.lose == "answer" and '"moves":["' in text)

        socket.on_message(up)
        server.on_message(down)

    def until_told(self, word):
        """Wait for the server to say a word, and then forget what it has said."""
        for _look in range(3000):
            if any(word in text for text in self.told):
                return self.told.clear()
            self.page.wait_for_timeout(20)
        raise AssertionError(f"No {word} in {self.told}")


def test_a_pupils_game_and_its_rematch_take_one_socket_and_no_request(new_page):
    teacher, child = new_page(), new_page()
    teacher.goto(BLANK)
    path = f"/api/classes/{fetch_json(teacher, '/api/classes', {})['code']}"
    pupils = {it.request.post(f"{path}/join").json()["number"]: it for it in (child, new_page())}
    game = {"game": "row-nim", "options": {"counters": "2"}}
    (match,) = fetch_json(teacher, f"{path}/rounds", game)["matches"]
    child = pupils[match["pupils"][0]]
    wire, asked = Wire(child), []
    child.goto(f"/match/{match['id']}")
    wire.until_told('"id"')
    child.wait_for_load_state("networkidle")
    child.on("request", lambda request: "/api/" in request.url and asked.append(request.url))

    make_move(child, "2")
    expect(child.locator("#tally .total")).not_to_have_count(0)
    child.locator("#again").click()
    expect(child.locator("#game")).not_to_contain_class("over")
    settle(child)

    said = [json.loads(text) for text in wire.said]
    routes = [json.loads(it["say"])["route"] for it in said if "say" in it]
    assert routes[-4:] == ["moves", "tally", "rematch", "screen"]
    assert len(wire.sockets) == 1
    # `make_move` itself reads the match, to find what to tap.
    assert {url.rpartition("/")[2] for url in asked} <= {match["id"]}


def test_a_board_made_of_changes_is_the_board_that_a_new_page_shows(new_page):
    page = new_page(reduced_motion="reduce")
    wire = Wire(page)
    start(page, "span")
    wire.until_told('"id"')
    for move in ("a1", "b2", "c3"):
        make_move(page, move)
    (frame,) = json.loads(wire.told[-1])[1]["body"]["frames"]
    assert {type(piece) for piece in frame["svg"]} == {int, str}
    patched = [page.locator(part).evaluate(_SHAPES) for part in ("#drawing", "#players")]
    page.reload()
    settle(page)
    assert [page.locator(part).evaluate(_SHAPES) for part in ("#drawing", "#players")] == patched


@pytest.mark.parametrize(("lost", "hang_up"), [("move", True), ("answer", True), ("answer", False)])
def test_a_move_is_played_once_whatever_the_socket_loses(new_page, lost, hang_up):
    page = new_page()
    wire = Wire(page)
    start(page, "span")
    wire.until_told('"id"')
    wire.lose, wire.hang_up = lost, hang_up
    make_move(page, "a1")
    assert any("moves" in text for text in wire.said)
    assert state(page)["moves"] == ["a1"]
    assert "a1" in page.inner_text("#said")
    assert page.text_content("#refusal") == ""
    page.problems[:] = [line for line in page.problems if "409" not in line]


def test_a_page_waits_out_a_proxy_with_no_server_and_then_opens_a_new_socket(new_page):
    page = new_page()
    wire = Wire(page)
    start(page, "span")
    wire.until_told('"id"')
    page.route("**/api/**", lambda route: route.fulfill(status=503, body="No upstreams"))
    wire.sockets[0].close(code=1012)
    expect(page.locator("#connection")).to_contain_text("Lost the connection")
    page.unroute_all(behavior="wait")
    wire.until_told('"id"')
    expect(page.locator("#connection")).to_be_empty()
    make_move(page, "a1")
    assert (len(wire.sockets), "moves" in wire.said[-1]) == (2, True)
    page.problems[:] = [line for line in page.problems if "503" not in line]
