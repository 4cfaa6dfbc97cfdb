"""The few statements of a game in play, which SQLAlchemy would make three times slower."""

from __future__ import annotations

from typing import Any

import sqlalchemy as sa


def run(connection: sa.Connection, sql: str, *values: object) -> Any:
    """Run SQL that has a `?` for each value. The result is the driver's cursor."""
    driver: Any = connection.connection.dbapi_connection
    dialect = connection.dialect
    try:
        return driver.execute(sql if dialect.positional else sql.replace("?", "%s"), values)
    except dialect.loaded_dbapi.Error as error:
        raise sa.exc.DBAPIError.instance(sql, None, error, dialect.loaded_dbapi.Error) from error
