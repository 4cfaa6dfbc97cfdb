"""Dependencies that find the class in a route's path, for somebody who may have it."""

from __future__ import annotations

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from waterbug.classroom import controls
from waterbug.classroom.open_class import OpenClass, before_opening, no_such_class
from waterbug.core.i18n import _
from waterbug.play.errors import NotAllowedError, StorageError, not_in_class
from waterbug.store.owners import owners_of

from .admission import check_opening
from .context import AppServices, Player, Services


async def _known(
    code: str, request: HTTPConnection, services: AppServices, player: Player
) -> OpenClass:
    """For anybody who is not in the class, its code was a guess."""
    try:
        found = await services.classes.find(code)
    except StorageError:  # An open lesson is found even so, which would give its code away.
        await services.guesses.try_code(request.state.sender, None)
        raise
    if not (found and (player in found.state.teachers or found.state.pupils_at(player))):
        await services.guesses.try_code(request.state.sender, found.code if found else None)
    elif not found.state.open and request.scope.get("method") == "GET":
        with suppress(StorageError):  # On a full disk, a class can still be looked at.
            await found.change(controls.note_use)
    if found is None or found.deleted:
        raise no_such_class()
    if found.state.pupils_at(player):
        found.presence.hosts[player] = request.headers["host"]
    return found


AsAnyone = Annotated[OpenClass, Depends(_known)]


def check_teacher(classroom: OpenClass, player: str) -> None:
    """Refuse anybody but a class's teacher."""
    if player not in classroom.state.teachers:
        raise NotAllowedError(
            _(
                "Only this class’s teacher can do that. If that is you, open your private link, "
                "or start Waterbug again and use the page that it opens."
            )
        )


def check_pupil(classroom: OpenClass, player: str) -> None:
    """Refuse anybody but a class's pupils."""
    if not classroom.state.pupils_at(player):
        raise not_in_class()


async def is_owner(request: HTTPConnection, services: Services) -> bool:
    """Whether this browser came with the data folder's token, and its cookie is safe on the way."""
    if not services.hosting.is_private(request):
        return False
    return await asyncio.to_thread(lambda: request.state.player in owners_of(services.database))


async def use_owners_token(request: HTTPConnection, services: Services, token: str) -> None:
    """Make a browser an owner, or refuse it unless it is one already."""
    if services.hosting.is_private(request):
        await asyncio.to_thread(owners_of(services.database).admit, request.state.player, token)
    if await is_owner(request, services):
        return
    message = _("This link works once, on Waterbug’s own computer. Start it again for a new one.")
    if services.database.shared:
        message = _("This link works once. For a new one, run: waterbug keys --owner-link")
    raise NotAllowedError(message)


async def _owner(request: HTTPConnection, services: AppServices) -> None:
    if not await is_owner(request, services):
        raise NotAllowedError(
            _("A backup holds every class, so that takes the page that Waterbug itself opens.")
        )


AsOwner = Depends(_owner)


async def _with_owner(
    classroom: AsAnyone, request: HTTPConnection, services: AppServices
) -> OpenClass:
    player = request.state.player
    if player not in classroom.state.teachers and await is_owner(request, services):
        await classroom.change(controls.add_teacher, player, most=math.inf)
    return classroom


WithOwner = Annotated[OpenClass, Depends(_with_owner)]
"""For anybody. The data folder's owner is first made one of its teachers."""


async def _teacher(classroom: WithOwner, services: AppServices, player: Player) -> OpenClass:
    check_teacher(classroom, player)
    before_opening.set(partial(check_opening, services))
    return classroom


async def _pupil(classroom: AsAnyone, player: Player) -> OpenClass:
    check_pupil(classroom, player)
    return classroom


async def _member(classroom: AsAnyone, player: Player) -> OpenClass:
    if player not in classroom.state.teachers:
        check_pupil(classroom, player)
    return classroom


AsTeacher = Annotated[OpenClass, Depends(_teacher)]
AsPupil = Annotated[OpenClass, Depends(_pupil)]
AsMember = Annotated[OpenClass, Depends(_member)]
"""Its teacher or a pupil."""


async def _active_teacher(
    classroom: AsTeacher, request: HTTPConnection, services: AppServices
) -> AsyncIterator[OpenClass]:
    await classroom.change(controls.note_use)
    await services.guesses.make_known(request.state.sender, classroom.code)
    was_open = classroom.state.open
    yield classroom
    if classroom.state.open and not was_open:
        await services.open_lan(request)
    elif was_open and not classroom.state.open:
        await services.sync_lan_listener()


AsActiveTeacher = Annotated[OpenClass, Depends(_active_teacher, scope="function")]
"""For what a teacher does, rather than looks at. It keeps the lesson open, and may open it."""
