"""Designs handed in to a class's gallery."""

from __future__ import annotations

import time
from collections.abc import Iterable
from typing import NamedTuple

import sqlalchemy as sa

from .database import Change
from .tables import designs, hand_ins


class HandIn(NamedTuple):
    """A design as the gallery lists it."""

    id: str
    pupil: int
    design: str
    """The id of the pupil's own design, of which this is a copy."""
    title: str
    approved: bool = False
    removed: float | None = None
    """When the teacher removed it. It is kept only while it can be put back."""


def of_class(code: str, connection: sa.Connection) -> list[HandIn]:
    """Everything handed in, oldest first."""
    query = sa.select(*(hand_ins.c[name] for name in HandIn._fields)).filter_by(code=code)
    return list(map(HandIn._make, connection.execute(query.order_by(hand_ins.c.created))))


def changed(code: str, owner: str, connection: sa.Connection) -> set[str]:
    """The ids of the copies whose originals, which belong to `owner`, now differ from them."""
    query = (
        sa.select(hand_ins.c.id)
        .join(designs, designs.c.id == hand_ins.c.design)
        .where(hand_ins.c.code == code, designs.c.owner == owner, designs.c.file != hand_ins.c.file)
    )
    return set(connection.scalars(query))


def file(code: str, key: str, connection: sa.Connection) -> str | None:
    """The text of a design's file."""
    text: str | None = connection.scalar(sa.select(hand_ins.c.file).filter_by(code=code, id=key))
    return text


def picture(code: str, key: str, connection: sa.Connection) -> bytes | None:
    """A small PNG of a design."""
    png: bytes | None = connection.scalar(
        sa.select(hand_ins.c.picture).filter_by(code=code, id=key)
    )
    return png


def approved_files(code: str, connection: sa.Connection) -> list[tuple[int, str]]:
    """Each approved design's pupil and the text of its file, by the pupils' numbers."""
    query = sa.select(hand_ins.c.pupil, hand_ins.c.file).order_by("pupil", hand_ins.c.created)
    rows = connection.execute(query.filter_by(code=code, approved=True, removed=None))
    return [(row.pupil, row.file) for row in rows]


def add(code: str, item: HandIn, text: str, png: bytes) -> Change:
    """Store a design."""
    row = {"code": code, "created": time.time(), "file": text, "picture": png, **item._asdict()}
    return lambda connection: connection.execute(hand_ins.insert(), row)


def update(code: str, key: str, **fields: object) -> Change:
    """Set whether a design is `approved`, or when it was `removed`."""
    statement = hand_ins.update().filter_by(code=code, id=key).values(fields)
    return lambda connection: connection.execute(statement)


def delete(code: str, items: Iterable[HandIn]) -> Change:
    """Forget some designs."""
    chosen = hand_ins.c.id.in_([item.id for item in items])
    return lambda connection: connection.execute(
        hand_ins.delete().filter_by(code=code).where(chosen)
    )


def expire(before: float) -> Change:
    """Forget the designs, in any class, that were removed before a time."""
    return lambda connection: connection.execute(
        hand_ins.delete().where(hand_ins.c.removed < before)
    )
