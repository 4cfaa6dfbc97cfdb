"""What a class keeps of its tournaments from week to week, and the places that follow from it.

Points are counted in halves, so that they are whole numbers.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from .game_setup import GameSetup

GAMES = 2
"""In each pairing, so that each child starts once."""
WIN, DRAW = 2, 1
BYE = WIN
"""What two children get who each win a game, which is what best play gives."""
MOST_ROUNDS = 40

System = Literal["swiss", "round-robin"]
Score = tuple[int, int]
"""Of one game, for a pairing's first and second child."""


class Pairing(NamedTuple):
    first: int
    """The child who starts the first game."""
    second: int | None
    """None for a bye, which is scored once the round's games are over."""
    scores: tuple[Score, ...] = ()
    matches: tuple[str, ...] = ()
    """The ids of its games so far. They are dropped when the next round begins."""

    @property
    def children(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def done(self) -> bool:
        return self.second is None or len(self.scores) == GAMES

    @property
    def unscored(self) -> str | None:
        """The id of the game that has begun, and has no score yet."""
        return self.matches[-1] if len(self.matches) > len(self.scores) else None

    def halves(self, number: int) -> int:
        return sum(score[number != self.first] for score in self.scores)

    def opponent(self, number: int) -> int | None:
        return self.second if number == self.first else self.first

    def filled(self, score: Score) -> Pairing:
        """With one score for each game that has none."""
        return self._replace(scores=(*self.scores, *[score] * (GAMES - len(self.scores))))


class Standing(NamedTuple):
    rank: int
    number: int
    points: float
    tie_break: float
    byes: int


@dataclass(frozen=True, kw_only=True)
class Tournament:
    setup: GameSetup
    system: System
    asked: int | None = None
    """The number of rounds that the teacher asked for."""
    fresh: bool = False
    """Each round has a starting position of its own."""
    planned: int = 0
    rounds: tuple[tuple[Pairing, ...], ...] = ()
    starts: tuple[str | None, ...] = ()
    class_round: int = 0
    """The number that the latest round's matches have in their class."""
    on_ladder: bool = True

    @property
    def pairings(self) -> tuple[Pairing, ...]:
        """Those of the latest round."""
        return self.rounds[-1]

    @property
    def round_setup(self) -> GameSetup:
        return replace(self.setup, position=self.starts[-1])

    @property
    def unfinished(self) -> int:
        """How many pairs have a game still to finish."""
        return sum(not pairing.done for pairing in self.pairings)

    @property
    def finished(self) -> bool:
        return len(self.rounds) >= self.planned and not self.unfinished

    def pairing_of(self, number: int) -> Pairing | None:
        return next((it for it in self.pairings if number in it.children), None)

    def with_pairings(self, pairings: Sequence[Pairing]) -> Self:
        """With others as those of the latest round."""
        if all(it.done for it in pairings):
            pairings = [it if it.second else it._replace(scores=((BYE, 0),)) for it in pairings]
        latest = tuple(pairings)
        return (
            self if latest == self.pairings else replace(self, rounds=(*self.rounds[:-1], latest))
        )

    @cached_property
    def standings(self) -> Mapping[int, Standing]:
        """By number, the leader first.

        The tie-break is the sum of the opponents' points (Buchholz). In a round robin that would
        part nobody, so each counts by the share of the games won from them (Sonneborn-Berger).
        """
        halves, byes, tie_breaks = Counter[int](), Counter[int](), Counter[int]()
        for number, pairing in self._entries():
            halves[number] += pairing.halves(number)
            byes[number] += pairing.second is None
        whole = GAMES * WIN
        for number, pairing in self._entries():
            share = whole if self.system == "swiss" else pairing.halves(number)
            tie_breaks[number] += share * halves[pairing.opponent(number) or 0]
        merits = {number: (halves[number], tie_breaks[number]) for number in halves}
        return {
            n: Standing(rank, n, halves[n] / WIN, tie_breaks[n] / WIN / whole, byes[n])
            for rank, n in _ranked(merits)
        }

    def _entries(self) -> Iterator[tuple[int, Pairing]]:
        return ((n, it) for pairings in self.rounds for it in pairings for n in it.children)


class Totals(NamedTuple):
    """A child's, over all the tournaments on the club ladder."""

    points: float = 0
    won: int = 0
    tournaments: int = 0


class Rung(NamedTuple):
    rank: int
    number: int
    points: float
    won: int
    tournaments: int


@dataclass(frozen=True)
class Club:
    """Part of `ClassState`."""

    tournament: Tournament | None = None
    """The latest, whether or not the class is at it now."""
    earlier: Mapping[int, Totals] = field(default_factory=dict)

    def with_new(self, tournament: Tournament) -> Club:
        """Of the tournament before, only its part in the ladder is kept."""
        return Club(tournament, self._totals())

    def afresh(self) -> Club:
        """With an empty ladder, but for a tournament that is still going on."""
        latest = self.tournament
        return Club(latest and replace(latest, on_ladder=not latest.finished))

    def ladder(self, numbers: Sequence[int]) -> list[Rung]:
        """Those of some children who have played, by points and then by tournaments won."""
        totals = self._totals()
        merits = {n: (totals[n].points, totals[n].won) for n in numbers if n in totals}
        return [Rung(rank, number, *totals[number]) for rank, number in _ranked(merits)]

    def _totals(self) -> dict[int, Totals]:
        totals, latest = dict(self.earlier), self.tournament
        if latest and latest.on_ladder:
            finished = latest.finished
            for number, it in latest.standings.items():
                points, won, played = totals.get(number, Totals())
                winner = finished and it.rank == 1 and it.points > 0
                totals[number] = Totals(points + it.points, won + winner, played + 1)
        return totals


def _ranked(merits: Mapping[int, tuple[float, int]]) -> Iterator[tuple[int, int]]:
    """Places and numbers, by points and then a tie-break.

    Equal points share a place: no child could see why the same score should get less.
    """
    places: dict[float, int] = {}
    for place, number in enumerate(sorted(sorted(merits), key=merits.__getitem__, reverse=True), 1):
        yield places.setdefault(merits[number][0], place), number
