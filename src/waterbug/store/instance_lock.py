"""One server for a data folder: two would overwrite each other's pupils."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

_LOCK, _ADDRESS = "running.lock", "running.txt"


@contextmanager
def instance_lock(folder: Path, may_add_file: bool = True) -> Iterator[bool]:
    """Whether the folder was free. If it was, this process has it meanwhile.

    A folder with no lock file is free, and can be left without one.
    """
    free = True
    with ExitStack() as held:
        try:
            if may_add_file or (folder / _LOCK).exists():
                held.enter_context(FileLock(folder / _LOCK, timeout=0.2))
        except Timeout:
            free = False
        except (OSError, ValueError):
            pass  # Opening the data will say what is wrong with the folder.
        yield free


def note_address(folder: Path, url: str) -> None:
    """Say where the folder's server is, for other commands."""
    with suppress(OSError):
        (folder / _ADDRESS).write_text(url, "utf-8")


def last_address(folder: Path) -> str:
    """Where the folder's server is, or last was."""
    with suppress(OSError, ValueError):
        if url := (folder / _ADDRESS).read_text("utf-8"):
            return url
    return "http://127.0.0.1:8642/"
