"""A game's first page is light, and needs nothing of the processes that compile."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

import waterbug
from benchmarks.weight import first_page, open_in_many_browsers, weight
from waterbug.web.static_files import STATIC
from waterbug.web.workers import Workers

pytestmark = pytest.mark.server_only("What a server sends")


@pytest.fixture(autouse=True)
def _workers_never_answer(monkeypatch):
    monkeypatch.setattr(Workers, "run", lambda *job, **how: asyncio.Future())
    monkeypatch.setattr(Workers, "start", lambda *job: None)


@pytest.mark.parametrize("game", waterbug.game_ids())
def test_a_games_first_page_is_under_150_kb_and_waits_for_no_worker(new_page, game):
    asked = first_page(new_page(locale="es"), game)
    assert {"/api/matches", f"{STATIC}/fonts/FredokaOne-Regular.ttf"} <= {one.path for one in asked}
    assert weight(asked) < 150_000


def test_thirty_browsers_are_served_while_every_worker_is_busy(new_page, server):
    asked = first_page(new_page(), "reversi")
    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop.
        thread.submit(asyncio.run, open_in_many_browsers(urlsplit(server).port, asked)).result()
