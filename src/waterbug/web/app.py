"""The application, put together."""

from __future__ import annotations

import asyncio
import importlib
import mimetypes
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from waterbug.classroom.other_servers import OtherServers
from waterbug.classroom.registry import ClassRegistry
from waterbug.coach.bots import warm_up
from waterbug.play.service import MatchService
from waterbug.solvers import files
from waterbug.store.database import Database

from . import refusals, routes, upkeep
from .context import Services
from .guards import Guards
from .hosting import Hosting
from .language import LanguageMiddleware
from .metering import MeteredStore
from .slow_requests import SlowRequests
from .static_files import STATIC
from .workers import Workers

_BUSIEST = ("page_socket", "match_socket", "class_pupils", "one_child")
"""Routes are tried in order, so these modules' come first."""
_LAN_SECONDS = 2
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
        with files.shared_folder():
            async with running(app):
                yield

    @asynccontextmanager
    async def running(app: FastAPI) -> AsyncIterator[None]:
        store, workers = MeteredStore(database), Workers()
        matches = MatchService(store, workers, pace, dice, database.peers.lock, database.scale)
        classes = ClassRegistry(database, matches)
        others = OtherServers(database, matches, classes)
        services = Services(store, workers, matches, database, classes, hosting or Hosting())
        app.state.services = services
        chores = [
            asyncio.create_task(upkeep.keep_data_safe(database)),
            asyncio.create_task(_warm_up()),
        ]
        try:
            await database.peers.start(others.follow)
            await classes.open()
            if database.shared:
                chores.append(asyncio.create_task(others.keep_sharing_presence()))
            if days := services.hosting.keep_days:
                await upkeep.expire(services, days)
                chores.append(asyncio.create_task(upkeep.keep_expiring(services, days)))
            await services.sync_lan_listener()
            chores.append(asyncio.create_task(_keep_lan_listener_in_sync(services)))
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, return_exceptions=True)
            if services.hosting.lan_listener:
                await services.hosting.lan_listener.close()
            await classes.close()
            await database.peers.stop()
            await matches.close()
            await asyncio.to_thread(workers.close)
            database.close()
            # A restore makes its own, and may be about to read the one that this would replace.
            if not services.hosting.restoring.source:
                await asyncio.to_thread(upkeep.back_up_at_stop, database)

    # FastAPI's own documentation pages load scripts from another site.
    app = FastAPI(title="Waterbug", lifespan=lifespan, openapi_url=None)
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    fonts = StaticFiles(packages=[("font_fredoka_one", "files"), ("fontpkg_nunito", "files")])
    app.mount(f"{STATIC}/fonts", fonts)
    app.mount(STATIC, StaticFiles(packages=[("waterbug", "static")]))
    names = [module.name for module in pkgutil.iter_modules(routes.__path__)]
    for name in dict.fromkeys([*_BUSIEST, *names]):
        # With `include_router`, finding a route takes twice as long.
        app.router.routes += importlib.import_module(f"{routes.__name__}.{name}").router.routes
    refusals.install(app)
    app.add_middleware(SlowRequests)
    app.add_middleware(GZipMiddleware, minimum_size=2_000, compresslevel=3)
    app.add_middleware(Guards)
    app.add_middleware(LanguageMiddleware)
    return app


async def _warm_up() -> None:
    """Compile what the bots need, once the first page has had the computer to itself."""
    await asyncio.sleep(_FIRST_PAGE_SECONDS)
    # What it makes is kept on disk, and only a process that ends gives back a compiler's memory.
    compiler = Workers()
    try:
        await compiler.run(warm_up)
    finally:
        await asyncio.to_thread(compiler.close)


async def _keep_lan_listener_in_sync(services: Services) -> None:
    """A laptop may move to another network, and a lesson or a game may end."""
    while services.hosting.lan_listener:
        await asyncio.sleep(_LAN_SECONDS)
        await services.sync_lan_listener()
