"""The `Store` port, with limits on how fast it may be filled.

A pupil's work counts for their teacher's key, or for their class if that has none. Anybody else's
counts for the address that it came from, since a new cookie is a new owner.
"""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence

from cachetools import LRUCache

from waterbug.core.i18n import _
from waterbug.play.errors import LimitError
from waterbug.play.ports import SavedDesign
from waterbug.play.progress import Entries
from waterbug.play.record import MatchRecord
from waterbug.store.database import Change, Database
from waterbug.store.designs import SqlDesigns
from waterbug.store.matches import SqlMatches
from waterbug.store.progress import SqlProgress

from .senders import current_sender
from .shares import Shares
from .throttle import RateLimiter

MEGABYTES_A_DAY = 200
"""From one address, or from the pupils of one class that has no key."""
MEGABYTES_OF_ALL_ADDRESSES = 1_000

_ROW_BYTES = 150
"""Roughly, with its indexes."""
_ROWS_A_MATCH = 30
"""With those of the moves that it is likely to have."""
_PARTS = 1_000_000
"""An allowance is counted in these, so that one limiter serves those of any size."""


class MeteredStore:
    def __init__(self, database: Database) -> None:
        meter = _Meter(Shares(database))
        self.matches = _Matches(database, meter)
        self.designs = _Designs(database, meter)
        self.progress = _Progress(database, meter)


class _Meter:
    def __init__(self, shares: Shares) -> None:
        self.shares = shares
        self._spent = RateLimiter(_PARTS, _PARTS / 86_400)

    async def charge(self, owner: str, size: int, may_refuse: bool = True) -> None:
        allowances = await self._allowances(owner) if size > 0 else {}
        if may_refuse and any(map(self._spent.wait, allowances)):
            raise LimitError(_("That was not saved. Too much has been saved today. Try later."))
        for name, megabytes in allowances.items():
            self._spent.spend(name, _PARTS * size / (megabytes * 1e6))

    async def _allowances(self, owner: str) -> dict[str, int]:
        if code := _class_of_pupil(owner):
            key = await self.shares.key_of(code)
            return {f"key {key.label}": key.share.megabytes} if key else {code: MEGABYTES_A_DAY}
        sender = current_sender.get()
        return (
            {sender.address: MEGABYTES_A_DAY, "all": MEGABYTES_OF_ALL_ADDRESSES} if sender else {}
        )


class _Matches(SqlMatches):
    def __init__(self, database: Database, meter: _Meter) -> None:
        super().__init__(database)
        self._meter = meter

    async def add(self, records: Sequence[MatchRecord], *also: Change) -> None:
        shares = self._meter.shares
        for record in (it for it in records if not it.round):
            rows = _ROWS_A_MATCH + len(record.log)
            await self._meter.charge(record.owner, rows * _ROW_BYTES + len(record.start))
        codes = Counter(it.owner if it.round else _class_of_pupil(it.owner) for it in records)
        for code, count in codes.items():
            if code and (key := await shares.key_of(code)):
                await shares.count_matches(key, count)
        await super().add(records, *also)


class _Designs(SqlDesigns):
    """The studio saves at every stroke, so only what a design grows by is counted."""

    def __init__(self, database: Database, meter: _Meter) -> None:
        super().__init__(database)
        self._meter = meter
        self._sizes: LRUCache[tuple[str, str], int] = LRUCache(10_000)

    async def save(
        self,
        owner: str,
        kind: str,
        name: str,
        file: str,
        over: tuple[str, int] | None = None,
        token: str | None = None,
    ) -> SavedDesign:
        size, old_id = len(file) + _ROW_BYTES, over[0] if over else ""
        paid = self._sizes.get((owner, old_id), 0)
        await self._meter.charge(owner, max(size - paid, 1))
        saved = await super().save(owner, kind, name, file, over, token)
        if saved.id != old_id:  # It was stored beside the old one after all.
            await self._meter.charge(owner, min(size, paid), may_refuse=False)
        self._sizes[owner, saved.id] = max(size, paid) if saved.id == old_id else size
        return saved


class _Progress(SqlProgress):
    def __init__(self, database: Database, meter: _Meter) -> None:
        super().__init__(database)
        self._meter = meter

    async def change(self, owner: str, topic: str, changes: Entries) -> None:
        if any(value is not None for value in changes.values()):
            await self._meter.charge(owner, len(topic) + len(json.dumps(changes)) + _ROW_BYTES)
        await super().change(owner, topic, changes)


def _class_of_pupil(owner: str) -> str:
    """The code in an owner that `ownership.pupil_id` made. Any other has none."""
    return owner.rpartition("-")[0]
