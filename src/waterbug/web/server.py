"""Starting the server: the port, the data folder, the teacher's key, and the browser."""

from __future__ import annotations

import asyncio
import errno
import gc
import os
import secrets
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.store.instance_lock import instance_lock, last_address, note_address
from waterbug.store.owners import Owners
from waterbug.store.sqlite import SqliteDatabase

from .app import create_app
from .hosting import Hosting, read_public_url
from .lan_listener import LanListener
from .loop import new_loop
from .networks import networks
from .window_closing import stopping_with_window

DEFAULT_PORT = 8642
KEY_FILE = "teacher-key.txt"
KEY_VARIABLE = "WATERBUG_TEACHER_KEY"
MOST_CONNECTIONS = 10_000
HEADER_BYTES, HEADER_SECONDS = 64_000, 20
_SHORTEST_KEY = 12
_SPARE_PORTS = 20
_BROWSER_SECONDS = 20
_MESSAGE_BYTES = 4_096
_EVERYWHERE = ("", "0.0.0.0", "::")


def run(
    host: str | None,
    port: int | None,
    folder: Path,
    open_browser: bool,
    public_url: str | None = None,
    keep_days: int | None = None,
) -> None:
    """Serve until Ctrl-C. With no `host`, only this computer gets in until a class is made."""
    public_url = public_url if public_url is None else read_public_url(public_url)
    note, usual = folder / "port.txt", DEFAULT_PORT
    with suppress(OSError, ValueError):
        usual = min(max(int(note.read_text("ascii")), 1024), 65_535 - _SPARE_PORTS)
    place = "127.0.0.1" if host is None else host
    with ExitStack() as held:
        if not held.enter_context(instance_lock(folder)):
            _lead_to_the_other(folder, open_browser, (host, port, public_url, keep_days))
            return
        listener = held.enter_context(listen(place, port, usual))
        taken = listener.getsockname()[1]
        url = address(place, taken)
        database = held.enter_context(closing(SqliteDatabase(folder)))
        hosting = Hosting(public_url, teachers_key(folder), keep_days=keep_days)
        hosting.port_note = note if port is None and not note.exists() else None
        note_address(folder, f"{public_url}/" if public_url else url)
        if place in _EVERYWHERE:
            hosting.fixed = [network.address for network in networks()]
        if port is None and taken != usual:
            message = _("Port {usual} is busy, so Waterbug is using port {port}.")
            print(message.format(usual=usual, port=taken))
        print(_("Waterbug is running at {url}").format(url=url))
        print(_("Games are saved in {folder}").format(folder=folder))
        if public_url:
            print(_("Classes reach it at {url}").format(url=public_url))
        if (public_url or host) and KEY_VARIABLE not in os.environ:
            print(_("The teacher’s key is in {file}").format(file=folder / KEY_FILE))
        if not public_url:  # A hosted server's output goes to a log, which is no place for a token.
            # The socket is listening already, so a quick browser only waits a moment.
            _hand_over_token(folder, url, open_browser)
        stop = _Stop()
        hosting.restoring.stop_server = stop.for_now
        held.enter_context(stopping_with_window(stop.for_good))
        print(_("Leave this window open. Press Ctrl-C to stop."), flush=True)
        tune_process()
        with suppress(KeyboardInterrupt):
            while True:
                server = stop.watch(new_server(create_app(database, hosting=hosting)))
                if host is None and not public_url:
                    protocol = partial(new_protocol, server)
                    hosting.lan_listener = LanListener(taken, protocol, folder / "network.json")
                with closing(database), asyncio.Runner(loop_factory=new_loop) as runner:
                    runner.run(server.serve([listener]))
                if not hosting.restoring.finish(folder) or stop.asked:
                    break
                database = held.enter_context(closing(SqliteDatabase(folder)))
                listener = held.enter_context(listen(place, taken))


class _Stop:
    """Stops whichever server is running, from any thread. A restore runs one after another."""

    def __init__(self) -> None:
        self.asked = False
        self._server: uvicorn.Server | None = None

    def watch(self, server: uvicorn.Server) -> uvicorn.Server:
        self._server = server
        server.should_exit = self.asked
        return server

    def for_now(self) -> None:
        if self._server:
            self._server.should_exit = True

    def for_good(self) -> None:
        self.asked = True
        self.for_now()


def _lead_to_the_other(folder: Path, open_browser: bool, settings: tuple[object, ...]) -> None:
    """Starting again only opens the page, unless settings were given that it would ignore."""
    url = last_address(folder)
    if any(setting is not None for setting in settings):
        message = _(
            "Waterbug is running already with the data in {folder}, at {url}. "
            "Stop it first, or give another folder as --data DIR."
        )
        raise WaterbugError(message.format(folder=folder, url=url))
    print(_("Waterbug is running already, at {url}").format(url=url))
    if opening := _hand_over_token(folder, url, open_browser):
        opening.join(_BROWSER_SECONDS)


def _hand_over_token(folder: Path, url: str, open_browser: bool) -> threading.Thread | None:
    """Open the link that makes a browser the folder's owner, or else print it."""
    try:
        link = f"{url}open?token={Owners(folder).new_token()}"
    except WaterbugError as error:  # A full disk is no reason not to look at what is saved.
        print(error, file=sys.stderr)
        link = url

    def hand_over() -> None:
        if not (open_browser and webbrowser.open(link)):
            message = _("To reach every class and the backups, open this once: {link}")
            print(message.format(link=link), flush=True)

    if not open_browser:
        hand_over()
        return None
    # Some browsers do not return until they are closed.
    opening = threading.Thread(target=hand_over, daemon=True)
    opening.start()
    return opening


class HeaderLimitProtocol(HttpToolsProtocol):
    """Hangs up on a request whose headers go on too long, or a first one that never comes."""

    _header_bytes = 0
    _in_body = _asked = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.loop.call_later(HEADER_SECONDS, self._hang_up_if_silent)

    def _hang_up_if_silent(self) -> None:
        if not self._asked:
            self.transport.close()

    def data_received(self, data: bytes) -> None:
        self._header_bytes += 0 if self._in_body else len(data)
        super().data_received(data)
        if self._header_bytes > HEADER_BYTES:
            self.transport.close()

    def on_headers_complete(self) -> None:
        self._header_bytes, self._in_body, self._asked = 0, True, True
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._in_body = False
        super().on_message_complete()


def new_server(app: ASGIApp) -> uvicorn.Server:
    """A server for an application, with the limits on connections and messages."""
    config = uvicorn.Config(
        app,
        http=HeaderLimitProtocol,
        log_level="warning",
        limit_concurrency=MOST_CONNECTIONS,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
        ws="websockets-sansio",
        ws_max_size=_MESSAGE_BYTES,
        # Compression would cost each connection about 300 kB.
        ws_per_message_deflate=False,
        # A tablet that has gone to sleep says nothing, so ask.
        ws_ping_interval=20,
        ws_ping_timeout=10,
    )
    return uvicorn.Server(config)


def new_protocol(server: uvicorn.Server) -> asyncio.Protocol:
    """What answers one more connection to a running server."""
    return HeaderLimitProtocol(server.config, server.server_state, server.lifespan.state)


def tune_process() -> None:
    """Make ready for a thousand children at once."""
    # The thread that commits gives up the interpreter at each call to SQLite. Get it back soon.
    sys.setswitchinterval(0.001)
    # A full collection stops every game, so keep start-up's objects out of it, and make it rare.
    gc.freeze()
    gc.set_threshold(700, 10, 500)
    gc.enable()  # The command switches it off while starting.
    if sys.platform != "win32":
        import resource

        # macOS starts with 256 open files, which one class would use up.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_CONNECTIONS + 200
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def teachers_key(folder: Path) -> str:
    """The key from the environment, or else the one kept with the data, made on first use."""
    key, file = os.environ.get(KEY_VARIABLE), folder / KEY_FILE
    try:
        if key is None and not (key := file.read_text("utf-8-sig") if file.exists() else ""):
            file.touch(0o600)
            key = "-".join(secrets.token_hex(2) for _part in range(5))
            file.write_text(f"{key}\n", "utf-8")
    except OSError as error:
        message = _("Cannot keep the teacher’s key in {file}: {cause}.")
        raise WaterbugError(message.format(file=file, cause=error.strerror)) from None
    except UnicodeError:
        message = _("The file {file} must be saved as UTF-8.")
        raise WaterbugError(message.format(file=file)) from None
    if len(key.strip()) < _SHORTEST_KEY:
        message = _("The teacher’s key must have at least {least} characters.")
        raise WaterbugError(message.format(least=_SHORTEST_KEY))
    return key.strip()


def listen(host: str, port: int | None, usual: int = DEFAULT_PORT) -> socket.socket:
    """A socket on the port asked for, or else on the first one free from the usual one up."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = [*range(usual, usual + _SPARE_PORTS), 0] if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except (OSError, TypeError) as error:
            # Windows reserves ranges of ports, and refuses them as forbidden.
            if getattr(error, "errno", 0) in (errno.EADDRINUSE, errno.EACCES) and port is None:
                continue
            message = _("Cannot listen on {host}, port {port}: {cause}.")
            cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
            raise WaterbugError(message.format(host=host, port=candidate, cause=cause)) from None
        # Connections inherit this. Without it, each small answer can wait 40 ms to be sent.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    raise WaterbugError(_("No port is free on {host}.").format(host=host))


def address(host: str, port: int) -> str:
    """Where a browser on this computer finds the server."""
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
