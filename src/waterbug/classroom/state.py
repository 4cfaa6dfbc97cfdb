"""What a teacher has set a class doing. It is stored whole at each change."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, Literal, Self, get_args

from waterbug.core.game import Game
from waterbug.core.match import Match
from waterbug.games import make_game
from waterbug.play.policy import ClassPolicy

Study = Literal["patterns", "experiments", "explore"]
"""Pages of the coach's to which a class can be sent."""
STUDIES: tuple[Study, ...] = get_args(Study)
Kind = Literal["none", "round", "front", "spoken", "paper", "poll", "puzzles", "tiles", Study]
"""`front` is one game on the projector; `spoken` is a count said aloud."""
Stage = Literal["voting", "votes", "values"]
Showing = Literal["join", "wall", "match", "review", "poll", "chart", "gallery"]
Words = Mapping[str, str] | str
"""By language. The first release stored them in the teacher's alone."""


@dataclass(frozen=True)
class Activity:
    """One part of a lesson. Each kind uses the fields that it needs."""

    kind: Kind = "none"
    game: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    position: str | None = None
    round: int | None = None
    least: int = 2
    most: int = 2
    """Children in one game. If it equals `least`, bots fill any seats left over."""
    ends: float | None = None
    """When the timer runs out, in Unix time."""
    left: float | None = None
    """The seconds on the timer while it is held."""
    seed: int = 0
    sheet: int = 0
    """Which of the game's patterns."""
    place: str = ""
    """Where in the studio, as the end of its address."""
    stage: Stage = "voting"
    places: Mapping[str, list[list[float]]] = field(default_factory=dict)
    """In a poll, the points on the board that are touched to make each move."""
    values: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """In a poll, each move's `worth` in words and whether it is `best`."""

    @property
    def timed(self) -> bool:
        """Whether it has a timer."""
        return self.ends is not None or self.left is not None

    @property
    def has_chart(self) -> bool:
        """Whether its games go on a chart."""
        return self.kind == "paper" or self.round is not None

    @cached_property
    def rules(self) -> Game[Any]:
        """Its game, under its options."""
        return make_game(self.game, self.options)

    def match(self, players: int | None = None) -> Match[Any]:
        """A new match of its game, for some number of players."""
        game = self.rules
        if players and players != game.seats:
            game = game.changed({"players": players})
        return Match(game, self.position)


@dataclass(frozen=True)
class ClassState:
    """The switches, the activity, and what is on the projector."""

    open: bool = True
    locked: bool = False
    paused: bool = False
    undo: bool = False
    hints: bool = False
    analysis: bool = False
    count_helped: bool = False
    """Charts count games with a bot, hint or undo too."""
    rounds: int = 0
    serial: int = 0
    """Rises with each activity, so that pupils' pages know when to follow."""
    activity: Activity = field(default_factory=Activity)
    previous: Activity = field(default_factory=Activity)
    """The last one before it that had a game."""
    showing: Showing = "join"
    subject: str = ""
    """The id of the match or chart on the projector."""
    verdicts: Mapping[str, Words] = field(default_factory=dict)
    """What perfect play gives, for each chart on which it has been revealed."""
    taken_off: Sequence[str] = ()
    """The ids of the finished games that the teacher has taken off their charts."""

    @property
    def policy(self) -> ClassPolicy:
        """What the class lays down for its matches."""
        paused = self.paused and self.activity.kind == "round"
        return ClassPolicy(self.activity.round, self.undo, self.hints, paused)

    def allows(self, switch: str) -> bool:
        """Whether a switch is on. Two activities are analysis, and allow it while they last."""
        analysing = switch == "analysis" and self.activity.kind in ("experiments", "explore")
        return analysing or bool(getattr(self, switch))

    @classmethod
    def from_json(cls, saved: Mapping[str, Any]) -> Self:
        """The reverse of `to_json`."""
        activities = {key: Activity(**saved.get(key, {})) for key in ("activity", "previous")}
        return cls(**{**saved, **activities})

    def to_json(self) -> dict[str, Any]:
        """As it is stored."""
        return asdict(self)
