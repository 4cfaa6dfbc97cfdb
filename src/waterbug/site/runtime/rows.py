"""The little that is asked of a browser's storage: rows by key or tag, changed all or none."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Row(NamedTuple):
    key: str
    revision: int
    """From 1. A row that is not there has 0, and writing one with 0 removes it."""
    tags: Sequence[str] = ()
    head: str = ""
    """What a listing needs."""
    body: str = ""


class Change(NamedTuple):
    expected: int
    """The revision that the row must have now."""
    row: Row


class Rows(Protocol):
    """Any of these may raise `StorageError`."""

    async def get(self, key: str) -> Row | None: ...

    async def tagged(self, tag: str) -> list[Row]:
        """The rows with a tag. Their bodies may be left out."""

    async def swap(self, *changes: Change) -> bool:
        """Make all the changes; or none, if a row has not the revision that is expected."""


class MemoryRows(Rows):
    """For a browser that keeps nothing."""

    def __init__(self) -> None:
        self._rows: dict[str, Row] = {}

    async def get(self, key: str) -> Row | None:
        return self._rows.get(key)

    async def tagged(self, tag: str) -> list[Row]:
        return [row for row in self._rows.values() if tag in row.tags]

    async def swap(self, *changes: Change) -> bool:
        if any(self._rows.get(row.key, Row("", 0)).revision != it for it, row in changes):
            return False
        for _expected, row in changes:
            self._rows.pop(row.key, None)
            if row.revision:
                self._rows[row.key] = row
        return True
