"""Designs in SQL. `DesignStore` says what each method promises."""

from __future__ import annotations

import asyncio
import hashlib
import secrets
import time

import sqlalchemy as sa

from waterbug.play.gallery import check_room
from waterbug.play.ports import DesignStore, SavedDesign

from .database import Database
from .tables import designs


class SqlDesigns(DesignStore):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(
        self,
        owner: str,
        kind: str,
        name: str,
        file: str,
        over: tuple[str, int] | None = None,
        token: str | None = None,
    ) -> SavedDesign:
        fields = {"kind": kind, "name": name, "updated": time.time(), "file": file}
        key, revision = await asyncio.to_thread(self._save, owner, fields, over, token)
        return SavedDesign(key, revision, kind, name)

    async def load(self, owner: str, key: str) -> tuple[int, str] | None:
        query = sa.select(designs.c.revision, designs.c.file).filter_by(owner=owner, id=key)
        return next(((row.revision, row.file) for row in await self._database.rows(query)), None)

    async def gallery(self, owner: str) -> list[SavedDesign]:
        query = sa.select(*(designs.c[name] for name in SavedDesign._fields)).filter_by(owner=owner)
        rows = await self._database.rows(query.order_by(designs.c.updated.desc()))
        return list(map(SavedDesign._make, rows))

    async def remove(self, owner: str, key: str) -> None:
        statement = designs.delete().filter_by(owner=owner, id=key)
        await self._database.commit(lambda connection: connection.execute(statement))

    def _save(
        self, owner: str, fields: dict[str, object], over: tuple[str, int] | None, token: str | None
    ) -> tuple[str, int]:
        owned = designs.c.owner == owner
        key = hashlib.sha256(f"{owner} {token or secrets.token_hex()}".encode()).hexdigest()[:16]
        with self._database.write() as connection:
            if over:
                current = designs.update().where(owned).filter_by(id=over[0], revision=over[1])
                if connection.execute(current, fields | {"revision": over[1] + 1}).rowcount:
                    return over[0], over[1] + 1
            places = designs.c.id.in_([key, over[0]] if over else [key])
            for row in connection.execute(designs.select().where(places)).all():
                if (row.owner, row.file) == (owner, fields["file"]):
                    return row.id, row.revision
                if row.id == key:
                    key = secrets.token_hex(8)
            count = connection.execute(sa.select(sa.func.count()).where(owned)).scalar_one()
            check_room(count + 1)
            row_of_own = {"id": key, "owner": owner, "revision": 1}
            connection.execute(designs.insert(), fields | row_of_own)
        return key, 1
