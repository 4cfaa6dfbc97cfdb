"""Letting a browser into a class, and a class onto the server."""

from __future__ import annotations

from functools import partial

from starlette.requests import HTTPConnection

from waterbug.classroom import cards, roster
from waterbug.classroom.open_class import OpenClass
from waterbug.core.i18n import with_current_language
from waterbug.store import keys, teachers_key
from waterbug.store.classes import Pupil

from . import shares
from .context import Services
from .hosting import key_fits


async def admit(
    request: HTTPConnection,
    classroom: OpenClass,
    number: int | None,
    card: str | None,
    sharing: bool,
) -> Pupil:
    """The pupil whom a browser signs in as: by card, by asking for a number, or as a new one.

    Only a new one can be refused for want of room, so a child whose device fails can carry on.
    """
    services: Services = request.app.state.services
    sender = request.state.sender
    if card is not None:
        right = cards.holder(classroom.state, card) is not None
        await services.guesses.try_secret(sender, f"cards of {classroom.code}", right)
        return await classroom.change(cards.sign_in, sender.player, card, sharing)
    if number is not None:
        return await classroom.change(roster.ask_to_rejoin, sender.player, number, sharing)

    async def make_room(more: int) -> None:
        await services.shares.check_children(classroom.code, more, services.classes.in_session)
        if not sender.place(services.classes):
            services.crowd.check_room()
        services.crowd.note_child(sender.player)

    return await classroom.change(roster.join, sender.player, sharing, make_room)


async def make_class(request: HTTPConnection, services: Services, name: str, key: str) -> OpenClass:
    """A new class, for somebody who is at the computer or has a key."""
    sender, database, also = request.state.sender, services.database, []
    if not services.hosting.at_the_computer(request):
        stored = await database.fetch(teachers_key.shared_key) if database.shared else None
        main = key_fits(key, stored or services.hosting.key)
        own = await database.fetch(partial(keys.typed_as, key))
        await services.guesses.try_secret(sender, "keys", bool(main or own))
        if own and not main:
            also.append(partial(with_current_language(shares.add_class), key))
        elif not main:
            raise shares.wrong_key() if key.strip() else shares.needs_key()
    services.crowd.check_room()
    classroom = await services.classes.create(sender.player, name, *also)
    await services.guesses.make_known(sender, classroom.code)
    return classroom


async def check_opening(services: Services, classroom: OpenClass) -> None:
    """Refuse to open a lesson for whose children there is no room."""
    roll = len(classroom.state.members)
    await services.shares.check_children(classroom.code, roll, services.classes.in_session)
    services.crowd.check_room()
