"""How a device gets into a class."""

from __future__ import annotations

from typing import NamedTuple

from fastapi.requests import HTTPConnection

from waterbug.web.hosting import Hosting
from waterbug.web.networks import Network


class JoiningInfo(NamedTuple):
    link: str
    others: tuple[str, ...]
    """The same by this computer's other addresses."""
    reachable: bool
    laptop: bool
    opened: bool
    """The laptop has been opened to its network."""
    offers: tuple[Network, ...]
    """The networks that the visitor could open it to as well."""


def joining_info(code: str, request: HTTPConnection, hosting: Hosting) -> JoiningInfo:
    first, *others = (f"{origin}/j/{code}" for origin in hosting.origins(request))
    listener = hosting.lan_listener
    return JoiningInfo(
        first,
        (*others,),
        hosting.reachable(request),
        laptop=listener is not None,
        opened=bool(listener and listener.addresses),
        offers=(*hosting.offers(request),),
    )
