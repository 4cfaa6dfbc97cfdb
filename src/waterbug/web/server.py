"""Starting a server: alone on a data folder, or as one of several on PostgreSQL."""

from __future__ import annotations

import asyncio
import logging
import os
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import monotonic, sleep
from typing import TypeAlias

from fastapi import FastAPI
from starlette.types import ASGIApp

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.ports import Lane
from waterbug.store.database import Database, DatabaseAwayError
from waterbug.store.instance_lock import instance_lock, last_address, note_address
from waterbug.store.opening import open_database
from waterbug.store.teachers_key import KEY_FILE, KEY_VARIABLE, teachers_key

from .app import create_app
from .health import Probes
from .hosting import Hosting, read_public_url
from .http_server import new_protocol, new_server, tune_process
from .lan_listener import LanListener
from .listening import DEFAULT_PORT, SPARE_PORTS, address, listen
from .logs import log_privately
from .loop import new_loop
from .networks import networks
from .owner_link import hand_over_token
from .stopping import DrainingServer, Stop
from .window_closing import stopping_with_window

DATABASE_SECONDS = 60
"""How long a server waits at its start for a database that is not up yet."""
DRAIN_SECONDS = 3
_RETRY_SECONDS = 0.5
_BROWSER_SECONDS = 20
_EVERYWHERE = ("", "0.0.0.0", "::")

_Measuring: TypeAlias = Callable[[FastAPI], ASGIApp]

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    """The flags of `waterbug serve`. None is one that was not given."""

    folder: Path
    host: str | None = None
    port: int | None = None
    open_browser: bool = False
    public_url: str | None = None
    keep_days: int | None = None
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    drain_seconds: int | None = None
    most_children: int | None = None

    @property
    def place(self) -> str:
        return "127.0.0.1" if self.host is None else self.host


def run(settings: Settings, database_url: str | None = None) -> None:
    """Serve until stopped."""
    typed = settings.public_url
    public_url = typed if typed is None else read_public_url(typed)
    hosting = Hosting(public_url, keep_days=settings.keep_days)
    hosting.most_children = settings.most_children or hosting.most_children
    if public_url or database_url is not None:
        log_privately()
    with suppress(KeyboardInterrupt):
        if database_url is not None:
            _run_shared(settings, hosting, database_url)
            return
        with instance_lock(settings.folder) as free:
            if free:
                _run_alone(settings, hosting)
            else:
                _lead_to_the_other(settings)


def _run_alone(settings: Settings, hosting: Hosting) -> None:
    """With no host given, only this computer gets in until a class is made."""
    folder, stop = settings.folder, Stop()
    note, usual = folder / "port.txt", DEFAULT_PORT
    with suppress(OSError, ValueError):
        usual = min(max(int(note.read_text("ascii")), 1024), 65_535 - SPARE_PORTS)
    with ExitStack() as held:
        listener = held.enter_context(listen(settings.place, settings.port, usual))
        port = listener.getsockname()[1]
        database = held.enter_context(closing(open_database(folder, None)))
        hosting.port_note = note if settings.port is None and not note.exists() else None
        hosting.restoring.stop_server = stop.for_now
        measuring = held.enter_context(_metrics(settings))
        url = _introduce(settings, hosting, database, port, usual)
        # A hosted server's output goes to a log, which is no place for a token.
        if not hosting.public_url:
            # The socket is listening already, so a quick browser only waits a moment.
            hand_over_token(folder, url, settings.open_browser)
        held.enter_context(stopping_with_window(stop.for_good))
        print(_("Leave this window open. Press Ctrl-C to stop."), flush=True)
        tune_process(hosting.most_children)
        while True:
            server = stop.watch(_server_for(database, hosting, measuring))
            server.drain_seconds = settings.drain_seconds or 0
            if settings.host is None and not hosting.public_url:
                protocol = partial(new_protocol, server)
                hosting.lan_listener = LanListener(port, protocol, folder / "network.json")
            with closing(database):
                _serve(server, listener)
            if not hosting.restoring.finish(folder) or stop.asked:
                break
            database = held.enter_context(closing(open_database(folder, None)))
            listener = held.enter_context(listen(settings.place, port))


def _run_shared(settings: Settings, hosting: Hosting, database_url: str) -> None:
    """It takes no lock, opens no browser and no network by itself, and prints no token."""
    stop = Stop()
    with (
        closing(_wait_for_database(settings.folder, database_url)) as database,
        # Only now, so that until then a proxy is refused at once and tries another server.
        listen(settings.place, settings.port) as listener,
        _metrics(settings) as measuring,
        stopping_with_window(stop.for_good),
    ):
        _introduce(settings, hosting, database, listener.getsockname()[1], DEFAULT_PORT)
        print(_("For a link to every class, run: waterbug keys --owner-link"))
        print(_("Press Ctrl-C to stop."), flush=True)
        tune_process(hosting.most_children)
        server = stop.watch(_server_for(database, hosting, measuring))
        given = settings.drain_seconds
        server.drain_seconds = DRAIN_SECONDS if given is None else given
        _serve(server, listener)


def _wait_for_database(folder: Path, url: str) -> Database:
    """A machine that boots may start its servers first."""
    deadline, waiting = monotonic() + DATABASE_SECONDS, False
    while True:
        try:
            return open_database(folder, url)
        except DatabaseAwayError as error:
            if monotonic() >= deadline:
                raise
            if not waiting:
                message = _("Waiting for it, for up to {seconds} seconds.")
                print(error, message.format(seconds=DATABASE_SECONDS), file=sys.stderr, flush=True)
        waiting = True
        sleep(_RETRY_SECONDS)


def _introduce(
    settings: Settings, hosting: Hosting, database: Database, port: int, usual: int
) -> str:
    """Settle how the server is reached, and say so. This gives its address on this computer."""
    folder, public_url, url = settings.folder, hosting.public_url, address(settings.place, port)
    hosting.key = teachers_key(database)
    note_address(folder, f"{public_url}/" if public_url else url)
    if settings.place in _EVERYWHERE:
        hosting.fixed = [network.address for network in networks()]
    if settings.port is None and port != usual:
        message = _("Port {usual} is busy, so Waterbug is using port {port}.")
        print(message.format(usual=usual, port=port))
    print(_("Waterbug is running at {url}").format(url=url))
    saved_in = database.name if database.shared else folder
    print(_("Games are saved in {folder}").format(folder=saved_in))
    if public_url:
        print(_("Classes reach it at {url}").format(url=public_url))
    if (public_url or settings.host) and KEY_VARIABLE not in os.environ:
        print(_("The teacher’s key is in {file}").format(file=folder / KEY_FILE))
    return url


@contextmanager
def _metrics(settings: Settings) -> Iterator[_Measuring]:
    if settings.metrics_port is None:
        yield lambda app: app
        return
    from .metrics import Metrics

    metrics = Metrics()
    with metrics.published(settings.metrics_host, settings.metrics_port) as port:
        url = address(settings.metrics_host, port)
        print(_("Metrics are at {url}").format(url=f"{url}metrics"))
        yield metrics.measuring


def _server_for(database: Database, hosting: Hosting, measuring: _Measuring) -> DrainingServer:
    app = create_app(database, hosting=hosting)
    probed = Probes(measuring(app), database, lambda: server.draining)
    server: DrainingServer = new_server(probed, hosting.most_children)
    # A bot's turn is taken up by any other server, but nobody else has a request's job.
    lanes = (Lane.QUICK, Lane.SLOW)
    server.busy = lambda: any(any(app.state.services.jobs.load(lane)) for lane in lanes)
    return server


def _serve(server: DrainingServer, listener: socket.socket) -> None:
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(server.serve([listener]))
    _log.info("Stopped.")


def _lead_to_the_other(settings: Settings) -> None:
    """Starting again only opens the page, unless settings were given that it would ignore."""
    folder, url = settings.folder, last_address(settings.folder)
    if settings != Settings(folder, open_browser=settings.open_browser):
        message = _(
            "Waterbug is running already with the data in {folder}, at {url}. "
            "Stop it first, or give another folder as --data DIR."
        )
        raise WaterbugError(message.format(folder=folder, url=url))
    print(_("Waterbug is running already, at {url}").format(url=url))
    if opening := hand_over_token(folder, url, settings.open_browser):
        opening.join(_BROWSER_SECONDS)
