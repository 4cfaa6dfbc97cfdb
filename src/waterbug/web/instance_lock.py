"""Finding the server that has a data folder already. A second would not see its classes."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

# An empty database, for its lock: that works on every system, and ends with its process.
_LOCK, _ADDRESS = "running.lock", "running.txt"


@contextmanager
def instance_lock(folder: Path, url: str) -> Iterator[str | None]:
    """The address of the server that has the folder; else None, and this one has it meanwhile."""
    other = None
    with ExitStack() as held:
        # Where no lock can be had, opening the data will say what is wrong with the folder.
        with suppress(OSError, ValueError, sqlite3.Error):
            folder.mkdir(parents=True, exist_ok=True)
            lock = held.enter_context(closing(sqlite3.connect(folder / _LOCK, timeout=0.2)))
            try:
                lock.execute("BEGIN EXCLUSIVE")
                (folder / _ADDRESS).write_text(url, "utf-8")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    other = (folder / _ADDRESS).read_text("utf-8")
        yield other
