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
from contextlib import ExitStack, suppress
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.store.database import Database
from waterbug.store.folder import data_folder

from .app import create_app
from .hosting import Hosting, read_public_url
from .instance_lock import instance_lock
from .lan_listener import LanListener, local_addresses
from .loop import new_loop

DEFAULT_PORT = 8642
KEY_FILE = "teacher-key.txt"
KEY_VARIABLE = "WATERBUG_TEACHER_KEY"
MOST_CONNECTIONS = 10_000
HEADER_BYTES, HEADER_SECONDS = 64_000, 20
_SHORTEST_KEY = 12
_SPARE_PORTS = 20
_MESSAGE_BYTES = 4_096
_EVERYWHERE = ("", "0.0.0.0", "::")


def run(
    host: str | None,
    port: int | None,
    data: Path | None,
    open_browser: bool,
    public_url: str | None = None,
) -> None:
    """Serve until Ctrl-C. With no `host`, only this computer gets in until a class is made."""
    public_url = public_url if public_url is None else read_public_url(public_url)
    folder = data_folder(data)
    note, usual = folder / "port.txt", DEFAULT_PORT
    with suppress(OSError, ValueError):
        usual = min(max(int(note.read_text("ascii")), 1024), 65_535 - _SPARE_PORTS)
    place = "127.0.0.1" if host is None else host
    with ExitStack() as held:
        listener = held.enter_context(listen(place, port, usual))
        taken = listener.getsockname()[1]
        url = address(place, taken)
        other = held.enter_context(instance_lock(folder, url))
        if other and (host, port, public_url) == (None, None, None):
            print(_("Waterbug is running already, at {url}").format(url=other))
            if open_browser:
                webbrowser.open(other)
            return
        database, hosting = Database(folder), Hosting(public_url, teachers_key(folder))
        hosting.port_note = note if port is None and not note.exists() else None
        server = new_server(create_app(database, hosting=hosting))
        if host is None and not public_url:
            hosting.lan_listener = LanListener(taken, lambda: new_protocol(server))
        elif place in _EVERYWHERE:
            hosting.fixed = local_addresses()
        if port is None and taken != usual:
            message = _("Port {usual} is busy, so Waterbug is using port {port}.")
            print(message.format(usual=usual, port=taken))
        print(_("Waterbug is running at {url}").format(url=url))
        print(_("Games are saved in {folder}").format(folder=folder))
        if public_url:
            print(_("Classes reach it at {url}").format(url=public_url))
        if (public_url or host) and KEY_VARIABLE not in os.environ:
            print(_("The teacher’s key is in {file}").format(file=folder / KEY_FILE))
        print(_("Leave this window open. Press Ctrl-C to stop."), flush=True)
        if open_browser and not public_url:
            # The socket is listening already, so a quick browser only waits a moment.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        tune_process()
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(server.serve([listener]))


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
