"""What a route can ask for: the services, the visitor, and a page from a template."""

from __future__ import annotations

from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated

import jinja2
from fastapi import Depends
from fastapi.requests import HTTPConnection
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from waterbug.api.context import Backend, Visitor
from waterbug.api.links import QueryPairs
from waterbug.classroom.registry import ClassRegistry
from waterbug.core.board import board_of
from waterbug.core.i18n import _, language, ngettext, pgettext
from waterbug.games import make_game
from waterbug.render.svg import board_svg, to_svg
from waterbug.store.database import Database

from .hosting import Hosting
from .language import language_names
from .static_files import STATIC
from .throttle import GuessThrottle

followed_class: ContextVar[str | None] = ContextVar("following", default=None)
"""The code of the live class in which the visitor is a pupil. Their pages follow it."""


@dataclass(frozen=True)
class Services(Backend):
    """What the server holds for as long as it runs."""

    database: Database
    classes: ClassRegistry
    hosting: Hosting
    guesses: GuessThrottle = field(default_factory=GuessThrottle)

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
"""The id of the player whom this browser speaks for."""


async def _visitor(services: AppServices, player: Player) -> Visitor:
    allows = services.classes.allows
    return Visitor(player, hints=allows(player, "hints"), analysis=allows(player, "analysis"))


async def _query(connection: HTTPConnection) -> QueryPairs:
    return connection.query_params.multi_items()


CurrentVisitor = Annotated[Visitor, Depends(_visitor)]
"""A teacher's switches apply to every tab of a pupil's browser."""
WholeQuery = Annotated[QueryPairs, Depends(_query)]

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(
    _=_,
    ngettext=ngettext,
    pgettext=pgettext,
    language_names=language_names,
    board_of=board_of,
    static=STATIC,
)
_templates.filters["svg"] = lambda scene, label=None: Markup(
    to_svg(scene, label) if label else board_svg(scene)
)


@cache
def _cover(game_id: str, _language: str) -> Markup:
    return Markup(board_svg(board_of(make_game(game_id)).cover()))


_templates.filters["cover"] = lambda game_id: _cover(game_id, language())


def fill(template: str, /, **values: object) -> str:
    """A template filled in. `_` translates; the filters draw a Scene (`svg`) or a game's id."""
    return _templates.get_template(template).render(values)


def page(template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    """A whole page. For a pupil, it ends with the part that follows their class."""
    return HTMLResponse(fill(template, followed_class=followed_class.get(), **values), status)
