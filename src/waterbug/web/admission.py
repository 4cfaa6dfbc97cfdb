"""Letting a browser into a class."""

from __future__ import annotations

from starlette.requests import HTTPConnection

from waterbug.classroom import cards, roster
from waterbug.classroom.open_class import OpenClass
from waterbug.play.errors import NotFoundError
from waterbug.store.classes import Pupil

from .context import Services
from .guards import address_of


async def admit(
    request: HTTPConnection,
    classroom: OpenClass,
    number: int | None,
    card: str | None,
    sharing: bool,
) -> Pupil:
    """The pupil whom a browser signs in as: by card, by asking for a number, or as a new one."""
    services: Services = request.app.state.services
    player = request.state.player
    if card is not None:
        await services.guesses.before_trying(player, address_of(request))
        try:
            return await classroom.change(cards.sign_in, player, card, sharing)
        except NotFoundError:
            services.guesses.missed(player, address_of(request))
            raise
    if number is None:
        return await classroom.change(roster.join, player, sharing)
    return await classroom.change(roster.ask_to_rejoin, player, number, sharing)
