"""A game as a class's pages show it: among the teacher's choices, or as an invention's card."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from waterbug.api.links import link, workshop_link
from waterbug.classroom import activities
from waterbug.classroom.inventions import for_any_group, rules_in_words
from waterbug.classroom.seats import seat_range
from waterbug.core.board import board_of
from waterbug.core.game import Game
from waterbug.core.i18n import language
from waterbug.core.invention import Invention
from waterbug.core.match import Match
from waterbug.core.patterns import sheets_of
from waterbug.core.workshop import Remark, workshop_of
from waterbug.games import describe
from waterbug.render.svg import board_svg


class InventionCard(NamedTuple):
    picture: Markup
    rules: Sequence[str]
    remarks: Sequence[Remark]
    question: str
    """The first that the critic can answer, if any."""
    request: Mapping[str, object]
    """What starts an activity with it."""
    play: str
    edit: str


def invention_card(game: Game[Any]) -> InventionCard:
    return _invention_card(game, language())


@lru_cache(maxsize=512)
def _invention_card(game: Game[Any], _language: str) -> InventionCard:
    workshop = workshop_of(game)
    return InventionCard(
        Markup(board_svg(board_of(game).cover())),
        rules_in_words(game, pictured=True),
        workshop.remarks(),
        next((it.text for it in workshop.questions()), ""),
        {"game": game.about.id, "options": for_any_group(game)},
        link(Match(game)),
        workshop_link(game),
    )


def offer(game: Game[Any], key: str = "") -> dict[str, object]:
    """For the form that starts an activity. A `key` tells inventions of one kind apart."""
    return {**_offer(game, language()), "key": key or game.about.id}


@lru_cache(maxsize=512)
def _offer(game: Game[Any], _language: str) -> dict[str, object]:
    return {
        **describe(type(game)),
        "name": game.name,
        "card": invention_card(game) if isinstance(game, Invention) else None,
        "cover": Markup(board_svg(board_of(game).cover())),
        "defaults": game.options,
        "example": game.text(game.start()),
        "seats": seat_range(game),
        "group_size": game.group_size,
        "activities": [kind.kind for kind in activities.kinds() if kind.suits(game)],
        "sheets": [pattern.title for pattern in sheets_of(game).patterns()],
    }
