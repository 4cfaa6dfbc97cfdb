"""What a position is worth, and what a solver is."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from math import exp
from typing import Generic, Literal, NamedTuple

from .errors import WaterbugError
from .game import Game
from .position import P

Outcome = Literal["win", "draw", "loss"]

SAME_CHANCE = 1e-9
"""Chances to win that differ by no more than this count as equal."""

_MARGIN_SCALE = 6
"""An expected margin of this much counts as odds of e to 1."""
_OPPOSITE: dict[Outcome | None, Outcome] = {"win": "loss", "draw": "draw", "loss": "win"}
_SIGN: dict[Outcome | None, int] = {"win": 1, "draw": 0, None: 0, "loss": -1}


class OutOfReachError(WaterbugError):
    """A position cannot be solved exactly. The message names the limit."""


class TooSlowError(OutOfReachError):
    """A position would take more than minutes to solve. It is tried if that is asked for."""


class Value(NamedTuple):
    """What a position is worth to one player. A field that does not apply is None."""

    outcome: Outcome | None = None
    remoteness: int | None = None
    """Moves to the end, when the winner hurries and the loser delays."""
    grundy: int | None = None
    score: int | None = None
    """The final margin."""
    win_probability: float | None = None

    def one_move_earlier(self, same_player: bool) -> Value:
        """This value as seen by the player who moved here, counting that move."""
        outcome, remoteness, grundy, score, chance = self
        if not same_player:
            outcome = _OPPOSITE.get(outcome)
            score = None if score is None else -score
            chance = None if chance is None else 1 - chance
        remoteness = None if remoteness is None or outcome == "draw" else remoteness + 1
        return Value(outcome, remoteness, grundy, score, chance)

    @property
    def turns(self) -> int | None:
        """The remoteness as people count it: in the mover's own turns."""
        return None if self.remoteness is None else (self.remoteness + 1) // 2

    @property
    def worth(self) -> float:
        """What a best move keeps: the chance to win, else the score, else 1, 0 or -1."""
        if self.win_probability is not None:
            return self.win_probability
        return _SIGN[self.outcome] if self.score is None else self.score

    @property
    def rank(self) -> tuple[float, int]:
        """Higher is better. Of equal worth, a quick win or a long defence comes first."""
        return self.worth, -_SIGN[self.outcome] * (self.remoteness or 0)


class Forecast(NamedTuple):
    """What a search expects of a game that is played for its final margin."""

    scores: dict[str, int]
    """By move, the best first. Unless every move was asked for, only the best is here."""
    depth: int
    """How many moves ahead it looked."""
    exact: bool

    @property
    def best(self) -> str:
        return next(iter(self.scores))

    @property
    def score(self) -> int:
        return self.scores[self.best]

    def chance(self, move: str) -> float:
        """A move's score as a rough share of a win."""
        return 1 / (1 + exp(-self.scores[move] / _MARGIN_SCALE))


def final_outcome(game: Game[P], position: P) -> Outcome | None:
    """How a finished game went for whoever would move next. None while it goes on."""
    result = game.result(position)
    if result is None:
        return None
    return "draw" if result.winner is None else "win" if result.winner == position.seat else "loss"


class Solver(ABC, Generic[P]):
    """Exact values for one game under one set of options."""

    fields: tuple[str, ...] = ("outcome", "remoteness")
    """What this solver can tell of a position: the columns of its table."""
    any_number_of_players = False

    def __init__(self, game: Game[P]) -> None:
        self.game = game

    @abstractmethod
    def value(self, position: P) -> Value:
        """The value for its mover of an unfinished position that has passed `check`."""

    def outcome(self, position: P) -> Outcome | None:
        """The outcome in `value`. A solver writes this where that alone is much cheaper to find."""
        return self.value(position).outcome

    def at(self, position: P) -> Solver[P]:
        """The solver for a position and its moves, in a game that has more than one."""
        return self

    def check(self, position: P) -> None:
        """Raise `OutOfReachError`, at once, if an unfinished position is too large."""

    def quick(self, position: P) -> bool:
        """Whether the position and all its moves can be valued in about a second, right now."""
        return True

    def prepare(self) -> None:
        """Compile whatever `forecast` and `quick` would otherwise have to do without."""

    def forecast(
        self, position: P, seconds: float, depth: int | None = None, every_move: bool = False
    ) -> Forecast | None:
        """A search of an unfinished position of any size, as deep as time or `depth` allows.

        None if the solver has no such search, or cannot have it ready in the time.
        """
        return None

    def book_move(self, position: P, seen: Sequence[P]) -> str | None:
        """A move from a proved winning strategy, in a game that has met the positions `seen`."""
        return None

    def endgame_move(self, position: P) -> str | None:
        """A best move, where the top bot must be perfect. Neither compiling nor time stops it."""
        return None

    def final(self, position: P, outcome: Outcome) -> Value:
        """The value of a finished position, given how it ended for whoever would move next."""
        if "win_probability" in self.fields:
            return Value(remoteness=0, win_probability=(_SIGN[outcome] + 1) / 2)
        # A move that hands over a won ending is a slip, which Grundy values do not count.
        grundy = 0 if "grundy" in self.fields and outcome == "loss" else None
        return Value(outcome, 0, grundy)

    def shortlist(self, position: P, count: int) -> Iterable[str] | None:
        """Moves that include the best one, and `count` that keep the value if so many do.

        A solver writes this where there are too many moves to value them all, or where one best
        move is much cheaper to find than the value of each. None stands for every move.
        """
        return None

    def with_draws(self, drawn: frozenset[P]) -> Callable[[P], Value] | None:
        """The value of any position, if reaching one of `drawn` ends the game in a draw.

        A solver writes this where listing every position would be too slow.
        """
        return None

    def expected_score(self, position: P) -> float | None:
        """The average of a go that begins here and is played for the highest average."""
        return None

    def positions(self, position: P) -> tuple[int, Iterable[P]] | None:
        """The size and the rows of a position's table, if that is better than following moves."""
        return None
