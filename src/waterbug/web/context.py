"""What a route can ask for: the services, the visitor, and a page from a template."""

from __future__ import annotations

import gc
from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection
from fastapi.responses import HTMLResponse

from waterbug.api.context import Backend, Visitor
from waterbug.api.links import QueryPairs
from waterbug.classroom.registry import ClassRegistry
from waterbug.core.i18n import _
from waterbug.pages.templating import templates
from waterbug.play.errors import HaltedError
from waterbug.play.record import Seat
from waterbug.store.classes import SignedIn
from waterbug.store.database import Database

from .crowd import Crowd
from .guesses import GuessThrottle
from .hosting import Hosting
from .job_limits import JobLimits
from .moves_first import MovesFirst
from .request_limits import RequestLimits
from .shared_tickets import SharedTickets
from .shares import Shares
from .static_files import STATIC

followed_class: ContextVar[str | None] = ContextVar("following", default=None)
"""The code of the live class in which the visitor is a pupil. Their pages follow it."""
signed_in: ContextVar[SignedIn | None] = ContextVar("signed_in", default=None)
"""The pupil for whom a page is being made, if any."""
restore_mark: ContextVar[str] = ContextVar("restore_mark", default="")
"""That of the data from which a page is being made."""


@dataclass(frozen=True)
class Services(Backend):
    """What the server holds for as long as it runs."""

    database: Database
    classes: ClassRegistry
    hosting: Hosting

    @cached_property
    def requests(self) -> RequestLimits:
        return RequestLimits(self.classes)

    @cached_property
    def moves_first(self) -> MovesFirst:
        return MovesFirst()

    @cached_property
    def crowd(self) -> Crowd:
        return Crowd(self.classes, self.hosting)

    @cached_property
    def guesses(self) -> GuessThrottle:
        return GuessThrottle(self.database)

    @cached_property
    def shares(self) -> Shares:
        return Shares(self.database)

    @cached_property
    def job_limits(self) -> JobLimits:
        return JobLimits(self.classes, self.shares)

    @cached_property
    def tickets(self) -> SharedTickets | None:
        return SharedTickets(self.database) if self.database.shared else None

    async def sync_lan_listener(self) -> None:
        """Be open to the network just while it is needed."""
        if lan_listener := self.hosting.lan_listener:
            await lan_listener.sync(self.classes.in_session, self.matches)

    async def open_lan(
        self, request: HTTPConnection, address: str | None = None, match_id: str | None = None
    ) -> None:
        """Open a laptop to its network, if it is somebody at the laptop who asks."""
        if self.hosting.lan_listener and self.hosting.at_the_computer(request):
            await self.hosting.lan_listener.allow(address, match_id)
        await self.sync_lan_listener()


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _player(connection: HTTPConnection) -> str:
    return str(connection.state.player)


AppServices = Annotated[Services, Depends(_services)]
Player = Annotated[str, Depends(_player)]
"""The id of this browser, whoever is using it. Teachers and a class's devices are known by it."""


async def owner_at(services: Services, player: str, match_id: str | None = None) -> str:
    """The id under which a browser's user keeps their work, or has their seat in a match."""
    record = (await services.matches.find(match_id)).live.record if match_id else None
    if record and record.round:
        classroom = await services.classes.find(record.owner)
        here = classroom.state.pupils_at(player) if classroom else ()
        if classroom and player in classroom.state.teachers and not here:
            # The class's seat in a game on the projector goes with any of its teacher's devices.
            held = (seat.player for seat in record.seats if not seat.pupil)
            player = next(filter(None, held), player)
        return _seated_as(record.seats, player, [pupil.number for pupil in here])
    # A game with a friend may have begun before the child signed in.
    if record and record.policy.shared and any(seat.player == player for seat in record.seats):
        return player
    pupil = await services.classes.signed_in(player)
    return pupil.id if pupil else player


def _seated_as(seats: Sequence[Seat], player: str, numbers: Sequence[int]) -> str:
    """A seat names the browser that last played it, but it is the pupil's."""
    own = [seat.player for seat in seats if seat.player and seat.pupil in numbers]
    if own:
        return player if player in own else own[0]
    anothers = any(seat.pupil and seat.player == player for seat in seats)
    return f"after {player}" if anothers else player


async def _owner(connection: HTTPConnection, services: AppServices, player: Player) -> str:
    """A page may name the `pupil` that it was made for, so that it cannot save as the next one."""
    owner = await owner_at(services, player, connection.path_params.get("match_id"))
    if (connection.query_params.get("pupil") or owner) != owner:
        raise HaltedError(_("Somebody else is using this device now."))
    return owner


Owner = Annotated[str, Depends(_owner)]
"""The player that `api` is told of: the pupil who is signed in, or else the browser."""


async def _visitor(services: AppServices, player: Player, owner: Owner) -> Visitor:
    allows = partial(services.classes.allows, player)
    return Visitor(owner, allows("hints"), allows("checking"), allows("analysis"))


async def _pupil(services: AppServices, player: Player) -> SignedIn | None:
    return await services.classes.signed_in(player)


async def _query(connection: HTTPConnection) -> QueryPairs:
    return connection.query_params.multi_items()


CurrentVisitor = Annotated[Visitor, Depends(_visitor)]
"""A teacher's switches apply to every tab of a pupil's browser."""
CurrentPupil = Annotated[SignedIn | None, Depends(_pupil)]
"""Whoever is signed in on this browser, during a lesson or after it."""
WholeQuery = Annotated[QueryPairs, Depends(_query)]

_templates = templates(static=STATIC, signed_in=signed_in.get, restore_mark=restore_mark.get)


def fill(template: str, /, **values: object) -> str:
    """A template filled in."""
    # Its macros make cycles. If the collector saw them in use, it would keep them for minutes.
    gc.disable()
    try:
        return _templates.get_template(template).render(values)
    finally:
        gc.enable()


def page(template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    """A whole page. For a pupil, it ends with the part that follows their class."""
    return HTMLResponse(fill(template, followed_class=followed_class.get(), **values), status)
