"""The studio's JSON routes. Every request body is a design file."""

from __future__ import annotations

from typing import Annotated

from fastapi import Query, Response

from waterbug.api import designs
from waterbug.api.designs import EdgesReply, OverwriteRequest, SavedDesignReply, SaveRequest
from waterbug.tiles.design import DesignFile
from waterbug.tiles.export import MEDIA_TYPES, Paper, Style
from waterbug.tiles.isohedral import Tiling, tiling
from waterbug.web.context import AppServices, Owner
from waterbug.web.designs import SentDesign, StoredDesign
from waterbug.web.routing import json_router

router = json_router("/api/tiles")


@router.get("/types/{number}")
def tiling_type(number: int) -> Tiling:
    return tiling(number)


@router.post("/surprise")
def random_edges(design: SentDesign, seed: int) -> EdgesReply:
    return designs.random_edges(design, seed)


@router.post("/check")
async def check(services: AppServices, design: SentDesign) -> Response:
    return Response(await designs.check(services, design), media_type="application/json")


@router.post("/export/{ending}")
async def export_file(
    services: AppServices,
    design: SentDesign,
    ending: str,
    style: Style = "picture",
    paper: Paper = "a4",
) -> Response:
    content = await designs.export_file(services, design, ending, style, paper)
    headers = {"Content-Disposition": f'attachment; filename="design.{ending}"'}
    return Response(content, headers=headers, media_type=MEDIA_TYPES[ending])


@router.get("/designs")
async def gallery(services: AppServices, player: Owner) -> list[SavedDesignReply]:
    return await designs.gallery(services, player)


@router.post("/designs", status_code=201)
async def create(
    services: AppServices,
    player: Owner,
    design: SentDesign,
    query: Annotated[SaveRequest, Query()],
) -> SavedDesignReply:
    return await designs.create(services, player, design, query)


@router.get("/designs/{key}")
def read(stored: StoredDesign) -> DesignFile:
    return stored[1].to_json()


@router.put("/designs/{key}")
async def overwrite(
    services: AppServices,
    player: Owner,
    key: str,
    design: SentDesign,
    query: Annotated[OverwriteRequest, Query()],
) -> SavedDesignReply:
    return await designs.overwrite(services, player, key, design, query)


@router.delete("/designs/{key}", status_code=204)
async def remove(services: AppServices, player: Owner, key: str) -> None:
    await designs.remove(services, player, key)


@router.get("/designs/{key}/{revision}.png")
async def thumbnail(services: AppServices, stored: StoredDesign, revision: int) -> Response:
    current, design = stored
    keep = {"Cache-Control": "private, max-age=31536000, immutable"} if revision == current else {}
    return Response(await designs.thumbnail(services, design), headers=keep, media_type="image/png")
