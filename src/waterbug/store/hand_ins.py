"""Designs and invented games that are handed in to a class."""

from __future__ import annotations

import time
from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

import sqlalchemy as sa

from .database import Change
from .tables import class_games, designs, hand_ins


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


class HandedGame(NamedTuple):
    id: str
    pupil: int | None
    """None for the teacher's own."""
    game: str
    options: Mapping[str, str]
    approved: bool = False
    removed: float | None = None


Item = TypeVar("Item", HandIn, HandedGame)


class HandInTable(Generic[Item]):
    """The queries that both kinds share."""

    def __init__(self, table: sa.Table, item: type[Item]) -> None:
        self._table = table
        self._item: type[Item] = item

    def of_class(self, code: str, connection: sa.Connection) -> list[Item]:
        """Everything handed in, oldest first."""
        columns = self._table.c
        query = sa.select(*(columns[name] for name in self._item._fields)).filter_by(code=code)
        return list(map(self._item._make, connection.execute(query.order_by(columns.created))))

    def add(self, code: str, item: Item, **columns: object) -> Change:
        row = {"code": code, "created": time.time(), **columns, **item._asdict()}
        return lambda connection: connection.execute(self._table.insert(), row)

    def update(self, code: str, key: str, **fields: object) -> Change:
        """Set whether something is `approved`, or when it was `removed`."""
        statement = self._table.update().filter_by(code=code, id=key).values(fields)
        return lambda connection: connection.execute(statement)

    def delete(self, code: str, items: Iterable[Item]) -> Change:
        chosen = self._table.c.id.in_([item.id for item in items])
        statement = self._table.delete().filter_by(code=code).where(chosen)
        return lambda connection: connection.execute(statement)

    def expire(self, before: float) -> Change:
        """Forget what was removed before a time, in any class."""
        statement = self._table.delete().where(self._table.c.removed < before)
        return lambda connection: connection.execute(statement)


DESIGNS = HandInTable(hand_ins, HandIn)
GAMES = HandInTable(class_games, HandedGame)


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
