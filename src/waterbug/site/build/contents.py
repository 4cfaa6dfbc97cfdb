"""The site's files, in memory, and writing them out."""

from __future__ import annotations

import shutil
import zipfile
from hashlib import sha256
from pathlib import Path

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.solvers.files import replacing

SERVICE_WORKER = "service-worker.js"
_DIGEST = "[0-9a-f]" * 12


class Contents(dict[str, bytes]):
    """By path."""

    def add_hashed(self, name: str, content: bytes) -> str:
        """Add a file at a path that changes with its content, and return that."""
        stem, _dot, ending = name.rpartition(".")
        path = f"files/{stem}-{sha256(content).hexdigest()[:12]}.{ending}"
        self[path] = content
        return path

    def add_folder(self, folder: Path, under: str) -> None:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            self[f"{under}/{file.relative_to(folder).as_posix()}"] = file.read_bytes()

    def digest(self) -> str:
        digest = sha256()
        for path in sorted(self):
            digest.update(path.encode() + sha256(self[path]).digest())
        return digest.hexdigest()[:12]


def check_folder(folder: Path) -> None:
    """Refuse a folder in which writing might destroy somebody's files."""
    if folder.exists() and not folder.is_dir():
        raise WaterbugError(_("{folder} is a file. The site needs a folder.").format(folder=folder))
    visible = any(not it.name.startswith(".") for it in folder.glob("*"))
    if visible and not (
        (folder / SERVICE_WORKER).exists() and any(folder.glob("app-*/frame.html"))
    ):
        message = _("{folder} has other files in it. Choose a new or empty folder for the site.")
        raise WaterbugError(message.format(folder=folder))


def write_folder(site: Contents, folder: Path) -> None:
    """It may be being served: the old version goes only when the new one is whole."""
    check_folder(folder)
    for path in sorted(site, key=lambda path: ("/" not in path, path == SERVICE_WORKER)):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with replacing(folder / path) as draft:
            draft.write_bytes(site[path])
    for old in folder.glob(f"app-{_DIGEST}"):
        if f"{old.name}/frame.html" not in site:
            shutil.rmtree(old)
    for file in folder.glob(f"files/*-{_DIGEST}.*"):
        if f"files/{file.name}" not in site:
            file.unlink()


def write_zip(site: Contents, file: Path) -> None:
    with replacing(file) as draft, zipfile.ZipFile(draft, "w") as archive:
        for path, content in sorted(site.items()):
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o100644 << 16  # So that a web server may read it.
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
