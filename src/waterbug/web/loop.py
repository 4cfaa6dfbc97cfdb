"""The event loop that the server runs on, which on Windows needs mending."""

from __future__ import annotations

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

_PAUSE_SECONDS = 0.01


def new_loop() -> asyncio.AbstractEventLoop:
    """uvloop, which costs a busy server less, on every system that has it."""
    if sys.platform == "win32":

        class Proactor(asyncio.IocpProactor):
            def accept(self, listener: Any) -> asyncio.Future[Any]:
                return asyncio.ensure_future(accept_retrying(super().accept, listener))

        loop = asyncio.ProactorEventLoop(Proactor())
        loop.set_exception_handler(_report_faults_only)
        return loop
    import uvloop

    return uvloop.new_event_loop()


async def accept_retrying(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """The next connection. Python on Windows stops listening for good if one goes as it comes."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_PAUSE_SECONDS)


def _report_faults_only(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A tablet that drops off the Wi-Fi is no reason for a traceback in the teacher's window."""
    error = context.get("exception")
    if not (getattr(error, "winerror", None) and getattr(error, "filename", None) is None):
        loop.default_exception_handler(context)
