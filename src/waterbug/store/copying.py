"""Copying every row of the data from one database to another, and checking what arrived."""

from __future__ import annotations

import hashlib
import reprlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from waterbug.core.i18n import _
from waterbug.play.errors import StorageError

from . import access_tables  # noqa: F401 - It adds its tables to the metadata.
from .tables import metadata

Row = dict[str, Any]
Mend = Callable[[sa.Table, Row], Row]

_BATCH = 500
_MOST_NAMED = 20


@dataclass
class _Tally:
    """Of some rows, in whatever order they come."""

    count: int = 0
    checksum: int = 0

    def add(self, rows: Sequence[Row]) -> None:
        self.count += len(rows)
        for row in rows:
            self.checksum += int.from_bytes(hashlib.sha256(ascii(row).encode()).digest())


def data_tables() -> list[sa.Table]:
    """Each comes after those that it refers to. Passing state, such as who is here, is no data."""
    return [it for it in metadata.sorted_tables if not it.info.get("passing")]


def copy_all(
    source: sa.Connection, target: sa.Connection, mend: Mend = lambda _table, row: row
) -> dict[str, int]:
    """Fill empty tables, and read each back. This gives their numbers of rows."""
    for connection in (source, target):
        if connection.dialect.name == "postgresql":  # Each waits while the other is busy.
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    counts = {}
    for table in data_tables():
        sent, arrived = _Tally(), _Tally()
        for batch in _batches(table, source):
            rows = [mend(table, row) for row in batch]
            _insert(table, rows, target)
            sent.add(rows)
        for batch in _batches(table, target):
            arrived.add(batch)
        if arrived != sent:
            message = _("The copy of {table} differs from the original, so nothing was kept.")
            raise StorageError(message.format(table=table.name))
        counts[table.name] = arrived.count
    return counts


def name_of(table: sa.Table, row: Row) -> str:
    """A row's table and key, by which its host can find it."""
    short = reprlib.Repr()
    short.maxstring = 70
    key = ", ".join(f"{it.name}={short.repr(row[it.name])}" for it in table.primary_key)
    return f"{table.name} ({key})"


def _batches(table: sa.Table, connection: sa.Connection) -> Iterator[list[Row]]:
    """JSON is left as text, so that it arrives letter for letter."""
    columns = (sa.cast(it, sa.Text) if isinstance(it.type, sa.JSON) else it for it in table.c)
    query, names = sa.select(*columns).execution_options(yield_per=_BATCH), table.c.keys()
    with connection.execute(query) as result:
        for batch in result.partitions():
            yield [dict(zip(names, row, strict=True)) for row in batch]


def _insert(table: sa.Table, rows: Sequence[Row], connection: sa.Connection) -> None:
    if not (cause := _refusal(table, rows, connection)):
        return
    causes = ((row, _refusal(table, [row], connection)) for row in rows)
    lines = [f"  {name_of(table, row)}: {it}" for row, it in causes if it][:_MOST_NAMED]
    message = _(
        "These rows cannot be copied, so nothing was kept. "
        "Correct or delete them in a backup, and use that."
    )
    raise StorageError("\n".join([message, *(lines or [cause])]))


def _refusal(table: sa.Table, rows: Sequence[Row], connection: sa.Connection) -> str | None:
    """Store some rows, or else say what is wrong with one of them."""
    untyped = sa.table(table.name, *map(sa.column, table.c.keys()))
    try:
        with connection.begin_nested():
            connection.execute(untyped.insert(), rows)
    except sa.exc.DBAPIError as error:
        too_large = getattr(error.orig, "sqlstate", None) == "54000"
        if isinstance(error, sa.exc.OperationalError | sa.exc.InternalError) and not too_large:
            raise  # The fault is the database's.
        return str(error.orig).partition("\n")[0]
    return None
