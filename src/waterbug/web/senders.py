"""Whom a request is counted against.

Anybody can make up a cookie, so a limit on a browser only keeps an honest one from hurting its
neighbours. What cannot be made up is an address, which a whole school may share, and a place in
an open lesson. So a place has a small allowance of its own, and all else comes from its address's.
"""

from __future__ import annotations

import ipaddress
from contextvars import ContextVar
from functools import lru_cache
from typing import NamedTuple

from starlette.requests import HTTPConnection

from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.registry import ClassRegistry


class Sender(NamedTuple):
    player: str
    address: str
    """As `address_of` gives it. It is personal data, and is never logged or stored as it is."""

    def lesson(self, classes: ClassRegistry) -> OpenClass | None:
        """The open lesson in which it is a pupil or a teacher."""
        return classes.attended_by(self.player) or classes.taught_now_by(self.player)

    def place(self, classes: ClassRegistry) -> str | None:
        """The name of its place in an open lesson. A class's teachers have one between them."""
        if classes.attended_by(self.player):
            return self.player
        taught = classes.taught_now_by(self.player)
        return taught.code if taught else None


current_sender: ContextVar[Sender | None] = ContextVar("current_sender", default=None)


def address_of(request: HTTPConnection) -> str:
    """An IPv4 address, or the /64 of an IPv6 one, all of which one computer can use."""
    return _network_of(request.client.host) if request.client else ""


@lru_cache(maxsize=4_096)
def _network_of(host: str) -> str:
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
