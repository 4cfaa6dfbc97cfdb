"""The application, put together."""

from __future__ import annotations

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from waterbug.classroom.registry import ClassRegistry
from waterbug.coach.bots import warm_up
from waterbug.play.service import MatchService
from waterbug.store.database import Database

from . import refusals
from .context import Services
from .guards import Guards
from .hosting import Hosting
from .language import Language
from .routing import Routing
from .workers import Workers

_DOOR_SECONDS = 10
_FIRST_PAGE_SECONDS = 0.5
# Windows takes these from its registry, where a wrong one stops every module from loading.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def create_app(
    database: Database,
    pace: float = 1,
    dice: Random | None = None,
    hosting: Hosting | None = None,
) -> FastAPI:
    """The server. Tests hurry the bots with `pace`, and seed the `dice`."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        workers = Workers()
        referee = MatchService(database, workers, pace, dice)
        school = ClassRegistry(database, referee)
        app.state.services = Services(database, workers, referee, school, hosting or Hosting())
        chores = [
            asyncio.create_task(_keep_minding_the_door(app.state.services)),
            asyncio.create_task(_get_ready(routing)),
        ]
        try:
            await school.open()
            await app.state.services.sync_lan_listener()
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await app.state.services.painter.close()
            await school.close()
            await referee.close()
            await asyncio.to_thread(workers.close)
            database.close()

    # FastAPI's own documentation pages load scripts from another site.
    app = FastAPI(title="Waterbug", lifespan=lifespan, openapi_url=None)
    routing = Routing(app)
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    app.mount("/static", StaticFiles(packages=[("waterbug", "static")]))
    app.mount("/fonts/spare", StaticFiles(packages=[("fontpkg_nunito", "files")]))
    app.mount("/fonts", StaticFiles(packages=[("font_fredoka_one", "files")]))
    refusals.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=2_000, compresslevel=3)
    app.add_middleware(Guards)
    app.add_middleware(Language)
    return app


async def _get_ready(routing: Routing) -> None:
    """Do what the first page does not need, once it has had the computer to itself."""
    await asyncio.sleep(_FIRST_PAGE_SECONDS)
    # What it makes is kept on disk, and only a process that ends gives back a compiler's memory.
    passing = Workers()
    try:
        passing.start(warm_up)
        await routing.finish()
        await passing.finish()
    finally:
        await asyncio.to_thread(passing.close)


async def _keep_minding_the_door(services: Services) -> None:
    """A laptop may join the Wi-Fi after the class is made, and a lesson may end by itself."""
    while services.hosting.door:
        await asyncio.sleep(_DOOR_SECONDS)
        await services.sync_lan_listener(again=True)
