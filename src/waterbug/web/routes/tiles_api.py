"""The studio's API. Every request body is a design file, read by the one reader."""

from __future__ import annotations

import asyncio
import json
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response

from waterbug.core.i18n import _
from waterbug.tiles import jobs
from waterbug.tiles.design import Design, DesignFile
from waterbug.tiles.errors import DesignError
from waterbug.tiles.export import MEDIA_TYPES, Paper, Style, export
from waterbug.tiles.isohedral import tiling
from waterbug.tiles.reader import parse_design, read_design
from waterbug.tiles.surprise import surprise
from waterbug.web.context import Player, Server

router = APIRouter(prefix="/api/tiles")

_THUMBNAIL_PIXELS = 400


async def _sent(request: Request) -> Design:
    return await asyncio.to_thread(read_design, await request.body())


async def _stored(server: Server, player: Player, key: str) -> tuple[int, Design]:
    if not (found := await server.store.designs.load(player, key)):
        raise HTTPException(404, _("That design is not in this browser’s gallery."))
    return found[0], await asyncio.to_thread(parse_design, found[1])


async def _save(
    server: Server, player: str, design: Design, over: tuple[str, int] | None, token: str | None
) -> dict[str, Any]:
    file = json.dumps(design.to_json(), separators=(",", ":"))
    return (
        await server.store.designs.save(player, design.kind, design.name, file, over, token)
    )._asdict()


Sent = Annotated[Design, Depends(_sent)]
Stored = Annotated[tuple[int, Design], Depends(_stored)]
"""The revision and content of the visitor's design whose id is `key` in the path."""
Token = Annotated[str | None, Query(max_length=64)]
"""Any text of the sender's. It makes a save safe to send again."""


@router.get("/types/{number}")
def tiling_type(number: int) -> dict[str, Any]:
    return asdict(tiling(number))


@router.post("/surprise")
def bend_at_random(design: Sent, seed: int) -> dict[str, Any]:
    if not design.tile:
        raise DesignError(_("This design has no tile of its own to bend."))
    return {"edges": surprise(design.tile.type, seed, design.tile.params).edges}


@router.post("/check")
async def check(server: Server, design: Sent) -> Response:
    return Response(await server.jobs.run(jobs.check, design), media_type="application/json")


@router.post("/export/{ending}")
async def export_file(
    server: Server, design: Sent, ending: str, style: Style = "picture", paper: Paper = "a4"
) -> Response:
    content = await server.jobs.run(export, design, ending, style, paper)
    headers = {"Content-Disposition": f'attachment; filename="design.{ending}"'}
    return Response(content, headers=headers, media_type=MEDIA_TYPES[ending])


@router.get("/designs")
async def gallery(server: Server, player: Player) -> list[dict[str, Any]]:
    return [entry._asdict() for entry in await server.store.designs.gallery(player)]


@router.post("/designs", status_code=201)
async def create(
    server: Server, player: Player, design: Sent, token: Token = None
) -> dict[str, Any]:
    return await _save(server, player, design, None, token)


@router.get("/designs/{key}")
def read(stored: Stored) -> DesignFile:
    return stored[1].to_json()


@router.put("/designs/{key}")
async def save(
    server: Server,
    player: Player,
    key: str,
    revision: Annotated[int, Query(ge=1, lt=2**31 - 1)],
    design: Sent,
    token: Token = None,
) -> dict[str, Any]:
    return await _save(server, player, design, (key, revision), token)


@router.delete("/designs/{key}", status_code=204)
async def remove(server: Server, player: Player, key: str) -> None:
    await server.store.designs.remove(player, key)


@router.get("/designs/{key}/{revision}.png")
async def thumbnail(server: Server, stored: Stored, revision: int) -> Response:
    current, design = stored
    content = await server.jobs.run(export, design, "png", "picture", "a4", _THUMBNAIL_PIXELS)
    keep = {"Cache-Control": "private, max-age=31536000, immutable"} if revision == current else {}
    return Response(content, headers=keep, media_type="image/png")
