"""Stored designs. Each is kept as the text of its design file, and only its owner can reach it."""

from __future__ import annotations

import hashlib
import json
import secrets
import time
from typing import NamedTuple

import sqlalchemy as sa

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.tiles.design import Design

from .database import Database
from .tables import designs

MOST_DESIGNS = 200
"""For each player."""


class GalleryFullError(WaterbugError):
    """A player has as many designs as are allowed."""


class Entry(NamedTuple):
    """A design as a gallery lists it."""

    id: str
    revision: int
    kind: str
    name: str


def save(
    database: Database,
    owner: str,
    design: Design,
    over: tuple[str, int] | None = None,
    token: str | None = None,
) -> Entry:
    """Store a design, in place of the id and revision in `over` if that is still current.

    Otherwise it is stored as a new design. So when two windows change the same design, or one
    removes what the other is changing, nobody's work is lost. A save that is made again with the
    same `token`, because its answer was lost, stores nothing more.
    """
    file = json.dumps(design.to_json(), separators=(",", ":"))
    fields = {"kind": design.kind, "name": design.name, "updated": time.time(), "file": file}
    owned = designs.c.owner == owner
    with database.write() as connection:
        if over:
            key, revision = over
            change = designs.update().where(owned, designs.c.id == key)
            current = change.where(designs.c.revision == revision)
            if connection.execute(current, fields | {"revision": revision + 1}).rowcount:
                return Entry(key, revision + 1, design.kind, design.name)
        key = hashlib.sha256(f"{owner} {token or secrets.token_hex()}".encode()).hexdigest()[:16]
        places = designs.c.id.in_([key, over[0]] if over else [key])
        query = sa.select(designs.c.id, designs.c.revision, designs.c.file).where(owned, places)
        for row in connection.execute(query).all():
            if row.file == file:
                return Entry(row.id, row.revision, design.kind, design.name)
            if row.id == key:
                key = secrets.token_hex(8)
        if connection.execute(sa.select(sa.func.count()).where(owned)).scalar_one() >= MOST_DESIGNS:
            message = _("Your gallery is full, with {most} designs. Remove one to make room.")
            raise GalleryFullError(message.format(most=MOST_DESIGNS))
        connection.execute(designs.insert(), fields | {"id": key, "owner": owner, "revision": 1})
    return Entry(key, 1, design.kind, design.name)


def load(database: Database, owner: str, key: str) -> tuple[int, str] | None:
    """A design's revision and the text of its file."""
    query = sa.select(designs.c.revision, designs.c.file).filter_by(owner=owner, id=key)
    with database.read() as connection:
        row = connection.execute(query).first()
    return (row.revision, row.file) if row else None


def gallery(database: Database, owner: str) -> list[Entry]:
    """A player's designs, the latest first."""
    query = sa.select(*(designs.c[name] for name in Entry._fields)).filter_by(owner=owner)
    with database.read() as connection:
        return [Entry(*row) for row in connection.execute(query.order_by(designs.c.updated.desc()))]


def remove(database: Database, owner: str, key: str) -> None:
    """Forget a design, if this player has it."""
    with database.write() as connection:
        connection.execute(designs.delete().filter_by(owner=owner, id=key))
