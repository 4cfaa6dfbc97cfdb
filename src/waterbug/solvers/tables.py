"""Tables of values: built once, kept in memory while there is room, and saved for next time."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, Self

from . import files

MAX_BYTES = 256 << 20
MAX_TABLES = 64

_warm: dict[TableSpec, memoryview[Any]] = {}
"""The table used longest ago comes first."""


class TableSpec(ABC):
    """All that a table depends on. A subclass is a frozen dataclass, and its `repr` names it.

    A table is a flat run of numbers, which can be read without NumPy.
    """

    @property
    def typecode(self) -> str:
        """The type of the numbers, as `array` writes it."""
        return "B"

    @property
    def worth_saving(self) -> bool:
        """False for a table that is built faster than a file is read."""
        return True

    @abstractmethod
    def build(self) -> memoryview:
        """Work the table out."""

    def covers(self, other: Self) -> bool:
        """Whether this table holds every position of another."""
        return self == other

    def sources(self) -> Iterable[type]:
        """The table is stale once code changes in the folder of any of these classes."""
        return TableSpec, type(self)

    def ready(self) -> bool:
        """Whether the table can be had without building it."""
        return self in _warm or (self.worth_saving and files.holds(*self._label))

    def table(self) -> memoryview[Any]:
        """The table, from memory, from its file, or newly built."""
        table = _warm.pop(self, None)
        if table is None:
            table = self._load_or_build().cast(self.typecode)  # type: ignore[call-overload]
            room = MAX_BYTES - table.nbytes
            while _warm and (
                len(_warm) >= MAX_TABLES or sum(kept.nbytes for kept in _warm.values()) > room
            ):
                del _warm[next(iter(_warm))]
        _warm[self] = table
        return table

    def or_larger(self, usual: Self) -> Self:
        """A table that is at hand and covers this one, such as the `usual` one; or else this."""
        for recipe in reversed(_warm):
            if type(recipe) is type(self) and recipe.covers(self):
                return recipe
        return usual if usual.covers(self) and usual.ready() else self

    def _load_or_build(self) -> memoryview:
        table = files.load(*self._label) if self.worth_saving else None
        if table is None:
            table = self.build().cast("B")
            if self.worth_saving:
                files.save(*self._label, table)
        return table

    @cached_property
    def _label(self) -> tuple[str, bytes]:
        """The name of the table's file, and the stamp that says which code wrote it."""
        digest = sha256(f"{self!r} {sys.byteorder}".encode())
        name = f"{type(self).__name__.lower()}-{digest.hexdigest()[:24]}"
        paths = (getattr(sys.modules[kind.__module__], "__file__", "") for kind in self.sources())
        for folder in sorted({Path(path).parent for path in paths if path}):
            digest.update(fingerprint(folder))
        return name, digest.digest()


def forget() -> None:
    """Drop every table from memory."""
    _warm.clear()


@cache
def fingerprint(folder: Path) -> bytes:
    digest = sha256()
    for path in sorted(folder.glob("*.py")):
        with suppress(OSError):
            digest.update(path.read_bytes())
    return digest.digest()
