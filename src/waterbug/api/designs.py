"""The tiling studio: checking and exporting a design, and a player's gallery.

A design comes from `tiles.reader`, which holds the limits on a file.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from waterbug.core.i18n import _
from waterbug.play.errors import NotFoundError
from waterbug.play.ports import Lane, SavedDesign
from waterbug.tiles import jobs
from waterbug.tiles.design import Design
from waterbug.tiles.errors import DesignError
from waterbug.tiles.export import Paper, Style, export
from waterbug.tiles.surprise import surprise
from waterbug.tiles.tile import EdgeNode

from .context import Backend

THUMBNAIL_PIXELS = 400
_QUICK_PIECES = 200


class SaveRequest(BaseModel):
    token: Annotated[str | None, Field(max_length=64)] = None
    """Any text of the sender's. It makes a save safe to send again."""


class OverwriteRequest(SaveRequest):
    revision: Annotated[int, Field(ge=1, lt=2**31 - 1)]


class SavedDesignReply(TypedDict):
    id: str
    revision: int
    kind: str
    name: str


class EdgesReply(TypedDict):
    edges: Sequence[Sequence[EdgeNode]]


def random_edges(design: Design, seed: int) -> EdgesReply:
    if not design.tile:
        raise DesignError(_("This design has no tile of its own to bend."))
    return {"edges": surprise(design.tile.type, seed, design.tile.params).edges}


async def check(backend: Backend, design: Design) -> bytes:
    """The coverage report, already as JSON: it may be large."""
    lane = Lane.QUICK if len(design.pieces) <= _QUICK_PIECES else Lane.SLOW
    return await backend.jobs.run(jobs.check, design, lane=lane)


async def export_file(
    backend: Backend, design: Design, extension: str, style: Style, paper: Paper
) -> bytes:
    return await backend.jobs.run(export, design, extension, style, paper)


async def thumbnail(backend: Backend, design: Design) -> bytes:
    return await backend.jobs.run(export, design, "png", "picture", "a4", THUMBNAIL_PIXELS)


async def gallery(backend: Backend, player: str) -> list[SavedDesignReply]:
    return [*map(_reply, await backend.store.designs.gallery(player))]


async def load(backend: Backend, player: str, key: str) -> tuple[int, str]:
    """A design's revision, and the text of its file."""
    if not (found := await backend.store.designs.load(player, key)):
        raise NotFoundError(_("That design is not in your gallery."))
    return found


async def create(
    backend: Backend, player: str, design: Design, request: SaveRequest
) -> SavedDesignReply:
    return await _save(backend, player, design, None, request.token)


async def overwrite(
    backend: Backend, player: str, key: str, design: Design, request: OverwriteRequest
) -> SavedDesignReply:
    """If the stored design has changed meanwhile, this one is kept beside it."""
    return await _save(backend, player, design, (key, request.revision), request.token)


async def remove(backend: Backend, player: str, key: str) -> None:
    await backend.store.designs.remove(player, key)


async def _save(
    backend: Backend, player: str, design: Design, over: tuple[str, int] | None, token: str | None
) -> SavedDesignReply:
    file = json.dumps(design.to_json(), separators=(",", ":"))
    store = backend.store.designs
    return _reply(await store.save(player, design.kind, design.name, file, over, token))


def _reply(saved: SavedDesign) -> SavedDesignReply:
    return {"id": saved.id, "revision": saved.revision, "kind": saved.kind, "name": saved.name}
