"""How the server is reached: by which names, from where, and who may make a class."""

from __future__ import annotations

import ipaddress
import re
import secrets
import socket
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

from .lan_listener import LanListener
from .networks import Network
from .restoring import Restoring

# Endings that nobody can register, so no other site can point one of these names at us.
_RESERVED = (
    *(".local", ".lan", ".home", ".home.arpa", ".corp", ".internal"),
    *(".localdomain", ".localhost", ".test"),
)
_FORWARDED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")

MOST_CHILDREN = 3_100


@dataclass
class Hosting:
    """The defaults are a server that listens where it was told to, with no teacher's key."""

    public_url: str | None = None
    """The address of the proxy that it is behind."""
    key: str | None = None
    lan_listener: LanListener | None = None
    fixed: list[str] = field(default_factory=list)
    """Addresses on the network where it always listens, having been given --host."""
    port_note: Path | None = None
    """Where to write the port once a class has been told it, to be used again next week."""
    keep_days: int | None = None
    """After how long unused a class or a match is deleted. None is never."""
    restoring: Restoring = field(default_factory=Restoring)
    most_children: int = MOST_CHILDREN
    """In lessons on this server. Past that it refuses newcomers."""

    @property
    def addresses(self) -> list[str]:
        """Where other devices on the network can reach it now."""
        return self.lan_listener.addresses if self.lan_listener else self.fixed

    def answers_to(self, host: str) -> bool:
        """Whether a Host header is ours, and not another site's name pointed at this computer."""
        name = _name_in(host)
        return _is_local(name) or (bool(name) and name == urlsplit(self.public_url or "").hostname)

    def is_own_origin(self, origin: str, host: str) -> bool:
        """Whether a request comes from one of our own pages."""
        if self.public_url and _name_in(host) == urlsplit(self.public_url).hostname:
            return origin == self.public_url
        return origin in (self.public_url, f"http://{host}", f"https://{host}")

    def at_the_computer(self, request: HTTPConnection) -> bool:
        """Whether the visitor is at the hosting computer. Behind a proxy, everybody seems to be."""
        if self.public_url or not request.client or any(map(request.headers.get, _FORWARDED)):
            return False
        own = (request.scope.get("server") or [None])[0]
        return _is_loopback(request.client.host) or request.client.host == own

    def is_private(self, request: HTTPConnection) -> bool:
        """Whether nobody on the network can have copied the request's cookie as it passed."""
        from_proxy = request.client is not None and _is_loopback(request.client.host)
        if request.scope["scheme"] in ("https", "wss"):
            return True
        if self.public_url:
            return from_proxy and self.public_url.startswith("https:")
        return self.at_the_computer(request)

    def origins(self, request: HTTPConnection) -> list[str]:
        """What links for other devices may begin with, the best first."""
        if self.public_url:
            return [self.public_url]
        host, port = request.headers.get("host", ""), (request.scope.get("server") or "  ")[1]
        listening = [f"http://{address}:{port}" for address in self.addresses]
        if _is_loopback(_name_in(host)):
            return listening or [f"http://{host}"]
        return list(dict.fromkeys([f"http://{host}", *listening]))

    def offers(self, request: HTTPConnection) -> list[Network]:
        """The networks that the visitor may choose to open a laptop to."""
        return (
            self.lan_listener.offers if self.lan_listener and self.at_the_computer(request) else []
        )

    def reachable(self, request: HTTPConnection) -> bool:
        """Whether those links lead anywhere from another device."""
        return not _is_loopback(urlsplit(self.origins(request)[0]).hostname or "")


def key_fits(typed: str, key: str | None) -> bool:
    given = typed.strip().encode(errors="replace")
    return key is not None and secrets.compare_digest(given, key.encode())


def read_public_url(typed: str) -> str:
    """An address as browsers write it in an Origin header."""
    try:
        url = urlsplit(typed.strip().lower())
        usual = {"http": 80, "https": 443}[url.scheme]
        plain = url.hostname and re.fullmatch(r"[\w.:\[\]-]+", url.netloc)
        if plain and url.path in ("", "/") and not url.query:
            place = url.netloc.rpartition(":")[0] if url.port == usual else url.netloc
            return f"{url.scheme}://{place}"
    except (KeyError, ValueError):
        pass
    raise WaterbugError(_("--public-url must be like https://games.school.example, with no path."))


@lru_cache(maxsize=256)
def _name_in(host: str) -> str:
    try:
        url = urlsplit(f"//{host}")
    except ValueError:
        return ""
    return (url.hostname or "").rstrip(".") if url.netloc == host and "@" not in host else ""


@lru_cache(maxsize=256)
def _is_local(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        bare = bool(name) and "." not in name
        return bare or name.endswith(_RESERVED) or name == socket.gethostname().lower()
    return True


def _is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"
