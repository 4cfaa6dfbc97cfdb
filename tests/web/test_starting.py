"""What a server does, and leaves for later, as it starts."""

import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial

from fastapi.testclient import TestClient

from tests.commands import eventually
from waterbug.store.sqlite import SqliteDatabase
from waterbug.web import app


def test_the_home_page_is_served_before_anything_slow_is_loaded(tmp_path):
    code = """if True:
        import pathlib, sys
        from fastapi.testclient import TestClient
        import waterbug.cli
        from waterbug.web import app, server
        app._FIRST_PAGE_SECONDS = 600
        database = server.open_database(pathlib.Path(sys.argv[1]), None)
        with TestClient(app.create_app(database)) as client:
            assert "Español" in client.get("/").text
        print(*sys.modules)"""
    command = [sys.executable, "-c", code, tmp_path]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "fastapi" in loaded
    assert loaded & {"numba", "prometheus_client", "psycopg", "reportlab"} == set()


def note_process(file, seconds):
    """Stands for warming up, and says which process it is in."""
    draft = file.with_suffix(".part")
    draft.write_text(str(os.getpid()))
    draft.replace(file)
    time.sleep(seconds)


def is_running(note):
    return int(note.read_text()) in [process.pid for process in multiprocessing.active_children()]


def test_the_process_that_warms_up_ends_when_it_is_done(tmp_path, monkeypatch):
    note = tmp_path / "process"
    monkeypatch.setattr(app, "warm_up", partial(note_process, note, 0))
    with TestClient(app.create_app(SqliteDatabase(tmp_path))):
        assert eventually(note.exists)
        assert int(note.read_text()) != os.getpid()
        assert eventually(lambda: not is_running(note))


def test_stopping_the_server_ends_a_warming_up_that_is_not_done(tmp_path, monkeypatch):
    note = tmp_path / "process"
    monkeypatch.setattr(app, "warm_up", partial(note_process, note, 600))
    with TestClient(app.create_app(SqliteDatabase(tmp_path))):
        assert eventually(note.exists)
        assert is_running(note)
    assert not is_running(note)
