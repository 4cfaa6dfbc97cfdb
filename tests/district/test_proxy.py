"""The Caddyfile, in front of stand-ins for servers that can be made to misbehave."""

import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from tests.commands import eventually
from tests.district.servers import browser, caddy
from tests.postgres import free_port


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.probes += self.path == "/readyz"
        self.answer(503 if self.path == "/readyz" and not self.server.ready else 200)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.posts.append((body, self.headers))
        if body != b"crash":
            self.answer(int(body))

    def answer(self, status):
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_line):
        pass


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.ready, self.probes, self.posts = True, 0, []
        threading.Thread(target=self.serve_forever, args=[0.01]).start()

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture
def district(tmp_path):
    with ExitStack() as held:
        url, servers = f"http://127.0.0.1:{free_port()}", [StandIn(), StandIn()]
        for server in servers:
            held.callback(server.stop)
        log = held.enter_context(caddy(url, servers, tmp_path))
        yield SimpleNamespace(servers=servers, log=log, child=held.enter_context(browser(url)))


def fail_readiness(*servers):
    for server in servers:
        server.ready, server.probes = False, 0
    eventually(lambda: all(server.probes > 1 for server in servers))


def post(district, body, **settings):
    """The statuses of four requests. A body is the status to answer with, or "crash"."""
    path = "/api/classes/K7QXM/join?name=Otter"
    return {district.child.post(path, content=body, **settings).status_code for _ in range(4)}


def counts(district):
    return [len(server.posts) for server in district.servers]


def test_one_browser_goes_to_every_server_and_cannot_say_who_it_is(district):
    forged = {"x-forwarded-for": "192.0.2.1", "x-forwarded-proto": "https"}
    assert post(district, "200", headers=forged) == {200}
    assert counts(district) == [2, 2]
    _body, headers = district.servers[0].posts[0]
    assert (headers["x-forwarded-for"], headers["x-forwarded-proto"]) == ("127.0.0.1", "http")


def test_a_change_that_reached_a_server_is_not_sent_again_or_logged(district):
    assert post(district, "crash", headers={"cookie": "waterbug=Otter"}) == {502}
    assert post(district, "503") == {503}
    assert counts(district) == [4, 4]
    for private in ("K7QXM", "Otter", "remote_"):
        assert private not in district.log.read_text()


def test_a_change_for_a_server_that_has_just_died_goes_whole_to_the_other(district):
    district.servers[0].stop()
    assert post(district, "200") == {200}
    assert [body for body, _headers in district.servers[1].posts] == [b"200"] * 4
    district.servers[1].stop()
    assert post(district, "200") == {502}


def test_a_server_that_is_not_ready_is_passed_over_unless_none_is(district):
    fail_readiness(district.servers[0])
    assert post(district, "200") == {200}
    assert counts(district) == [0, 4]
    fail_readiness(district.servers[1])
    assert post(district, "507") == {507}
    assert counts(district) == [2, 6]
    assert district.child.get("/").status_code == 200
    assert district.servers[0].url.removeprefix("http://") in district.log.read_text()
