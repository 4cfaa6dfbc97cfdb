"""PostgreSQL, which several servers may share: opening it, migrating it, and transactions on it."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

from .database import Database, DatabaseAwayError, not_saved
from .postgres_peers import PostgresPeers, lock_key
from .postgres_url import PostgresUrl, cause_of
from .schema import migrate, revisions

OLDEST_VERSION = 14
"""`PostgresPeers.catch_up` relies on when its notifications are sent."""
CONNECTIONS = 6
"""For a server's reads and writes. It has one more, on which it listens."""

_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
_ONE_WRITER = f"SELECT pg_advisory_xact_lock({lock_key('writing')})"
_WRITE = f"{_BEGIN}; {_ONE_WRITER}"
# Another server's migration may take long.
_MIGRATE = f"{_BEGIN}; SET LOCAL lock_timeout = 0; {_ONE_WRITER}"
# The classes of SQLSTATE that mean a lost connection, or a server that is stopping or a standby.
_AWAY = ("08", "57P", "25P03", "25006")

_log = logging.getLogger(__name__)


class PostgresDatabase(Database):
    """`folder` is this server's own, and holds no data."""

    shared = True
    scale = 20

    def __init__(self, url: str, folder: Path, may_upgrade: bool = True) -> None:
        self._address = address = PostgresUrl(url)
        engine = sa.create_engine(
            "postgresql+psycopg://",
            creator=address.connect,
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_use_lifo=True,
            hide_parameters=True,
            use_native_hstore=False,
        )
        super().__init__(engine, address.name, folder)
        self.peers = PostgresPeers(address, on_reconnect=self._disconnect)
        try:
            self._make_current(may_upgrade)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        try:
            with self._transaction(_READ) as connection:
                yield connection
        except (sa.exc.OperationalError, sa.exc.TimeoutError) as error:
            _log.info("The database could not be read: %s", cause_of(error))
            message = _("Waterbug cannot reach its saved games just now. Try again in a moment.")
            raise DatabaseAwayError(message) from None

    @contextmanager
    def _writing(self, independent: bool) -> Iterator[sa.Connection]:
        committing = False
        try:
            with self._transaction(_BEGIN if independent else _WRITE, writing=True) as connection:
                yield connection
                committing = True
        except (sa.exc.OperationalError, sa.exc.InternalError, sa.exc.TimeoutError) as error:
            if not _is_away(error):
                raise not_saved(cause_of(error)) from None
            _log.info("The database could not be written: %s", cause_of(error))
            if committing:
                message = _("That may not have been saved. Wait a moment, and look again.")
            else:
                message = _("That was not saved. Wait a moment, and try again.")
            raise DatabaseAwayError(message) from None

    @contextmanager
    def _transaction(self, begin: str, writing: bool = False) -> Iterator[sa.Connection]:
        try:
            with self._begin(begin, writing) as connection:
                yield connection
        except (sa.exc.DataError, UnicodeEncodeError):
            message = _("That has a character or a number that cannot be stored.")
            raise WaterbugError(message) from None

    def _make_current(self, may_upgrade: bool) -> None:
        """Of several servers that start together, one migrates while the others wait."""
        try:
            with self._transaction(_READ) as connection:
                self._check_server(connection)
                revision = self._revision(connection)
            if revision == revisions()[-1]:
                return
            if revision is None and not may_upgrade:
                raise StorageError(_("There is no saved data in {name}.").format(name=self.name))
            if not may_upgrade:
                message = _(
                    "The database {name} is an older Waterbug’s. Start this one’s server first."
                )
                raise StorageError(message.format(name=self.name))
            with self._transaction(_MIGRATE) as connection:
                if self._revision(connection) != revisions()[-1]:
                    migrate(connection, "head")
        except sa.exc.DBAPIError as error:
            message = _("Cannot open the database {name}: {cause}.")
            kind = StorageError if self._address.answers() else DatabaseAwayError
            raise kind(message.format(name=self.name, cause=cause_of(error))) from None

    def _check_server(self, connection: sa.Connection) -> None:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if (connection.dialect.server_version_info or ()) < (OLDEST_VERSION,) or encoding != "UTF8":
            message = _("The database {name} must be in UTF8, on PostgreSQL {version} or later.")
            raise StorageError(message.format(name=self.name, version=OLDEST_VERSION))

    def _revision(self, connection: sa.Connection) -> str | None:
        if not sa.inspect(connection).has_table("alembic_version"):
            return None
        revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        if revision not in revisions():
            message = _("The database {name} is a newer Waterbug’s, or another program’s.")
            raise StorageError(message.format(name=self.name))
        return str(revision)


def _is_away(error: Exception) -> bool:
    state = getattr(getattr(error, "orig", None), "sqlstate", None)
    return state is None or state.startswith(_AWAY)
