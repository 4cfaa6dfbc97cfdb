"""The games. Each package here but `families` is one, and is found without being listed."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from typing_extensions import TypedDict

from waterbug.core.errors import UnknownGameError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.invention import Invention
from waterbug.core.notation import listed, quoted, tidy
from waterbug.core.options import OptionDescription


class PresetDescription(TypedDict):
    name: str
    options: dict[str, str]


class GameDescription(TypedDict):
    """A game's entry in `waterbug games --json` and `GET /api/games`."""

    id: str
    name: str
    blurb: str
    youngest: int
    minutes: int
    players: list[int]
    """The least and the most."""
    options: list[OptionDescription]
    presets: list[PresetDescription]


@cache
def _packages() -> dict[str, str]:
    folders = (found.name for found in iter_modules(__path__) if found.name != "families")
    return {folder.replace("_", "-"): f"{__name__}.{folder}" for folder in folders}


def register(package: str) -> None:
    """Add a game whose folder is somewhere else, by the name that imports it."""
    _packages()[package.rpartition(".")[2].replace("_", "-")] = package


def game_class(game_id: str) -> type[Game[Any]]:
    """The rules with a typed id. Only that game is imported."""
    key = tidy(game_id, UnknownGameError).replace("_", "-").replace(" ", "-")
    if key not in _packages():
        raise UnknownGameError(
            _("There is no game called {text}. The games are: {games}.").format(
                text=quoted(game_id), games=listed(rules.about.id for rules in every_class())
            )
        )
    rules: type[Game[Any]] = import_module(_packages()[key]).SPEC.rules
    return rules


def every_class() -> list[type[Game[Any]]]:
    """The ready-made games, and the kinds of invention."""
    classes = map(game_class, _packages())
    return sorted(classes, key=lambda rules: (rules.about.order, rules.about.id))


def game_classes() -> list[type[Game[Any]]]:
    """The ready-made games, in the order of the home page."""
    return [rules for rules in every_class() if not issubclass(rules, Invention)]


def invention_classes() -> list[type[Invention[Any]]]:
    """The kinds of game that a child can make."""
    return [rules for rules in every_class() if issubclass(rules, Invention)]


def make_game(game_id: str, options: Mapping[str, object] | None = None) -> Game[Any]:
    """A game under some options; those left out have their defaults."""
    return game_class(game_id)(options)


def make_game_on_screen(
    game_id: str, options: Mapping[str, object], in_form: bool = False
) -> Game[Any]:
    """The same for a page, whose refusals give a screen's limits, and `in_form` its labels."""
    for key, option in game_class(game_id).option_table().items():
        if key in options:
            option.check_on_screen(options[key], in_form)
    return make_game(game_id, options)


def describe(rules: type[Game[Any]]) -> GameDescription:
    """A game with its options and presets, in the reader's language."""
    options = [option.describe() for option in rules.option_table().values()]
    players = next((option for option in options if option["key"] == "players"), None)
    return {
        "id": rules.about.id,
        "name": _(rules.about.name),
        "blurb": _(rules.about.blurb),
        "youngest": rules.about.youngest,
        "minutes": rules.about.minutes,
        "players": [players.get("least", 2), players.get("most", 2)] if players else [2, 2],
        "options": options,
        "presets": [
            {"name": _(preset.name), "options": dict(rules(preset.options).options)}
            for preset in rules.presets
        ],
    }
