"""How a game looks and sounds: its scene, its terminal picture, and its words."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, ClassVar, Generic, NamedTuple

from .badges import Badge
from .errors import MoveError
from .game import Game
from .i18n import _
from .match import Match
from .position import P, Result, Step
from .scene import Scene


@dataclass(frozen=True)
class View(Generic[P]):
    """All that a drawing may depend on."""

    position: P
    steps: Sequence[Step[P]]
    """The moves that led here."""
    result: Result | None
    badges: Sequence[Badge]
    """By seat."""
    active: bool = False
    """The person looking may move now."""
    picked: str = ""
    """The `pick` of the target they touched last. It comes from outside: trust nothing in it."""
    tall: bool = False
    """The screen is taller than it is wide."""

    @classmethod
    def of(cls, match: Match[P], badges: Sequence[int] | None = None) -> View[P]:
        """A match as an onlooker sees it. `badges` gives each seat's badge number."""
        seats = match.game.seats
        by_seat = [Badge(number, seats) for number in badges or range(1, seats + 1)]
        return cls(match.state, match.steps, match.result, by_seat)

    @property
    def last(self) -> Step[P] | None:
        """The latest move."""
        return self.steps[-1] if self.steps else None

    def badge(self, seat: int) -> Badge:
        """The badge of whoever is in a seat."""
        return self.badges[seat - 1]


class Tip(NamedTuple):
    """One illustrated line of how to play."""

    text: str
    picture: Scene


class Cause(NamedTuple):
    """What ended a game, as a clause that "so you win!" or the like can follow."""

    seat: int | None
    """Whom it is about."""
    to_them: str
    """As that player is told it."""
    to_others: str
    """As anybody else is, with `{name}` for the player."""
    numbers: Mapping[str, int] = {}
    """For the clauses' other placeholders."""
    before: str = ""
    """A sentence to go first."""


class Board(ABC, Generic[P]):
    """Every game has a subclass of this."""

    shows_scores: ClassVar[bool] = False
    """The scene has the scores in it, so the list of players leaves them out."""

    def __init__(self, game: Game[P]) -> None:
        self.game = game

    @abstractmethod
    def scene(self, view: View[P]) -> Scene:
        """The drawing, with a labelled target for everything that can be touched or read."""

    @abstractmethod
    def tips(self) -> list[Tip]:
        """How to play under the game's options, in a few lines."""

    def cover(self) -> Scene:
        """The picture on the home page."""
        return self.picture()

    def diagram(self, view: View[P]) -> str:
        """The board in plain text, for a terminal."""
        return self.game.text(view.position)

    def announce(self, step: Step[P], badges: Sequence[Badge]) -> str:
        """What a move did, in a sentence or two. Empty if there is nothing to say yet."""
        name = badges[step.before.seat - 1].name
        return _("{name} played {move}.").format(name=name, move=step.move)

    def cause(self, view: View[P], result: Result) -> Cause | None:
        """Who did what to end the game. With None, the result's own reason is given."""
        return None

    def interlude(self, step: Step[P]) -> str:
        """The headline of a moment that must be read before play goes on by itself."""
        return ""

    def setting_in_words(self) -> list[str]:
        """What an invention's tips leave to the screen, such as its piles or its clock."""
        return []

    def drawing_in_words(self) -> list[str]:
        """An invention's board, for a reader who has no picture of it."""
        return []

    def opening_throw(self, move: str) -> Tip:
        """A throw for who starts, in words and as a picture."""
        return Tip(move, self.cover())

    def refusal(self, position: P, move: str) -> str:
        """Why a move would be refused; empty if it would not."""
        try:
            self.game.check(position, move)
        except MoveError as error:
            return str(error)
        return ""

    def check_fits(self) -> None:
        """Raise `OptionError` if the options are too large to draw."""

    def picture(
        self, position: str | None = None, moves: str = "", picked: str | None = None
    ) -> Scene:
        """The scene after some moves from a position; as its mover sees it if `picked` is given."""
        match = Match(self.game, position)
        match.play_all(moves)
        view = replace(View.of(match), active=picked is not None, picked=picked or "")
        return board_of(match.game).scene(view)


def board_of(game: Game[P]) -> Board[P]:
    """How a game is drawn. Equal games share a board, and so whatever `art.caching` keeps of it."""
    return _board(game)


@lru_cache(maxsize=256)
def _board(game: Game[Any]) -> Board[Any]:
    return game.part(Board)  # type: ignore[type-abstract]
