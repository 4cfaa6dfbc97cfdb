"""The whole server in this thread, called through raw ASGI so that any bytes can be sent."""

import asyncio
import json
import sqlite3
from collections import Counter
from contextlib import AsyncExitStack, closing
from typing import NamedTuple
from urllib.parse import unquote

from tests.fuzz.runner import SCALE, SearchCutShortError, short_search_limit
from waterbug.core.i18n import with_current_language
from waterbug.play.ports import job_owner
from waterbug.store.copying import data_tables
from waterbug.web.app import create_app
from waterbug.web.guards import COOKIE
from waterbug.web.throttle import RateLimiter

DEADLOCK_SECONDS = 120
# In PostgreSQL, a row's `xmin` is the transaction that last wrote it.
_VERSIONS = " UNION ALL ".join(
    f"SELECT count(*), max(xmin::text::bigint) FROM {table.name}" for table in data_tables()
)


class Response(NamedTuple):
    status: int
    headers: dict[bytes, bytes]
    body: bytes

    def json(self):
        def not_json(word):
            raise AssertionError(f"{word} is not JSON")

        return json.loads(self.body, parse_constant=not_json)


class CappedJobs:
    """Runs the workers' jobs under this process's caps, each kind only a few times."""

    def __init__(self, done):
        self._done = done

    async def run(self, function, *arguments, lane=None, remember=False):
        if job_owner.get().startswith(("bots of", "judging of")):
            await asyncio.Event().wait()
        if self._done[function] >= SCALE:
            raise SearchCutShortError
        try:
            with short_search_limit():
                done = with_current_language(function)(*arguments)
        except SearchCutShortError:
            self._done[function] += 0.25
            raise
        self._done[function] += 1
        return done

    def start(self, *_job):
        """Nobody waits for it, so it is left undone."""

    def close(self):
        """There is no process to end."""


class InProcessServer:
    """Nothing happens in it between requests: bots, judging, clocks and throttles stand still."""

    def __init__(self, database, monkeypatch, dice):
        self.jobs_done = Counter()
        monkeypatch.setattr("waterbug.web.app.Workers", lambda: CappedJobs(self.jobs_done))
        monkeypatch.setattr("waterbug.web.app.warm_up", lambda: None)
        monkeypatch.setattr(RateLimiter, "wait", lambda *_key: 0)
        self.app = create_app(database, dice=dice)
        self._loop, self._exit_stack = asyncio.Runner(), AsyncExitStack()

    def __enter__(self):
        self.run(self._exit_stack.enter_async_context(self.app.router.lifespan_context(self.app)))
        self.services = self.app.state.services
        self.run(self.services.classes.close())
        if not self.services.database.shared:
            self._file = self._exit_stack.enter_context(
                closing(sqlite3.connect(self.services.database.path))
            )
        return self

    def __exit__(self, *_error):
        self.run(self._exit_stack.aclose())
        self._loop.close()

    def run(self, work):
        async def then_stop_timers():
            try:
                return await asyncio.wait_for(work, DEADLOCK_SECONDS)
            finally:
                await self.app.state.services.matches.close()

        return self._loop.run(then_stop_timers())

    def state(self):
        """Differs once anything has been stored, or a class has changed."""
        held = [classroom.state for classroom in self.services.classes.in_session()[-3:]]
        if not self.services.database.shared:
            return self._file.execute("PRAGMA data_version").fetchone(), held
        with self.services.database.read() as connection:
            return connection.exec_driver_sql(_VERSIONS).all(), held

    def request(self, who, method, path, query="", body=b"", headers=()):
        """The answer. A `body` of None is one that is broken off half way."""
        sent, messages = [], [{"type": "http.request", "body": body}]
        if body is None:
            messages = [
                messages[0] | {"body": b"{", "more_body": True},
                {"type": "http.disconnect"},
            ]
        scope = _scope(who, path, query, headers) | {"type": "http", "method": method}
        self.run(self._exchange(scope, messages, sent))
        content = b"".join(message.get("body", b"") for message in sent[1:])
        return Response(sent[0]["status"], dict(sent[0]["headers"]), content)

    def websocket(self, who, path, query, said, headers=()):
        """What a WebSocket is told, when it says some things and leaves."""
        sent, messages = [], [{"type": "websocket.connect"}]
        for thing in said:
            kind = "text" if isinstance(thing, str) else "bytes"
            messages.append({"type": "websocket.receive", kind: thing})
        messages.append({"type": "websocket.disconnect", "code": 1000})
        scope = _scope(who, path, query, headers) | {"type": "websocket", "scheme": "ws"}
        self.run(self._exchange(scope, messages, sent))
        return sent

    async def _exchange(self, scope, messages, sent):
        async def receive():
            if not messages:
                await asyncio.Event().wait()
            for _turn in range(5 * len(sent)):  # Let an open socket send what it has.
                await asyncio.sleep(0)
            return messages.pop(0)

        async def send(message):
            sent.append(message)

        await self.app(scope, receive, send)


def _scope(who, path, query, headers):
    usual = {"host": b"localhost", "content-type": b"application/json"}
    cookie = {"cookie": f"{COOKIE}={who}".encode()} if who else {}
    return {
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "http_version": "1.1",
        "scheme": "http",
        "path": unquote(path),
        "raw_path": path.encode(),
        "query_string": query.encode(),
        "headers": [(key.encode(), it) for key, it in (usual | cookie | dict(headers)).items()],
        "client": ("127.0.0.1", 50_000),
        "server": ("127.0.0.1", 8642),
    }
