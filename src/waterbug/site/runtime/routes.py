"""The routes that only the static site has. They are tried before those in `pages`."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from waterbug.api import designs
from waterbug.api.context import Backend
from waterbug.core.i18n import _
from waterbug.pages.routing import File, Page, Routes, StoredDesign, page, saved_as
from waterbug.tiles.design import Design
from waterbug.tiles.export import MEDIA_TYPES, PIXELS, Style

from .store import BrowserStore

routes = Routes()


@dataclass(frozen=True)
class SiteBackend(Backend):
    store: BrowserStore


@routes.at("POST", "/api/tiles/export/png")
async def export_png(backend: Backend, design: Design, style: Style = "picture") -> File:
    return await _for_the_canvas(backend, design, style, PIXELS)


@routes.at("GET", "/api/tiles/designs/{key}/{revision}.png")
async def thumbnail(backend: Backend, stored: StoredDesign) -> File:
    return await _for_the_canvas(backend, stored[1], "picture", designs.THUMBNAIL_PIXELS)


async def _for_the_canvas(backend: Backend, design: Design, style: Style, pixels: int) -> File:
    """An SVG, which the shell draws as a PNG."""
    svg = await designs.export_file(backend, design, "svg", style, "a4")
    behind = "white" if style == "colouring" else "transparent"
    return File(svg, MEDIA_TYPES["svg"], {"Waterbug-Png": f"{pixels} {behind}"})


@routes.at("GET", "/work")
async def work(backend: SiteBackend, player: str) -> Page:
    from . import work_file

    kept = await work_file.count(backend.store, player)
    return page("site/work.html", kept=kept, most=work_file.MOST_BYTES, large=work_file.too_large())


@routes.at("GET", "/api/work")
async def save_work(backend: SiteBackend, player: str) -> File:
    from . import work_file

    name = _("waterbug-work-{date}.json").format(date=date.today())
    return File(await work_file.write(backend.store, player), "application/json", saved_as(name))


@routes.at("POST", "/api/work")
async def load_work(backend: SiteBackend, player: str, body: bytes) -> dict[str, object]:
    from . import work_file

    added = await work_file.load(backend.store, backend.jobs, player, body)
    await backend.matches.reload()
    kept = await work_file.count(backend.store, player)
    return {"added": added._asdict(), "kept": kept._asdict()}


@routes.at("GET", "/teach")
@routes.at("GET", "/join")
def needs_server() -> Page:
    return page("site/no-class.html")
