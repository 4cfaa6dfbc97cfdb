"""Designs handed in to a class's gallery."""

from __future__ import annotations

import time
from typing import Any, NamedTuple

import sqlalchemy as sa

from .database import Change, Database
from .tables import designs, hand_ins

_LISTED = ("id", "pupil", "design", "title", "approved")


class Removal(NamedTuple):
    """When a design was taken out of the gallery, and the whole row that would put it back."""

    when: float
    row: dict[str, Any]


class HandIn(NamedTuple):
    """A design as the gallery lists it."""

    id: str
    pupil: int
    design: str
    """The id of the pupil's own design, of which this is a copy."""
    title: str
    approved: bool = False
    changed: bool = False
    """Whether the pupil's own design is no longer the same. This is worked out, not stored."""
    removal: Removal | None = None
    """Held in memory alone, so that what a teacher removes is truly gone from the data."""


def of_class(database: Database, code: str) -> list[HandIn]:
    """Everything handed in, oldest first."""
    query = sa.select(*(hand_ins.c[name] for name in _LISTED)).filter_by(code=code)
    with database.read() as connection:
        return [HandIn(*row) for row in connection.execute(query.order_by(hand_ins.c.created))]


def row_of(database: Database, code: str, key: str) -> dict[str, Any]:
    """All that is stored of a design."""
    with database.read() as connection:
        return connection.execute(hand_ins.select().filter_by(code=code, id=key)).one()._asdict()


def changed(database: Database, code: str, owner: str) -> set[str]:
    """The ids of the copies whose originals, which belong to `owner`, now differ from them."""
    query = (
        sa.select(hand_ins.c.id)
        .join(designs, designs.c.id == hand_ins.c.design)
        .where(hand_ins.c.code == code, designs.c.owner == owner, designs.c.file != hand_ins.c.file)
    )
    with database.read() as connection:
        return set(connection.scalars(query))


def picture(database: Database, code: str, key: str) -> bytes | None:
    """A small PNG of a design."""
    with database.read() as connection:
        png: bytes | None = connection.scalar(
            sa.select(hand_ins.c.picture).filter_by(code=code, id=key)
        )
    return png


def approved_files(database: Database, code: str) -> list[tuple[int, str]]:
    """Each approved design's pupil and the text of its file, in the order of the register."""
    query = sa.select(hand_ins.c.pupil, hand_ins.c.file).filter_by(code=code, approved=True)
    with database.read() as connection:
        rows = connection.execute(query.order_by(hand_ins.c.pupil, hand_ins.c.created))
        return [(row.pupil, row.file) for row in rows]


def add(code: str, item: HandIn, file: str, png: bytes) -> Change:
    """Store a design."""
    listed = {name: getattr(item, name) for name in _LISTED}
    return add_row({"code": code, "created": time.time(), "file": file, "picture": png, **listed})


def add_row(row: dict[str, Any]) -> Change:
    """Store a design just as `row_of` gave it."""
    return lambda connection: connection.execute(hand_ins.insert(), row)


def set_approved(code: str, key: str, approved: bool) -> Change:
    """Show a design to the class, or hide it again."""
    statement = hand_ins.update().filter_by(code=code, id=key).values(approved=approved)
    return lambda connection: connection.execute(statement)


def remove(code: str, key: str) -> Change:
    """Forget a design."""
    return lambda connection: connection.execute(hand_ins.delete().filter_by(code=code, id=key))
