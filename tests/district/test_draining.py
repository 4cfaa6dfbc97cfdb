"""The probes, and what SIGTERM does, in a server that runs on a thread."""

import asyncio
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from fastapi import FastAPI, WebSocket
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.commands import eventually
from tests.district.servers import browser, status_of
from waterbug.store.peers import Peers
from waterbug.web import stopping
from waterbug.web.health import Probes
from waterbug.web.http_server import new_server
from waterbug.web.listening import listen


@pytest.fixture
def running(monkeypatch):
    """It drains for 3 s by the clock in `now`. A request for /slow lasts until `finish` is set."""
    app = FastAPI()
    it = SimpleNamespace(now=0, looks=[], peers=Peers())
    it.begun, it.finish = threading.Event(), threading.Event()
    monkeypatch.setattr(stopping, "monotonic", lambda: it.looks.append(now := it.now) or now)

    @app.post("/slow")
    async def slow():
        it.begun.set()
        return await asyncio.to_thread(it.finish.wait)

    @app.websocket("/socket")
    async def socket(page: WebSocket):
        await page.accept()
        await page.receive()

    it.server = new_server(Probes(app, it, lambda: it.server.draining))
    it.server.drain_seconds = 3
    with listen("127.0.0.1", 0) as listener:
        it.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        it.thread = threading.Thread(target=it.server.run, args=[[listener]])
        it.thread.start()
        eventually(lambda: it.server.started)
        yield it
        it.finish.set()
        it.server.should_exit = True
        it.thread.join()


def probes(running):
    with browser(running.url, headers={"host": "any.example"}) as client:
        answers = client.get("/healthz"), client.get("/readyz")
    return [(answer.status_code, answer.text.strip()) for answer in answers]


def pass_time(running, seconds):
    """Move the clock on, between two of the server's looks at it."""
    for step in (seconds, 0):
        running.looks.clear()
        eventually(lambda: running.now in running.looks)
        running.now += step


def test_without_its_database_a_server_is_alive_but_not_ready(running):
    assert probes(running) == [(200, "ok"), (200, "ok")]
    running.peers.connected = False
    assert probes(running) == [(200, "ok"), (503, "no database")]


def test_a_drain_fails_readiness_then_closes_sockets_and_finishes_requests(running):
    with (
        connect(f"{running.url.replace('http', 'ws')}/socket") as page,
        browser(running.url) as client,
        ThreadPoolExecutor(1) as other,
    ):
        running.server.handle_exit(signal.SIGTERM, None)
        pass_time(running, 2.9)
        assert probes(running) == [(200, "ok"), (503, "draining")]
        assert page.ping().wait(120)
        answer = other.submit(client.post, "/slow")
        assert running.begun.wait(120)
        running.now = 3
        with pytest.raises(ConnectionClosed, match="1012"):
            page.recv(120)
        assert status_of(f"{running.url}/healthz") is None
        running.finish.set()
        assert answer.result().json() is True
    eventually(lambda: not running.thread.is_alive())


def test_a_drain_waits_for_slow_jobs_but_not_for_ever(running):
    running.server.busy = lambda: True
    running.server.handle_exit(signal.SIGTERM, None)
    pass_time(running, 12.9)
    assert probes(running)[0] == (200, "ok")
    running.now = 13
    eventually(lambda: not running.thread.is_alive())


@pytest.mark.parametrize("names", ["SIGINT", "SIGTERM SIGINT", "SIGTERM SIGTERM"])
def test_ctrl_c_or_a_second_signal_does_not_wait(running, names):
    for name in names.split():
        running.server.handle_exit(signal.Signals[name], None)
    eventually(lambda: not running.thread.is_alive())
    assert not running.server.force_exit
