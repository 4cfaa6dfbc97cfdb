"""Reading a PostgreSQL URL, and speaking of it without its password."""

from __future__ import annotations

import re
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.pq import PGconn, Ping

from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

_SCHEMES = ("postgresql://", "postgres://")
# A database that has gone silent is given up within seconds. The URL may say otherwise.
_DEFAULTS = {
    "application_name": "waterbug",
    "connect_timeout": 3,
    "keepalives_idle": 3,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 6_000,
}
# A server that freezes in a transaction must not hold up the others for long.
_TIME_LIMITS = "SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '15s'"


class PostgresUrl:
    """Whatever libpq takes: several hosts, `sslmode`, and a password from `PGPASSWORD` too."""

    def __init__(self, typed: str) -> None:
        url = typed.strip()
        # With a bare @ or / in a password, libpq takes part of it for the host, and quotes that.
        place = url.partition("://")[2]
        plain = place.count("@") <= 1 and not ("@" in place and "/" in place.partition("@")[0])
        try:
            given = conninfo_to_dict(url) if url.startswith(_SCHEMES) and plain else None
        except (psycopg.Error, ValueError):
            given = None  # Its message quotes the URL.
        if given is None or not re.fullmatch(r"[\d,]*", str(given.get("port", ""))):
            raise StorageError(
                _(
                    "The database must be like postgresql://USER:PASSWORD@HOST/NAME. "
                    "Give a password that has signs such as @ or / in PGPASSWORD instead."
                )
            )
        self._settings: dict[str, Any] = {**_DEFAULTS, **given, "client_encoding": "UTF8"}
        host = ":".join(str(given[part]) for part in ("host", "port") if part in given)
        self.name = f"postgresql://{host}/{given.get('dbname', '')}"

    def connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(**self._settings, autocommit=True)
        connection.execute(_TIME_LIMITS)
        return connection

    def answers(self) -> bool:
        """Whether PostgreSQL is up there, even if it would not let us in."""
        return PGconn.ping(make_conninfo(**self._settings).encode()) == Ping.OK


def cause_of(error: BaseException) -> str:
    """The first line of PostgreSQL's complaint. The others may quote a row."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(". ")
