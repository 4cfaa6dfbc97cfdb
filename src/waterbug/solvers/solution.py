"""The answer to `solve`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, NotRequired, cast

from typing_extensions import TypedDict

from waterbug.core.values import Outcome, Value


class ValueSummary(TypedDict):
    """The fields of a `Value`."""

    outcome: Outcome | None
    remoteness: int | None
    grundy: int | None
    score: int | None
    win_probability: float | None


class MoveSummary(ValueSummary):
    move: str


class SolutionSummary(ValueSummary):
    best: list[str]
    truncated: bool
    expected_score: float | None
    exact: bool
    depth: int | None
    moves: NotRequired[list[MoveSummary]]


class Solution(NamedTuple):
    """A position's value for its mover, and its moves. The first five fields are a `Value`."""

    outcome: Outcome | None
    remoteness: int | None
    grundy: int | None
    score: int | None
    win_probability: float | None
    best: list[str]
    """The moves that keep the value, quickest win or longest defence first."""
    moves: Mapping[str, Value] | None
    """Each move's value for the player who makes it. None if only the value was asked for."""
    truncated: bool = False
    expected_score: float | None = None
    exact: bool = True
    """If False, each `win_probability` and `score` is a guess, and nothing else is known."""
    depth: int | None = None
    """How many moves ahead an estimate looked. None if it comes from trial games."""

    @property
    def value(self) -> Value:
        """The position's own value."""
        return Value(self.outcome, self.remoteness, self.grundy, self.score, self.win_probability)

    def summary(self) -> SolutionSummary:
        """The solution as `waterbug solve --json` prints it."""
        fields = self._asdict()
        del fields["moves"]
        if self.moves is not None:
            fields["moves"] = [{"move": move, **it._asdict()} for move, it in self.moves.items()]
        return cast(SolutionSummary, fields)
