"""The games that a class has invented."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from waterbug.core.board import board_of
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import N_, _
from waterbug.core.invention import Invention
from waterbug.games import make_game
from waterbug.play.errors import HaltedError
from waterbug.store import hand_ins
from waterbug.store.hand_ins import HandedGame

from .open_class import OpenClass
from .shelf import Shelf, check_open

GAMES = Shelf(
    stored=hand_ins.GAMES,
    missing=N_("That game is not among the class’s games."),
    not_yours=N_("That game is somebody else’s."),
    you_have_most=N_("You have handed in {most} games. Take one back to make room."),
    child_has_most=N_("That child has {most} games here. Remove one first."),
    full=N_("The class has {most} games, which is all that it can hold."),
)


class ClassGame(NamedTuple):
    """A stored game, with its rules."""

    id: str
    pupil: int | None
    approved: bool
    removed: bool
    rules: Game[Any]


def with_rules(items: Iterable[HandedGame]) -> list[ClassGame]:
    found = []
    for it in items:
        with suppress(WaterbugError):  # Its kind may have been taken away.
            rules = _rules(it.game, *it.options.items())
            found.append(ClassGame(it.id, it.pupil, it.approved, bool(it.removed), rules))
    return found


@lru_cache(maxsize=1024)
def _rules(game: str, *options: tuple[str, str]) -> Game[Any]:
    return make_game(game, dict(options))


def for_any_group(game: Game[Any]) -> Mapping[str, str]:
    """Its options but for `players`, which each activity chooses for itself."""
    return {key: value for key, value in game.options.items() if key != "players"}


def rules_in_words(game: Game[Any], pictured: bool = False) -> list[str]:
    """An invention's whole rules, less its board if that is `pictured`. Other games have none."""
    if not isinstance(game, Invention):
        return []
    board = board_of(game)
    drawing = [] if pictured else board.drawing_in_words()
    return [*drawing, *board.setting_in_words(), *(it.text for it in board.tips())]


async def hand_in(classroom: OpenClass, player: str, game: Game[Any]) -> None:
    """It takes the place of its maker's game of that name, or of those rules under another.

    A teacher's own needs no approval.
    """
    if not isinstance(game, Invention):
        raise WaterbugError(_("Only a game from the workshop can be handed in."))
    if not game.title:
        raise WaterbugError(_("Give your game a name first."))
    # Of two who share a device, it is the one whose work is open.
    pupil = max(classroom.state.pupils_at(player), key=lambda it: it.joined, default=None)
    if pupil:
        check_open(classroom)
    # A new id, so that approving the rules on the teacher's screen cannot approve others.
    key, maker = secrets.token_hex(8), pupil.number if pupil else None
    new = HandedGame(key, maker, game.about.id, for_any_group(game), approved=not pupil)
    items = await GAMES.everything(classroom)
    earlier = [it for it in items if it.pupil == maker and _is_version_of(it, new)]
    if any((it.game, it.options, it.removed) == (new.game, new.options, None) for it in earlier):
        return  # Nothing is new, so it keeps its approval.
    # Charts and records tell games apart by their names alone.
    if any(it.pupil != maker and it.options["name"] == new.options["name"] for it in items):
        message = _("This class has a game called {name} already. Choose another name.")
        raise HaltedError(message.format(name=game.name))
    await GAMES.add(classroom, new, earlier)


def _is_version_of(one: HandedGame, other: HandedGame) -> bool:
    renamed = {**one.options, "name": other.options["name"]}
    return renamed == one.options or (one.game, renamed) == (other.game, other.options)
