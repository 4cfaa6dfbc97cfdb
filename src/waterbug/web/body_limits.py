"""How large a request's body may be, and how long it may take to arrive."""

from __future__ import annotations

import asyncio
import re

from starlette.exceptions import HTTPException
from starlette.types import Message, Receive

from waterbug.core.i18n import _

BODY_LIMIT = 64_000
LARGER_BODIES = {
    "/api/tiles.*": 2_000_000,
    "/api/(matches|invitations)": 600_000,
    "/api/backup/restore": 2_000_000_000,
}
"""By the pattern of a path: a design, the record of the longest match, or a backup."""
BODY_SECONDS = 30


def with_body_limits(receive: Receive, path: str) -> Receive:
    larger = (limit for paths, limit in LARGER_BODIES.items() if re.fullmatch(paths, path))
    limit, received, complete = next(larger, BODY_LIMIT), 0, False
    deadline = asyncio.get_running_loop().time() + BODY_SECONDS

    async def counting() -> Message:
        nonlocal received, complete
        try:
            async with asyncio.timeout_at(None if complete else deadline):
                message = await receive()
        except TimeoutError:
            detail = _("That took too long to send: the limit is {seconds} seconds. Try again.")
            raise HTTPException(408, detail.format(seconds=BODY_SECONDS)) from None
        received += len(message.get("body", b""))
        complete = not message.get("more_body", False)
        if received > limit:
            detail = _("That is too large to send: the limit is {limit:,} bytes.")
            raise HTTPException(413, detail.format(limit=limit))
        return message

    return counting
