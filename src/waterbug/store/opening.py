"""Choosing a database."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path

from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

from .database import Database
from .sqlite import SqliteDatabase


def open_database(folder: Path, url: str | None, may_upgrade: bool = True) -> Database:
    """PostgreSQL at a URL, or with none the file in a folder."""
    if url is None:
        return SqliteDatabase(folder, may_upgrade)
    if not find_spec("psycopg"):
        message = _("PostgreSQL needs Waterbug’s postgres extra. In its folder, run: {command}")
        raise StorageError(message.format(command='pip install ".[postgres]"'))
    from .postgres import PostgresDatabase

    return PostgresDatabase(url, folder, may_upgrade)
