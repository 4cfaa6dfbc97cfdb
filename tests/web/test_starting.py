"""What a server does, and leaves for later, as it starts."""

import multiprocessing
import subprocess
import sys
import time
from functools import partial

from fastapi.testclient import TestClient

from waterbug.store.database import Database
from waterbug.web import app


def test_the_home_page_is_served_before_anything_slow_is_loaded(tmp_path):
    code = """if True:
        import pathlib, sys
        from fastapi.testclient import TestClient
        import waterbug.cli
        from waterbug.web import app, server
        app._FIRST_PAGE_SECONDS = 600
        with TestClient(app.create_app(server.Database(pathlib.Path(sys.argv[1])))) as client:
            assert "Español" in client.get("/").text
        print(*sys.modules)"""
    command = [sys.executable, "-c", code, tmp_path]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "fastapi" in loaded
    assert loaded & {"numba", "reportlab"} == set()


def soon(condition):
    deadline = time.monotonic() + 30
    while not (met := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return met


def new_processes(before):
    return set(multiprocessing.active_children()) - set(before)


def test_the_process_that_warms_up_ends_when_it_is_done(tmp_path, monkeypatch):
    done, before = tmp_path / "done", multiprocessing.active_children()
    monkeypatch.setattr(app, "warm_up", done.touch)
    with TestClient(app.create_app(Database(tmp_path))):
        assert soon(done.exists)
        assert soon(lambda: not new_processes(before))


def test_stopping_the_server_ends_a_warming_up_that_is_not_done(tmp_path, monkeypatch):
    before = multiprocessing.active_children()
    monkeypatch.setattr(app, "warm_up", partial(time.sleep, 600))
    with TestClient(app.create_app(Database(tmp_path))):
        assert soon(lambda: new_processes(before))
    assert not new_processes(before)
