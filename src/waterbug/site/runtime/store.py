"""The `Store` port in a browser. Two tabs may write at once, so every change names a revision."""

from __future__ import annotations

import asyncio
import json
import secrets
from collections.abc import Mapping, Sequence
from hashlib import sha256
from time import time

from waterbug.play.gallery import check_room
from waterbug.play.ports import DesignStore, ProgressStore, SavedDesign
from waterbug.play.progress import Entries, changed_entries

from .match_rows import MatchRows
from .rows import Change, Row, Rows


class BrowserStore:
    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.matches = MatchRows(rows)
        self.designs = DesignRows(rows)
        self.progress = ProgressRows(rows)


def design_row(owner: str, saved: SavedDesign, file: str) -> Row:
    key = f"design {owner} {saved.id}"
    return Row(key, saved.revision, [f"designs {owner}"], json.dumps([time(), saved]), file)


def progress_row(owner: str, topic: str, revision: int, entries: Entries) -> Row:
    """An empty topic keeps its row, and so its revision, but is not counted."""
    tags = [f"topics {owner}"] if entries else []
    return Row(f"topic {owner} {topic}", revision, tags, topic, json.dumps(entries))


class DesignRows(DesignStore):
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    async def save(
        self,
        owner: str,
        kind: str,
        name: str,
        file: str,
        over: tuple[str, int] | None = None,
        token: str | None = None,
    ) -> SavedDesign:
        async def stored(key: str, revision: int) -> SavedDesign | None:
            saved = SavedDesign(key, revision + 1, kind, name)
            if await self._rows.swap(Change(revision, design_row(owner, saved, file))):
                return saved
            there = await self.load(owner, key)
            return saved._replace(revision=there[0]) if there and there[1] == file else None

        if over and (saved := await stored(*over)):
            return saved
        key = sha256((token or secrets.token_hex()).encode()).hexdigest()[:16]
        check_room(1 + sum(it.id != key for it in await self.gallery(owner)))
        while not (saved := await stored(key, 0)):
            key = secrets.token_hex(8)
        return saved

    async def load(self, owner: str, key: str) -> tuple[int, str] | None:
        row = await self._rows.get(f"design {owner} {key}")
        return (row.revision, row.body) if row else None

    async def gallery(self, owner: str) -> list[SavedDesign]:
        heads = sorted(json.loads(row.head) for row in await self._rows.tagged(f"designs {owner}"))
        return [SavedDesign(*saved) for _changed, saved in reversed(heads)]

    async def remove(self, owner: str, key: str) -> None:
        while row := await self._rows.get(f"design {owner} {key}"):
            await self._rows.swap(Change(row.revision, Row(row.key, 0)))


class ProgressRows(ProgressStore):
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    async def load(self, owner: str, topic: str) -> Entries:
        return (await self.with_revision(owner, topic))[1]

    async def load_many(self, owner: str, topics: Sequence[str]) -> Mapping[str, Entries]:
        found = await asyncio.gather(*(self.load(owner, topic) for topic in topics))
        return {topic: entries for topic, entries in zip(topics, found, strict=True) if entries}

    async def change(self, owner: str, topic: str, changes: Entries) -> None:
        while True:
            revision, stored = await self.with_revision(owner, topic)
            others = 0 if stored else len(await self.topics(owner))
            row = progress_row(owner, topic, revision + 1, changed_entries(stored, changes, others))
            if await self._rows.swap(Change(revision, row)):
                return

    async def topics(self, owner: str) -> list[str]:
        return [row.head for row in await self._rows.tagged(f"topics {owner}")]

    async def with_revision(self, owner: str, topic: str) -> tuple[int, Entries]:
        row = await self._rows.get(f"topic {owner} {topic}")
        return (row.revision, json.loads(row.body)) if row else (0, {})
