"""Rows in IndexedDB, by way of `static/site/database.js`."""

from __future__ import annotations

import json
from typing import Any

from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

from .rows import Change, Row, Rows


class IndexedDbRows(Rows):
    def __init__(self, database: Any) -> None:
        self._database = database

    async def get(self, key: str) -> Row | None:
        found = await self._ask("get", key)
        return Row(**found) if found else None

    async def tagged(self, tag: str) -> list[Row]:
        return [Row(**found) for found in await self._ask("tagged", tag)]

    async def swap(self, *changes: Change) -> bool:
        return bool(await self._ask("swap", [[it, row._asdict()] for it, row in changes]))

    async def _ask(self, method: str, argument: object) -> Any:
        answer = json.loads(await self._database(method, json.dumps(argument)))
        if "error" not in answer:
            return answer.get("value")
        if answer["error"] == "QuotaExceededError":
            message = _("This browser is full, so that was not saved. Ask a grown-up to make room.")
        else:
            message = _("This browser’s storage did not answer, so nothing was saved. Try again.")
        raise StorageError(message)
