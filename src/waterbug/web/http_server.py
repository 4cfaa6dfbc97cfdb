"""Uvicorn, with the limits on connections, and a process that is tuned for it."""

from __future__ import annotations

import asyncio
import gc
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from .hosting import MOST_CHILDREN
from .stopping import DrainingServer

CONNECTIONS_A_CHILD = 10
"""A browser keeps several open. Past the limit everybody is refused, so it is far off."""
_FEWEST_CONNECTIONS = 10_000
HEADER_BYTES, HEADER_SECONDS = 64_000, 20
_MESSAGE_BYTES = 4_096


class HeaderLimitProtocol(HttpToolsProtocol):
    """Hangs up on a request whose headers go on too long, or a first one that never comes."""

    _header_bytes = 0
    _in_body = _asked = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.loop.call_later(HEADER_SECONDS, self._hang_up_if_silent)

    def _hang_up_if_silent(self) -> None:
        if not self._asked:
            self.transport.close()

    def data_received(self, data: bytes) -> None:
        self._header_bytes += 0 if self._in_body else len(data)
        super().data_received(data)
        if self._header_bytes > HEADER_BYTES:
            self.transport.close()

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # Each refers to the other, so they would wait for a full collection.
        self.parser = None  # type: ignore[assignment]

    def on_headers_complete(self) -> None:
        self._header_bytes, self._in_body, self._asked = 0, True, True
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._in_body = False
        super().on_message_complete()


def new_server(app: ASGIApp, children: int = MOST_CHILDREN) -> DrainingServer:
    """A server for an application, with the limits on connections and messages."""
    config = uvicorn.Config(
        app,
        http=HeaderLimitProtocol,
        # Below a warning it logs addresses and paths, and its own handlers would bypass `logs`.
        log_level="warning",
        log_config=None,
        access_log=False,
        limit_concurrency=_most_connections(children),
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
        ws="websockets-sansio",
        ws_max_size=_MESSAGE_BYTES,
        # Compression would cost each connection about 300 kB.
        ws_per_message_deflate=False,
        # A tablet that has gone to sleep says nothing, so ask.
        ws_ping_interval=20,
        ws_ping_timeout=10,
    )
    return DrainingServer(config)


def new_protocol(server: uvicorn.Server) -> asyncio.Protocol:
    """What answers one more connection to a running server."""
    return HeaderLimitProtocol(server.config, server.server_state, server.lifespan.state)


def tune_process(children: int = MOST_CHILDREN) -> None:
    """Make ready for so many children at once."""
    # The thread that commits gives up the interpreter at each call to SQLite. Get it back soon.
    sys.setswitchinterval(0.001)
    # A full collection stops every game, so keep start-up's objects out of it, and make it rare.
    # The other generations are kept small, since looking through them stops the games too.
    gc.freeze()
    gc.set_threshold(200, 0, 25_000)
    gc.enable()  # The command switches it off while starting.
    if sys.platform != "win32":
        import resource

        # macOS starts with 256 open files, which one class would use up, and may refuse many more.
        for connections in (_FEWEST_CONNECTIONS, _most_connections(children)):
            allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            wanted = connections + 200
            wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _most_connections(children: int) -> int:
    return max(_FEWEST_CONNECTIONS, CONNECTIONS_A_CHILD * children)
