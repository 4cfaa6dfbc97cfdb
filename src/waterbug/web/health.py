"""`/healthz` and `/readyz`, for a proxy or a supervisor, which has no cookie and any Host."""

from __future__ import annotations

from collections.abc import Callable

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from waterbug.store.database import Database


class Probes:
    """ASGI middleware, outside all other. It answers from memory, so it needs no limit."""

    def __init__(self, app: ASGIApp, database: Database, stopping: Callable[[], bool]) -> None:
        self.app, self._database, self._stopping = app, database, stopping

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] not in ("/healthz", "/readyz"):
            await self.app(scope, receive, send)
            return
        # Restarting a server would not bring its database back, so it is alive either way.
        state = "ok" if scope["path"] == "/healthz" else self._readiness()
        status = 200 if state == "ok" else 503
        answer = PlainTextResponse(f"{state}\n", status, {"cache-control": "no-store"})
        await answer(scope, receive, send)

    def _readiness(self) -> str:
        if self._stopping():
            return "draining"
        return "ok" if self._database.peers.connected else "no database"
