"""The cache folder. Whatever goes wrong in it, the only cost is that a table is built again."""

from __future__ import annotations

import os
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from .device import IN_BROWSER

MAX_BYTES = 1 << 30
MAX_FILES = 500
_LEAST_ROOM = 64 << 20
"""A disk with less free space is taken to be full."""

# A file is a stamp, a checksum, and the table. The sizes keep the table aligned.
_STAMP = 28
_HEADER = _STAMP + 4

_TABLES, _CODE = "WATERBUG_CACHE", "NUMBA_CACHE_DIR"

shipped: dict[str, Callable[[], bytes]] = {}
"""Tables that came with the program, by name. Each function may raise `OSError`.

They need no stamp, since the code that reads them is from the same build.
"""


def folder() -> Path:
    """`WATERBUG_CACHE`, or else the user's cache folder. An `OSError` if there is neither."""
    if chosen := os.environ.get(_TABLES):
        return Path(chosen)
    from platformdirs import user_cache_path

    try:
        return user_cache_path("waterbug", appauthor=False)
    except RuntimeError as error:  # The user has no home folder.
        raise FileNotFoundError(error) from None


def code_folder() -> Path:
    """Where machine code is kept: `NUMBA_CACHE_DIR`, or else with the tables."""
    return Path(os.environ.get(_CODE) or folder())


def can_save() -> bool:
    """Whether what one process builds will reach the others."""
    try:
        return not IN_BROWSER and all(map(_has_room, {folder(), code_folder()}))
    except OSError:
        return False


@contextmanager
def shared_folder() -> Iterator[None]:
    """If nothing can be saved, give this process and those that it starts a temporary cache."""
    with ExitStack() as stack:
        if not can_save():
            with suppress(OSError):
                spare = TemporaryDirectory(prefix="waterbug-", ignore_cleanup_errors=True)
                stack.enter_context(spare)
                for name in (_TABLES, _CODE):
                    stack.callback(os.environ.update, {name: os.environ.get(name, "")})
                    os.environ[name] = spare.name
        yield


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which becomes `path` in one step if the block ends well."""
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.part")
    try:
        yield draft
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def holds(name: str, stamp: bytes) -> bool:
    """Whether a table is saved with this stamp. Only `load` finds damage further in."""
    try:
        with _path(folder(), name).open("rb") as file:
            return file.read(_STAMP) == stamp[:_STAMP]
    except OSError:
        return False


def load(name: str, stamp: bytes, where: Callable[[], Path] = folder) -> memoryview | None:
    """A saved table, unless it is missing, stale or damaged."""
    try:
        path = _path(where(), name)
        data = memoryview(path.read_bytes())
    except OSError:
        return None
    table = data[_HEADER:]
    if data[:_HEADER] != _header(stamp, table):
        return None
    with suppress(OSError):
        os.utime(path)
    return table


def load_shipped(name: str) -> memoryview | None:
    """A table that came with the program, unless there is none or it cannot be fetched now."""
    try:
        return memoryview(shipped[name]()) if name in shipped else None
    except OSError:
        return None


def save(name: str, stamp: bytes, table: memoryview, where: Callable[[], Path] = folder) -> None:
    """Save a table if that can be done. Other processes see all of it or none."""
    with suppress(OSError):
        place = where()
        place.mkdir(parents=True, exist_ok=True)
        with replacing(_path(place, name)) as draft, draft.open("wb") as file:
            file.write(_header(stamp, table))
            file.write(table)
        _prune(place)


def _path(place: Path, name: str) -> Path:
    return place / f"{name}.waterbug-table"


def _header(stamp: bytes, table: memoryview) -> bytes:
    return stamp[:_STAMP] + zlib.crc32(table).to_bytes(4)


def _has_room(place: Path) -> bool:
    place.mkdir(parents=True, exist_ok=True)
    # Only a write meets a quota, or a folder that is read-only.
    with TemporaryFile(dir=place, buffering=0) as file:
        file.write(b"?")
    return shutil.disk_usage(place).free >= _LEAST_ROOM


def _prune(place: Path) -> None:
    """Delete the tables used longest ago, and with them the drafts of killed processes."""
    found = [(path.stat(), path) for path in place.glob("*.waterbug-table*")]
    found.sort(key=lambda entry: -entry[0].st_mtime_ns)
    size = 0
    for count, (status, path) in enumerate(found):
        size += status.st_size
        if count >= MAX_FILES or size > MAX_BYTES:
            with suppress(OSError):
                path.unlink()
