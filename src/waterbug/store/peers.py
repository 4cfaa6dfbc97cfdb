"""What a server needs to know of the others on its database. Here there are none."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext

from .notices import Notice

Follower = Callable[[Notice], Awaitable[None]]


class Peers:
    connected = True
    """Whether the database can be reached, and this server is hearing of changes."""
    leading = True
    """Whether it is this server that does the chores which one alone should do."""

    async def start(self, follow: Follower) -> None:
        """From now on, have each change that any server stores passed to `follow`."""

    async def stop(self) -> None:
        """Hear no more, and give up every lock."""

    async def catch_up(self) -> None:
        """Wait until every change that was stored before this call has been followed."""

    def lock(self, name: str) -> AbstractAsyncContextManager[None]:
        """Wait until no other server is in a block with this name."""
        return nullcontext()
