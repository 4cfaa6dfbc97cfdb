"""The main teacher's key, which makes classes that have no share of the limits.

On PostgreSQL the database has it, and the file in each server's folder is a copy to read it from.
"""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

from . import shared_secrets
from .database import Database

KEY_FILE = "teacher-key.txt"
KEY_VARIABLE = "WATERBUG_TEACHER_KEY"
_SHORTEST_KEY = 12
_NAME = "teacher's key"


def new_key() -> str:
    """80 random bits, easy to type."""
    return "-".join(secrets.token_hex(2) for _part in range(5))


def teachers_key(database: Database) -> str:
    """The key from the environment, or else the one kept with the data, made on first use."""
    if KEY_VARIABLE in os.environ:
        key = _long_enough(os.environ[KEY_VARIABLE])
        if database.shared:
            with database.write() as connection:
                shared_secrets.save(_NAME, key, connection)
        return key
    file = database.folder / KEY_FILE
    key = (written := _read(file)) or new_key()
    if database.shared:
        with database.write() as connection:
            key = shared_secrets.agree(_NAME, key, connection)
    if key != written:
        with _keeping(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(0o600)
            file.write_text(f"{key}\n", "utf-8")
    return key


def shared_key(connection: sa.Connection) -> str | None:
    """The key on PostgreSQL, which may have changed since this server started."""
    return shared_secrets.load(_NAME, connection)


def carry_over(folder: Path, connection: sa.Connection) -> bool:
    """Make a folder's key that of the servers on PostgreSQL. This says whether it had one."""
    if key := _read(folder / KEY_FILE):
        shared_secrets.save(_NAME, key, connection)
    return bool(key)


def _read(file: Path) -> str:
    with _keeping(file):
        text = file.read_text("utf-8-sig") if file.exists() else ""
    return text and _long_enough(text)


def _long_enough(key: str) -> str:
    if len(key.strip()) < _SHORTEST_KEY:
        message = _("The teacher’s key must have at least {least} characters.")
        raise WaterbugError(message.format(least=_SHORTEST_KEY))
    return key.strip()


@contextmanager
def _keeping(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = _("Cannot keep the teacher’s key in {file}: {cause}.")
        raise WaterbugError(message.format(file=file, cause=error.strerror)) from None
    except UnicodeError:
        message = _("The file {file} must be saved as UTF-8.")
        raise WaterbugError(message.format(file=file)) from None
