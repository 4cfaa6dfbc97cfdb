"""Bots are as strong with nowhere to save a table or an engine."""

import os
import shutil
from pathlib import Path
from random import Random

import platformdirs
import pytest
from fastapi.testclient import TestClient

from tests.reversi.positions import random_match
from waterbug import game, solve
from waterbug.coach import bots
from waterbug.games.reversi.engine import compilation, loading
from waterbug.solvers import exact, files, subsets, tables
from waterbug.store.sqlite import SqliteDatabase
from waterbug.web import app


@pytest.fixture(params=["under a file", "no home folder", "full disk"])
def nowhere_to_save(request, tmp_path, monkeypatch):
    def homeless(*_arguments, **_keywords):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.setenv("NUMBA_CACHE_DIR", os.environ.get("NUMBA_CACHE_DIR", ""))
    monkeypatch.setenv("WATERBUG_CACHE", str(tmp_path / "place" / "cache"))
    if request.param == "under a file":
        (tmp_path / "place").touch()
    elif request.param == "no home folder":
        monkeypatch.delenv("WATERBUG_CACHE")
        monkeypatch.setattr(platformdirs, "user_cache_path", homeless)
    else:
        full = shutil.disk_usage(tmp_path)._replace(free=0)
        monkeypatch.setattr(shutil, "disk_usage", lambda _path: full)


@pytest.fixture
def new_worker(monkeypatch):
    """Gives a function that forgets the engine. None is saved, and compiling takes no time."""
    search = loading.compiled_search()
    monkeypatch.setattr(compilation, "from_cache", lambda: None)
    monkeypatch.setattr(compilation, "compile_and_cache", lambda: search)

    def forget():
        monkeypatch.setattr(loading, "_loaded", [])
        exact.solver_of.cache_clear()

    return forget


def heron(match):
    return bots.choose_move(match.game, match.state, 5, Random(0))


@pytest.mark.parametrize(("size", "empties"), [(8, 14), (8, 18), (6, 19)])
def test_heron_is_perfect_in_the_endgame_before_the_engine_is_compiled_and_with_no_time_to_think(
    size, empties, new_worker, monkeypatch
):
    monkeypatch.setattr(bots, "THINKING_SECONDS", 0)
    for seed in range(3):
        match = random_match(size, empties, seed)
        best = solve(match).best
        new_worker()
        assert heron(match) in best


def test_with_nowhere_to_save_the_engine_bots_choose_as_they_do_with_it(
    new_worker, nowhere_to_save, monkeypatch
):
    monkeypatch.setattr(bots, "THINKING_SECONDS", 600)
    matches = [random_match(8, 40, seed) for seed in range(5)]

    def frog():
        return [bots.choose_move(it.game, it.state, 4, Random(0)) for it in matches]

    with_engine = frog()
    new_worker()
    assert frog() == with_engine


def test_with_nowhere_to_save_a_table_heron_builds_its_own(nowhere_to_save, monkeypatch):
    monkeypatch.setattr(subsets, "QUICK_SQUARES", 0)
    monkeypatch.setattr(bots, "THINKING_SECONDS", 0)
    tables.in_memory.clear()
    exact.solver_of.cache_clear()
    row = game("grid-nim", rows=1, cols=13)
    chosen = {bots.choose_move(row, row.start(), 5, Random(seed)) for seed in range(8)}
    assert all(exact.value(row, row.after(row.start(), it)).outcome == "loss" for it in chosen)


def save_a_note():
    files.save("note", bytes(32), memoryview(b"shared"))
    return files.folder()


def test_a_server_with_no_cache_folder_gives_its_workers_one_until_it_stops(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WATERBUG_CACHE", str(tmp_path / "file" / "cache"))
    monkeypatch.setattr(app, "_FIRST_PAGE_SECONDS", 600)
    with TestClient(app.create_app(SqliteDatabase(tmp_path))) as client:
        spare = client.portal.call(client.app.state.services.jobs.run, save_a_note)
        assert files.load("note", bytes(32)) == b"shared"
    assert not Path(spare).exists()
