"""Finding the server that has a data folder already."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

_LOCK, _ADDRESS = "running.lock", "running.txt"


@contextmanager
def instance_lock(folder: Path, url: str) -> Iterator[str | None]:
    """The address of the server that has the folder; else None, and this one has it meanwhile."""
    other = None
    with ExitStack() as held:
        # Where no lock can be had, opening the data will say what is wrong with the folder.
        with suppress(OSError, ValueError):
            try:
                held.enter_context(FileLock(folder / _LOCK, timeout=0.2))
                (folder / _ADDRESS).write_text(url, "utf-8")
            except Timeout:
                other = (folder / _ADDRESS).read_text("utf-8")
        yield other
