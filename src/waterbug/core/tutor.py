"""How a game is taught: reasons for moves, plans to test, and setting up.

Every hook has a general default, so a game with no tutor of its own is still coached.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Generic, Literal, NamedTuple

from .game import Game
from .i18n import N_, _
from .position import P
from .scene import Scene
from .values import Value

Tone = Literal["good", "risk", "note", "aside"]
"""Good news, a danger, worth a look, or set aside."""
MarkKind = Literal["ring", "band", "arrow", "link", "label", "picture"]

REPLIES = "replies"
"""The reason for a move that only a search of the replies can explain."""


class HintMark(NamedTuple):
    """Something drawn over the board, placed by the keys of the scene's targets.

    A ring goes round each target, a band or an arrow runs through them in order, a link joins
    two, and a label is only its text. A picture fills the board above or below its targets.
    """

    kind: MarkKind
    keys: Sequence[str]
    text: str = ""
    tone: Tone = "note"
    picture: Scene | None = None


class HintContext(NamedTuple, Generic[P]):
    """What is known about a position, from which a reason is to be made."""

    position: P
    moves: Sequence[str]
    """The moves that may be recommended, the best first."""
    values: Mapping[str, Value]
    """Of every move. Empty if the position could not be solved, so that `moves` is a guess."""

    @property
    def outcome(self) -> str | None:
        """How the game ends for the mover with best play, if that is known."""
        return self.values[self.moves[0]].outcome if self.moves[0] in self.values else None


class Reason(NamedTuple):
    """Where to look, and why one move is right: the steps of a hint that follow its question."""

    rule: str
    """Names the idea. The tests check each one against a plain search."""
    move: str
    look: str
    why: str
    look_marks: Sequence[HintMark] = ()
    why_marks: Sequence[HintMark] = ()
    facts: Mapping[str, Any] = {}
    proves_a_win: bool = False
    """The reason is a proof by itself, so it is no estimate even where nothing can be solved."""
    proves_a_loss: bool = False
    worth_watching: bool = False
    """The idea takes several turns to pay off, so the best play is offered too."""


class ExperimentPlan(NamedTuple):
    """A way of playing to try in an experiment. Its label may hold `{n}`, a number to choose."""

    key: str
    label: str
    numbers: range = range(1)
    usual: int = 0


BEST_PLAN = ExperimentPlan("best", N_("Perfect play"))
"""On offer beside a game's own plans."""
LONGEST_TRIAL = 2_000
"""A trial game that is not over after this many moves counts as a draw."""

Trial = Callable[[Random], int | None]
"""Plays one game from the start, and gives the seat that won."""


class Dial(NamedTuple):
    """One number of a position, for setting it up by hand.

    If `key` is a target of the scene, touching that turns the dial; if not, it gets a field.
    """

    key: str
    label: str
    value: int
    most: int
    least: int = 0


class Tutor(Generic[P]):
    """The general tutor knows only the rules and the board."""

    def __init__(self, game: Game[P]) -> None:
        self.game = game

    def instruction(self, position: P, move: str) -> str:
        """A move as one short sentence that tells a child what to do."""
        return _("Play {move}.").format(move=move)

    def pointer(self, position: P, move: str) -> list[HintMark]:
        """Where a move is made. By default, the target whose key is the move."""
        return [HintMark("ring", [move], tone="good")]

    def region(self, position: P, move: str) -> list[HintMark]:
        """Where to look for a move. It must never seem to point at some other move instead.

        By default it is the `pointer`, but only the start of an arrow.
        """
        return [
            HintMark("ring", mark.keys[:1] if mark.kind == "arrow" else mark.keys)
            for mark in self.pointer(position, move)
        ]

    def caption(self, move: str) -> str:
        """A move's short name, for under its picture."""
        return move

    def question(self) -> str:
        """A hint's first step. It is told no position, so that it can give nothing away."""
        return _("Pick a move in your head. What is the best answer to it?")

    def reason(self, advice: HintContext[P]) -> Reason | None:
        """One of the moves with a simple reason that is true here, if the game knows one."""
        return None

    def plans(self) -> list[ExperimentPlan]:
        """Ways of playing that are worth an experiment."""
        return []

    def follow(self, plan: str, number: int, position: P) -> str:
        """The move that one of `plans` makes."""
        raise LookupError(plan)

    def quick_trial(self, plans: Sequence[tuple[str, int]]) -> Trial | None:
        """Games with a plan and its number in each seat, where `follow` would be too slow.

        The same dice must give the same winner as they would move by move.
        """
        return None

    def scaled_for_puzzles(self) -> Game[P]:
        """These rules, but from another start if puzzles would be few, or slow to find.

        Only options that a written position overrides may change.
        """
        return self.game

    def suits_a_puzzle(self, position: P) -> bool:
        """Whether a position is small enough for hundreds like it to be solved at once.

        It must not depend on what is cached, or a seed would give different puzzles.
        """
        return True

    def puzzle_positions(self, rng: Random) -> Iterator[P] | None:
        """Positions to pick puzzles from, easiest first, where random games give too few."""
        return None

    def essence(self, position: P) -> Hashable:
        """What a position shares with its mirror images, and others that play just the same."""
        return position

    def shows_its_rule(self, position: P) -> bool:
        """False where a variation's rule hardly matters. Such puzzles count as repeats."""
        return True

    def converted(self, position: P) -> P:
        """A position from other rules of this game, less anything that only those rules know."""
        return position

    def dials(self, position: P) -> list[Dial]:
        """A position as numbers that can be changed one at a time."""
        return []

    def from_dials(self, values: Sequence[int], seat: int) -> P:
        """The reverse of `dials`. It need not be a possible position, but it can be drawn."""
        return self.game.start()


def tutor_of(game: Game[P]) -> Tutor[P]:
    """How a game is coached."""
    return game.part(Tutor)
