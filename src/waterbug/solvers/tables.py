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

from cachetools import LRUCache, cached

from waterbug.core.i18n import _
from waterbug.core.values import OutOfReachError

from . import files
from .device import IN_BROWSER

MAX_BYTES = (32 if IN_BROWSER else 256) << 20
MAX_TABLES = 64

in_memory: LRUCache[TableSpec, memoryview[Any]] = LRUCache(
    MAX_BYTES, lambda table: min(MAX_BYTES, max(MAX_BYTES // MAX_TABLES, table.nbytes))
)
"""A small table counts as larger, which limits their number. One too large displaces all."""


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

    @property
    def worth_shipping(self) -> bool:
        """False for a table that plain Python builds faster than a file is fetched."""
        return True

    @cached_property
    def file_name(self) -> str:
        """It is the same on every machine that orders bytes alike."""
        digest = sha256(f"{self!r} {sys.byteorder}".encode())
        return f"{type(self).__name__.lower()}-{digest.hexdigest()[:24]}"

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
        if self in in_memory or self.file_name in files.shipped:
            return True
        return self._is_saved and files.holds(self.file_name, self._stamp)

    @cached(in_memory, key=lambda spec: spec)
    def table(self) -> memoryview[Any]:
        """The table, from memory, from a shipped or saved file, or newly built."""
        table = files.load_shipped(self.file_name)
        if table is None and self._is_saved:
            table = files.load(self.file_name, self._stamp)
        if table is None:
            table = self._built()
            if self._is_saved:
                files.save(self.file_name, self._stamp, table)
        return table.cast(self.typecode)  # type: ignore[call-overload,no-any-return]

    def or_larger(self, usual: Self) -> Self:
        """A table that is at hand and covers this one, such as the `usual` one; or else this."""
        for spec in reversed([*in_memory]):
            if type(spec) is type(self) and spec.covers(self):
                return spec
        return usual if usual.covers(self) and usual.ready() else self

    def _built(self) -> memoryview:
        try:
            return self.build().cast("B")
        except MemoryError:
            raise OutOfReachError(_("There is not enough memory to work this out.")) from None

    @property
    def _is_saved(self) -> bool:
        return self.worth_saving and not IN_BROWSER

    @cached_property
    def _stamp(self) -> bytes:
        """Says which code wrote the table's file."""
        digest = sha256(self.file_name.encode())
        paths = (getattr(sys.modules[kind.__module__], "__file__", "") for kind in self.sources())
        for folder in sorted({Path(path).parent for path in paths if path}):
            digest.update(fingerprint(folder))
        return digest.digest()


@cache
def fingerprint(folder: Path) -> bytes:
    digest = sha256()
    for path in sorted(folder.glob("*.py")):
        with suppress(OSError):
            digest.update(path.read_bytes())
    return digest.digest()
