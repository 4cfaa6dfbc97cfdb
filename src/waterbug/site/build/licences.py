"""The licence of everything that the site gives a browser, as one text."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from email import message_from_bytes
from importlib.metadata import files
from pathlib import Path

from . import packages

_LICENCE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|OFL", re.IGNORECASE)
_IN_PYODIDE = {
    f"Pyodide {packages.PYODIDE}, whose source is at https://github.com/pyodide/pyodide": "MPL-2.0",
    "Python, in Pyodide. Copyright (c) 2001 Python Software Foundation": "Python-2.0.1",
    "Emscripten, in Pyodide. Copyright (c) 2010-2014 Emscripten authors": "MIT",
}
"""Its package has none of these texts."""


def licences() -> bytes:
    """A byte order mark tells a browser the encoding, whatever the host says."""
    parts = (f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text.strip()}\n" for name, text in _each())
    return "\n\n".join(parts).encode("utf-8-sig")


def _each() -> Iterator[tuple[str, str]]:
    own = next(it for it in files("waterbug") or () if it.name == "LICENSE")
    yield "Waterbug", own.read_text("utf-8")
    yield from ((name, _standard_text(key)) for name, key in _IN_PYODIDE.items())
    yield " ".join(packages.POLYGONS), _texts_in(packages.npm_package(*packages.POLYGONS))
    for name, version in packages.WHEELS.items():
        folder = packages.wheel(name, version)
        about = message_from_bytes(next(folder.glob("*.dist-info/METADATA")).read_bytes())
        yield f"{name} {version}", _texts_in(folder) or _standard_text(about["License"])


def _texts_in(folder: Path) -> str:
    found = (it for it in sorted(folder.rglob("*")) if it.is_file() and _LICENCE.search(it.name))
    return "\n\n".join(dict.fromkeys(it.read_text("utf-8", "replace") for it in found))


def _standard_text(key: str) -> str:
    file = packages.npm_package(*packages.LICENCE_TEXTS) / "licenses" / f"{key}.json"
    return str(json.loads(file.read_bytes())["licenseText"])
