"""The few statements of a move or a new match, which SQLAlchemy would make three times slower."""

from __future__ import annotations

from typing import Any

import sqlalchemy as sa


def run(connection: sa.Connection, sql: str, *values: object) -> int:
    """Run SQL that has a `?` for each value, and say how many rows it changed."""
    driver: Any = connection.connection.driver_connection
    dialect = connection.dialect
    try:
        cursor = driver.execute(sql if dialect.positional else sql.replace("?", "%s"), values)
    except dialect.loaded_dbapi.Error as error:
        raise sa.exc.DBAPIError.instance(sql, None, error, dialect.loaded_dbapi.Error) from None
    return int(cursor.rowcount)
