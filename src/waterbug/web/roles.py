"""Dependencies that find the class in a route's path, for somebody who may have it."""

from __future__ import annotations

from collections.abc import AsyncIterator
from time import time
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.registry import no_such_class
from waterbug.core.i18n import _
from waterbug.play.errors import NotAllowedError

from .context import Player, Server
from .guards import address_of


async def known_class(
    code: str, request: HTTPConnection, server: Server, player: Player
) -> OpenClass:
    """The class with a code. For anybody who is not in it, that was a guess."""
    room = server.school.find(code)
    if not (room and (player in room.teachers or room.at(player))):
        await server.guesses.before_trying(player, address_of(request))
    if room is None or room.deleted:
        server.guesses.missed(player, address_of(request))
        raise no_such_class()
    return room


Known = Annotated[OpenClass, Depends(known_class)]


def check_teacher(room: OpenClass, player: str) -> None:
    """Refuse anybody but a class's teacher."""
    if player not in room.teachers:
        raise NotAllowedError(_("Only this class’s teacher can do that."))


def check_pupil(room: OpenClass, player: str) -> None:
    """Refuse anybody but a class's pupils."""
    if not room.at(player):
        raise NotAllowedError(_("You are not in this class. Join it first."))


async def _taught(room: Known, player: Player) -> OpenClass:
    check_teacher(room, player)
    return room


async def _attended(room: Known, player: Player) -> OpenClass:
    check_pupil(room, player)
    return room


async def _entered(room: Known, player: Player) -> OpenClass:
    if player not in room.teachers:
        check_pupil(room, player)
    return room


Taught = Annotated[OpenClass, Depends(_taught)]
Attended = Annotated[OpenClass, Depends(_attended)]
Entered = Annotated[OpenClass, Depends(_entered)]
"""By its teacher or a pupil."""


async def _teaching(room: Taught, server: Server) -> AsyncIterator[OpenClass]:
    async with server.school.changing(room):
        room.used = time()
        yield room
    await server.sync_lan_listener()


Teaching = Annotated[OpenClass, Depends(_teaching, scope="function")]
"""With its lock held until the route returns, and not while the answer is sent."""
