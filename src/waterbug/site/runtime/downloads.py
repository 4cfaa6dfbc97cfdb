"""Modules and tables that are fetched only when something first needs them."""

from __future__ import annotations

import importlib
import json
import sys
import zlib
from collections.abc import Mapping, Sequence
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder
from lzma import LZMAError
from pathlib import Path
from types import ModuleType
from typing import Any

from waterbug.core.i18n import _
from waterbug.play.errors import HaltedError
from waterbug.solvers import files

INDEX = "downloads.json"
"""Beside this module. The build writes there which file has each module and each table."""


class ModuleDownloader:
    """The last finder that Python asks."""

    def __init__(self, host: Any, file_of: Mapping[str, str]) -> None:
        self._host, self._file_of = host, file_of

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._file_of:
            return None
        try:
            self._host.unpack(_download(self._host, self._file_of[name]))
        except (OSError, LZMAError, EOFError):
            message = _("This part has not been downloaded yet. Try again when you are online.")
            raise HaltedError(message) from None
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, path)


def install(host: Any) -> None:
    """`host` is from `static/site/python.js`."""
    index = json.loads(Path(__file__).with_name(INDEX).read_bytes())
    file_of = {name: file for file, names in index["modules"].items() for name in names}
    sys.meta_path.append(ModuleDownloader(host, file_of))
    files.shipped.update({it: partial(_table, host, file) for it, file in index["tables"].items()})
    do_without_pillow()


def do_without_pillow() -> None:
    """ReportLab imports it, and needs it only for photographs."""
    sys.modules["PIL"] = ModuleType("PIL")
    sys.modules["PIL.Image"] = ModuleType("PIL.Image")


def _download(host: Any, file: str) -> Any:
    if not (content := host.download(file)):
        raise OSError(file)
    return content


def _table(host: Any, file: str) -> bytes:
    try:
        return zlib.decompress(_download(host, file).to_bytes(), wbits=31)
    except zlib.error as error:  # A network's sign-in page came in its place.
        raise OSError(file) from error
