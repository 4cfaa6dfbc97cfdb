"""The port that a server listens on, and its address there."""

from __future__ import annotations

import errno
import socket

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

DEFAULT_PORT = 8642
SPARE_PORTS = 20


def listen(host: str, port: int | None, usual: int = DEFAULT_PORT) -> socket.socket:
    """A socket on the port asked for, or else on the first one free from the usual one up."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = [*range(usual, usual + SPARE_PORTS), 0] if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except (OSError, TypeError) as error:
            # Windows reserves ranges of ports, and refuses them as forbidden.
            if getattr(error, "errno", 0) in (errno.EADDRINUSE, errno.EACCES) and port is None:
                continue
            raise cannot_listen(host, candidate, error) from None
        # Connections inherit this. Without it, each small answer can wait 40 ms to be sent.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    raise WaterbugError(_("No port is free on {host}.").format(host=host))


def cannot_listen(host: str, port: int, error: Exception) -> WaterbugError:
    """The refusal of an address or a port."""
    message = _("Cannot listen on {host}, port {port}: {cause}.")
    cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
    return WaterbugError(message.format(host=host, port=port, cause=cause))


def address(host: str, port: int) -> str:
    """Where a browser on this computer finds the server."""
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
