"""The application's side of its talk with the shell. `static/site/app-worker.js` calls this."""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any
from urllib.parse import parse_qs, urlsplit

import jinja2
from pydantic_core import to_json

from waterbug.api import matches
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _, use_language
from waterbug.jobs.waiter import AbandonedError, Waiter, current_waiter
from waterbug.pages.templating import templates
from waterbug.play.ports import JobRunner
from waterbug.play.service import MatchService

from . import match_rows
from .application import PLAYER, Answer, Application
from .indexed_db import IndexedDbRows
from .jobs import BrowserJobs, WebWorker
from .routes import SiteBackend
from .rows import MemoryRows, Rows
from .store import BrowserStore

TEMPLATES = Path(__file__).with_name("templates")
"""The build compiles them to here."""

_PROGRESS_SECONDS = 0.5
_HEARTBEAT_SECONDS = 10

_log = logging.getLogger(__name__)


def site_templates(loader: jinja2.BaseLoader | None, names: dict[str, str]) -> jinja2.Environment:
    return templates(loader, static="static", on_site=True, language_names=lambda: names)


def application(rows: Rows, jobs: JobRunner, names: dict[str, str], pace: float) -> Application:
    """`names` are the languages'."""
    store = BrowserStore(rows)
    backend = SiteBackend(store, jobs, MatchService(store, jobs, pace))
    return Application(backend, site_templates(jinja2.ModuleLoader(TEMPLATES), names))


def start(settings: str, database: Any, worker: Any, post: Any) -> Listener:
    """Without a `database`, work lasts only as long as the tab."""
    given = json.loads(settings)
    rows = IndexedDbRows(database) if database else MemoryRows()
    jobs = BrowserJobs(WebWorker(worker))
    return Listener(application(rows, jobs, given["languages"], given["pace"]), post)


class Listener:
    """Each request and socket has a number. `post` takes a JSON message, and perhaps some bytes."""

    def __init__(self, app: Application, post: Callable[..., object]) -> None:
        self._app, self._post = app, post
        self._closed: dict[int, asyncio.Event] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def request(self, number: int, language: str, method: str, address: str, body: Any) -> None:
        self._begin(number, language, self._request(number, method, address, body.to_bytes()))

    def watch(self, number: int, language: str, address: str) -> None:
        """What a server says on `/api/matches/ID/live`."""
        self._begin(number, language, self._watch(number, address))

    def close(self, number: int) -> None:
        """Nobody is listening any more."""
        if closed := self._closed.get(number):
            closed.set()

    def changed_elsewhere(self, keys: str) -> None:
        """Another tab has written some rows."""
        prefix = match_rows.KEY
        if ids := [key.removeprefix(prefix) for key in json.loads(keys) if key.startswith(prefix)]:
            self._keep(self._app.backend.matches.reload(*ids))

    def _begin(self, number: int, language: str, work: Coroutine[Any, Any, None]) -> None:
        self._closed[number] = asyncio.Event()
        with use_language(language):
            self._keep(work).add_done_callback(lambda _task: self._closed.pop(number))

    def _keep(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _request(self, number: int, method: str, address: str, body: bytes) -> None:
        waiter, began = Waiter(gone=self._closed[number].wait), monotonic()
        current_waiter.set(waiter)

        timer: asyncio.TimerHandle

        def tell_progress() -> None:
            nonlocal timer
            if waiter.progress:
                now = waiter.progress()
                text = now.in_words(monotonic() - began)
                self._tell(number, progress={"place": now.place, "share": now.share, "text": text})
            timer = later(_PROGRESS_SECONDS, tell_progress)

        later = asyncio.get_running_loop().call_later
        timer = later(_PROGRESS_SECONDS, tell_progress)
        answer = await self._answer(method, address, body)
        timer.cancel()
        self._tell(number, answer.body, status=answer.status, headers=answer.headers)

    async def _watch(self, number: int, address: str) -> None:
        telling = self._keep(self._tell_updates(number, address))
        await self._closed[number].wait()
        telling.cancel()

    async def _answer(self, method: str, address: str, body: bytes) -> Answer:
        try:
            return await self._app.answer(method, address, body)
        except AbandonedError:
            return Answer(410, {})
        except Exception:
            _log.exception("%s %s failed.", method, address)
            detail = _("Something went wrong inside Waterbug. Please try again.")
            return self._app.refusal(address, 500, detail)

    async def _tell_updates(self, number: int, address: str) -> None:
        parts = urlsplit(address)
        tall = {"true": True, "false": False}.get(parse_qs(parts.query).get("tall", [""])[0])
        with suppress(WaterbugError):
            opened = await self._app.backend.matches.open(parts.path.split("/")[-2], PLAYER)
            next_update = matches.updates(opened, PLAYER, tall)
            with opened.watch(PLAYER) as changed:
                while True:
                    changed.clear()
                    self._tell(number, to_json(await next_update()))
                    with suppress(TimeoutError):
                        async with asyncio.timeout(_HEARTBEAT_SECONDS):
                            await changed.wait()

    def _tell(self, number: int, body: bytes = b"", **message: object) -> None:
        self._post(json.dumps({"number": number, **message}), body)
