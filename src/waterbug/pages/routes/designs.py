"""The studio's JSON routes. Every request body is a design file."""

from __future__ import annotations

from waterbug.api import designs
from waterbug.api.context import Backend
from waterbug.pages.routing import File, Routes, StoredDesign, saved_as
from waterbug.tiles.design import Design, DesignFile
from waterbug.tiles.export import MEDIA_TYPES, Paper, Style
from waterbug.tiles.isohedral import tiling

_GALLERY = "/api/tiles/designs"

routes = Routes()
routes.add("GET", "/api/tiles/types/{number}", tiling)
routes.add("POST", "/api/tiles/surprise", designs.random_edges)
routes.add("GET", _GALLERY, designs.gallery)
routes.add("POST", _GALLERY, designs.create, 201)
routes.add("PUT", _GALLERY + "/{key}", designs.overwrite)
routes.add("DELETE", _GALLERY + "/{key}", designs.remove, 204)


@routes.at("POST", "/api/tiles/check")
async def check(backend: Backend, design: Design) -> File:
    return File(await designs.check(backend, design), "application/json")


@routes.at("POST", "/api/tiles/export/{ending}")
async def export_file(
    backend: Backend, design: Design, ending: str, style: Style = "picture", paper: Paper = "a4"
) -> File:
    content = await designs.export_file(backend, design, ending, style, paper)
    return File(content, MEDIA_TYPES[ending], saved_as(f"design.{ending}"))


@routes.at("GET", _GALLERY + "/{key}")
def read(stored: StoredDesign) -> DesignFile:
    return stored[1].to_json()


@routes.at("GET", _GALLERY + "/{key}/{revision}.png")
async def thumbnail(backend: Backend, stored: StoredDesign, revision: int) -> File:
    current, design = stored
    keep = {"Cache-Control": "private, max-age=31536000, immutable"} if revision == current else {}
    return File(await designs.thumbnail(backend, design), "image/png", keep)
