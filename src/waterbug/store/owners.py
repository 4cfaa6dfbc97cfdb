"""The browsers that own the data, having come with a token that only its reader can make.

With SQLite they are files and not rows, so that restoring a backup changes no owner.
"""

from __future__ import annotations

import hashlib
import secrets
from pathlib import Path

import sqlalchemy as sa

from waterbug.core.i18n import _

from .access_tables import owners
from .backup import saying_why_not
from .database import Database, upsert

_FOLDER = "owners"


class Owners:
    """Those of a data folder."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / _FOLDER

    def new_token(self) -> str:
        """A token that can be used once. Any unused one stops working."""
        token = secrets.token_hex(16)
        with saying_why_not(_("Cannot write {path}: {cause}."), self._folder):
            self._folder.mkdir(0o700, exist_ok=True)
            for unused in self._folder.glob("token-*"):
                unused.unlink(missing_ok=True)
            (self._folder / _name_of(token)).touch()
        return token

    def admit(self, player: str, token: str) -> None:
        """Spend a token on a browser, if it is still good."""
        if (file := self._folder / _name_of(token)).exists():
            file.replace(self._folder / f"browser-{player}")

    def withdraw_all(self) -> None:
        with saying_why_not(_("Cannot write {path}: {cause}."), self._folder):
            for file in self._folder.glob("*"):
                file.unlink(missing_ok=True)

    def __contains__(self, player: str) -> bool:
        return (self._folder / f"browser-{player}").exists()


class SharedOwners:
    """The same, for all the servers on one database."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def new_token(self) -> str:
        token = secrets.token_hex(16)
        with self._database.write() as connection:
            connection.execute(owners.delete().where(owners.c.name.startswith("token-")))
            _add(_name_of(token), connection)
        return token

    def admit(self, player: str, token: str) -> None:
        if self._has(name := _name_of(token)):  # A wrong token must not hold up those who write.
            with self._database.write() as connection:
                if connection.execute(owners.delete().filter_by(name=name)).rowcount:
                    _add(f"browser-{player}", connection)

    def withdraw_all(self) -> None:
        with self._database.write() as connection:
            connection.execute(owners.delete())

    def __contains__(self, player: str) -> bool:
        return self._has(f"browser-{player}")

    def _has(self, name: str) -> bool:
        with self._database.read() as connection:
            return connection.scalar(owners.select().filter_by(name=name)) is not None


def owners_of(database: Database) -> Owners | SharedOwners:
    return SharedOwners(database) if database.shared else Owners(database.folder)


def carry_over(folder: Path, connection: sa.Connection) -> None:
    """Make a folder's owners those of the servers on PostgreSQL too."""
    for file in (folder / _FOLDER).glob(f"browser-{'?' * 32}"):
        _add(file.name, connection)


def _add(name: str, connection: sa.Connection) -> None:
    connection.execute(upsert(owners, connection).values(name=name).on_conflict_do_nothing())


def _name_of(token: str) -> str:
    return f"token-{hashlib.sha256(token.encode(errors='replace')).hexdigest()}"
