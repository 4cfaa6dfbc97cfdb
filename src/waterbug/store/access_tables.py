"""The tables that say who may use a server, and how much. Those marked `passing` hold no data."""

from typing import Any

import sqlalchemy as sa

from .tables import classes, metadata

teacher_keys = sa.Table(
    "teacher_keys",
    metadata,
    sa.Column("label", sa.Text, primary_key=True),
    sa.Column("hash", sa.String(64), nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("withdrawn", sa.Boolean, nullable=False),
    # Only where it differs from the default.
    sa.Column("share", sa.JSON, nullable=False),
)

key_classes = sa.Table(
    "key_classes",
    metadata,
    sa.Column("code", sa.ForeignKey(classes.c.code, ondelete="CASCADE"), primary_key=True),
    sa.Column("label", sa.ForeignKey(teacher_keys.c.label), nullable=False),
    sa.Index("key_classes_by_label", "label"),
)

settings = sa.Table(
    "settings",
    metadata,
    sa.Column("name", sa.String(32), primary_key=True),
    sa.Column("value", sa.JSON, nullable=False),
)


def _passing(name: str, *columns: sa.Column[Any]) -> sa.Table:
    """What servers on PostgreSQL share. One on SQLite has it in memory, or in its folder."""
    key = sa.Column("name", sa.String(80), primary_key=True)
    return sa.Table(name, metadata, key, *columns, info={"passing": True})


secrets = _passing("secrets", sa.Column("value", sa.Text, nullable=False))

owners = _passing("owners")

guesses = _passing("guesses", sa.Column("until", sa.Double, nullable=False))
sa.Index("guesses_by_age", guesses.c.until)

# `tickets.Ticket` explains the columns.
tickets = _passing(
    "tickets",
    sa.Column("player", sa.String(32), nullable=False),
    sa.Column("began", sa.Double, nullable=False),
    sa.Column("asked", sa.Double, nullable=False),
    sa.Column("held", sa.Double, nullable=False),
    sa.Column("progress", sa.JSON, nullable=False),
    sa.Column("status", sa.Integer),
    sa.Column("headers", sa.JSON),
    sa.Column("body", sa.LargeBinary),
)
