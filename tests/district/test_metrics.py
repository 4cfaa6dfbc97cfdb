"""What Prometheus is told, and that nobody else is."""

import time
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from fastapi.testclient import TestClient

from tests.classroom.driver import TWO_MOVES, ClassDriver
from tests.commands import eventually
from tests.district.servers import browser
from waterbug.core.errors import WaterbugError
from waterbug.store.sqlite import SqliteDatabase
from waterbug.web import app, metrics
from waterbug.web.listening import listen


@pytest.fixture
def measured(tmp_path, monkeypatch):
    monkeypatch.setattr(app, "_warm_up", AsyncMock())
    monkeypatch.setattr(metrics, "SAMPLE_SECONDS", 0.1)
    figures = metrics.Metrics()
    application = figures.measuring(app.create_app(SqliteDatabase(tmp_path)))
    with (
        TestClient(application) as first,
        figures.published("127.0.0.1", 0) as port,
        browser(f"http://127.0.0.1:{port}") as prometheus,
    ):

        def new_browser():
            client = TestClient(application, client=("127.0.0.1", 50_000))
            client.portal = first.portal
            return client

        def value(name, **labels):
            return figures.registry.get_sample_value(f"waterbug_{name}", labels)

        yield SimpleNamespace(new_browser=new_browser, value=value, prometheus=prometheus)


def test_a_lesson_is_counted_and_nothing_in_it_is_named(measured):
    room, value = ClassDriver(measured.new_browser, 2, name="Otters"), measured.value
    room.round(**TWO_MOVES)
    match = room.play(1, "1 1")
    for path in (f"/api/matches/{match['id']}0", f"/{room.code}/Otters", "/metrics"):
        assert room.teacher.get(path).status_code == 404
    with room.pupils[1].websocket_connect(f"/api/matches/{match['id']}/live") as socket:
        socket.receive_text()
        assert value("sockets") == 1
        late = {
            "ask": 1,
            "match": match["id"],
            "route": "moves",
            "body": {"move": "1", "version": 0},
        }
        socket.send_json(late)
        eventually(lambda: value("refusals_total", status="409") == 1)
    assert value("request_seconds_count", route="socket/moves") == 1
    eventually(lambda: (value("sockets"), value("moves_total")) == (0, 2))
    eventually(
        lambda: room.me(1) and room.me(2) and value("children") == value("children_here") == 2
    )
    assert (value("classes"), value("database_up"), value("jobs_queued", lane="slow")) == (1, 1, 0)
    assert value("refusals_total", status="404") == 3
    assert value("request_seconds_count", route="/api/matches/{match_id}/moves") == 2
    assert value("request_seconds_count", route="/api/classes/{code}/join") == 2
    assert value("commit_seconds_count") >= 6
    text = measured.prometheus.get("/metrics").text
    assert "waterbug_moves_total 2.0" in text
    for private in (room.code, match["id"], "Otters", "127.0.0.1"):
        assert private not in text


def test_a_loop_that_was_held_up_shows_as_lag(measured):
    eventually(lambda: measured.value("loop_lag_seconds_count"))
    before = measured.value("loop_lag_seconds_sum")
    measured.new_browser().portal.call(time.sleep, 0.3)
    eventually(lambda: measured.value("loop_lag_seconds_sum") > before + 0.25)
    assert measured.value("loop_lag_seconds_bucket", le="0.25") < measured.value(
        "loop_lag_seconds_count"
    )


def test_a_busy_port_for_metrics_is_refused():
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(WaterbugError, match=f"port {port}"):
            metrics.Metrics().published("127.0.0.1", port).__enter__()
