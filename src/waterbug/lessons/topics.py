"""Everything that has a lesson: each ready-made game, tessellations, and inventing."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import chain
from typing import Any

from waterbug.core.board import board_of
from waterbug.core.errors import OptionError, UnknownGameError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.invention import Invention
from waterbug.core.lesson import GameLesson, Topic, lesson_of
from waterbug.core.notation import listed, quoted, tidy
from waterbug.games import game_classes, make_game
from waterbug.tiles.lesson import Tessellations

from .inventing import Inventing

ALL = "all"
"""The name of the whole booklet."""


def every_topic() -> list[Topic]:
    """The topics in the order of the home page, each game followed by its variations."""
    families = (lesson_of(rules()).family() for rules in game_classes())
    return [*chain.from_iterable(families), Tessellations(), Inventing()]


def lesson_named(name: str, query: Mapping[str, str]) -> Topic:
    """A lesson by its address, in which only the options that choose a variation count."""
    keys = {key for topic in topic_named(name).family() for key in topic.own_options}
    found = topic_named(name, {key: query[key] for key in keys & query.keys()})
    return lesson_for(found.game) if isinstance(found, GameLesson) else found


def lesson_for(game: Game[Any]) -> Topic:
    """An invention has a pack of its own, but its lesson is the one on inventing."""
    return Inventing() if isinstance(game, Invention) else lesson_of(game)


def topic_named(name: str, options: Mapping[str, object] | None = None) -> Topic:
    """A topic by its typed id. A game's options must be small enough to draw."""
    for topic in (Tessellations, Inventing):
        if tidy(name, UnknownGameError) == topic.about.id:
            _refuse_options(name, options)
            return topic()
    try:
        game = make_game(name, options)
    except UnknownGameError:
        names = listed(dict.fromkeys(topic.about.id for topic in every_topic()))
        message = _("There is no lesson called {text}. The lessons are: {names}.")
        raise UnknownGameError(message.format(text=quoted(name), names=names)) from None
    board_of(game).check_fits()
    return lesson_of(game)


def topics_named(name: str, options: Mapping[str, object] | None = None) -> list[Topic]:
    """One topic, or every one for `ALL`."""
    if tidy(name, UnknownGameError) != ALL:
        return [topic_named(name, options)]
    _refuse_options(name, options)
    return every_topic()


def credit() -> str:
    """Where the choice of activities comes from."""
    return _(
        "Many of these activities are gathered in a booklet by Girls’ Adventures in Math. "
        "Waterbug is a separate project, and is not endorsed by them."
    )


def _refuse_options(name: str, options: Mapping[str, object] | None) -> None:
    for key in options or ():
        message = _("{game} has no options, so {text} cannot be set.")
        raise OptionError(message.format(game=quoted(name), text=quoted(key)))
