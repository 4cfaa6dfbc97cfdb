"""Rules and players in words, for the teacher's pages and spreadsheet."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from typing import Any

from waterbug.api.frames import SeatView
from waterbug.coach.players import LEVELS, write_player
from waterbug.core.errors import OptionError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.invention import Invention
from waterbug.play.nicknames import translated
from waterbug.store.results import Outcome

_LEVEL_OF = {write_player(level): level for level in (None, *LEVELS)}


def variation(game: Game[Any]) -> str:
    """What tells these rules from the usual ones, however many play. An invention has its name."""
    if isinstance(game, Invention):
        return ""

    def changes(rules: Game[Any]) -> dict[str, str]:
        return {key: value for key, value in rules.unusual_options.items() if key != "players"}

    own = changes(game)
    for preset in game.presets if own else ():
        if changes(type(game)(preset.options)) == own:
            return _(preset.name)
    return " · ".join(_setting(game, key, value) for key, value in own.items())


def variation_apart_from_start(game: Game[Any]) -> str:
    """For a caption under a position, which the size of the start would seem to contradict."""
    return variation(game) and variation(_with_usual_start(game))


@lru_cache(maxsize=256)
def _with_usual_start(game: Game[Any]) -> Game[Any]:
    usual = game.usual()
    start, options = usual.text(usual.start()), dict(game.options)
    for key, value in game.options.items():
        with suppress(OptionError):
            other = usual.changed({key: value})
            if other.text(other.start()) != start:
                options[key] = usual.options[key]
    with suppress(OptionError):
        return type(game)(options)
    return game


def _setting(game: Game[Any], key: str, value: str) -> str:
    option = game.option_table()[key].describe()
    named = filter(None, [*option.get("choices", ()), option.get("blank")])
    words = next((it["label"] for it in named if it["value"] == value), value.replace(",", ", "))
    return f"{option['label']}{'' if option['label'].endswith('?') else ':'} {words}"


def names(outcome: Outcome) -> list[str]:
    """Who was in each seat of a game on screen, as its board named them."""
    levels = [_LEVEL_OF[player] for player in outcome.ending.players]
    seating = SeatView(outcome.badges, levels, nicknames=[*map(translated, outcome.names)])
    return [badge.name for badge in seating.named()]
