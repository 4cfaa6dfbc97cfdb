"""Inventions as they are listed: the starting points, and a child's own."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from waterbug.core.board import board_of
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.invention import Invention
from waterbug.core.workshop import workshop_of
from waterbug.games import invention_classes
from waterbug.render.svg import board_svg

from .links import link, workshop_link
from .workshop import invention_class
from .workshop_view import card_text, try_out

MOST_LISTED = 50
"""In one request."""


class ShelfRequest(BaseModel, extra="forbid"):
    game: str
    drafts: Annotated[list[Any], Field(max_length=MOST_LISTED)]
    """The options of each, as a browser stored them."""


class ShelfEntry(TypedDict):
    name: str
    rules: str
    picture: str
    options: Mapping[str, str]
    address: str
    play: str | None


def shelf(request: ShelfRequest) -> list[ShelfEntry | None]:
    """None for one that cannot be read, so that it hides no other."""
    rules = invention_class(request.game)

    def listed(options: object) -> ShelfEntry | None:
        try:
            return _entry(rules.draft(options)) if isinstance(options, dict) else None
        except WaterbugError:
            return None

    return [*map(listed, request.drafts)]


def starts(rules: type[Invention[Any]]) -> list[ShelfEntry]:
    return [
        _entry(rules.draft(start.options)) | {"name": _(start.name)}
        for start in workshop_of(rules()).starts
    ]


@cache
def start_like(ready_made: type[Game[Any]]) -> str:
    """The address of the starting point that has a ready-made game's name, if there is one."""
    for rules in invention_classes():
        for start in workshop_of(rules()).starts:
            if start.name == ready_made.about.name:
                return workshop_link(rules.draft(start.options))
    return ""


def _entry(draft: Invention[Any]) -> ShelfEntry:
    workshop, (match, _verdict) = workshop_of(draft), try_out(draft)
    scene = board_of(match.game).cover() if match else workshop.drawing("", False).scene
    return {
        "name": draft.name,
        "rules": " ".join(map(card_text, workshop.cards())),
        "picture": board_svg(scene),
        "options": draft.options,
        "address": workshop_link(draft),
        "play": link(match) if match else None,
    }
