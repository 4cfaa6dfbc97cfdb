"""How an invention is edited, and what the program says of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from .game import Game
from .options import Preset
from .position import P
from .scene import Scene

Changes = Mapping[str, object]
"""New values for some of a draft's options."""


class Blank(NamedTuple):
    """A gap in a card's sentence: one or several of `choices`, or else a number in `numbers`."""

    label: str
    """What it is called when it is read aloud."""
    value: str
    """A key of `choices`, or a number. With `several`, keys with commas between."""
    choices: Mapping[str, str] = {}
    several: bool = False
    numbers: range = range(0)


class RuleCard(NamedTuple):
    key: str
    sentence: str
    """With `{name}` for each of `blanks`."""
    blanks: Mapping[str, Blank] = {}
    picture: Scene | None = None
    removable: bool = True


class Drawing(NamedTuple):
    """The picture that is edited by touch, or only looked at if its scene has no targets."""

    scene: Scene
    """Touching a target gives its `why`, or else passes its `pick` to `Workshop.touch`."""
    tools: Mapping[str, str] = {}
    """What a touch can do, by the `picked` that chooses it."""
    tool: str = ""
    """The one of them that is in use."""


class Remark(NamedTuple):
    good: bool
    text: str


class Question(NamedTuple):
    """The child guesses before the answer is shown."""

    key: str
    text: str
    choices: Mapping[str, str] = {}
    takes_number: bool = False
    """A whole number is a guess too."""


class Answer(NamedTuple):
    right: str
    """A key of the question's `choices`, or a number."""
    text: str
    picture: Scene | None = None


class Challenge(NamedTuple):
    key: str
    """Progress is stored by this."""
    text: str
    judge: Callable[[Any], Remark]
    """Whether a playable game meets it, and why. It may be slow, or raise `OutOfReachError`."""
    start: Mapping[str, object] = {}
    """The options to begin from, where the default game would mislead."""


class Workshop(ABC, Generic[P]):
    """Its game is an `Invention.draft`. Only `remarks`, `questions` and `answer` need it playable.

    An edit comes from outside: one that makes no sense, or passes a limit, is a `WaterbugError`.
    All but `answer` and a challenge's `judge` are quick, and import no NumPy.
    """

    starts: ClassVar[Sequence[Preset]] = ()
    """Games to begin from. The first has the default options."""

    def __init__(self, game: Game[P]) -> None:
        self.game = game

    @abstractmethod
    def cards(self) -> Sequence[RuleCard]:
        """The rules as they stand."""

    def spare_cards(self) -> Sequence[RuleCard]:
        """Those that can be added, each as it would first be."""
        return []

    @abstractmethod
    def fill(self, card: str, blank: str, value: str) -> Changes:
        """Put a value in a card's gap."""

    def add(self, card: str) -> Changes:
        """Add one of `spare_cards`."""
        return {}

    def remove(self, card: str) -> Changes:
        """Take away one of `cards` that is removable."""
        return {}

    @abstractmethod
    def drawing(self, picked: str, tall: bool) -> Drawing:
        """`picked` is the tool and selection so far. It starts empty; trust nothing in it."""

    def touch(self, pick: str) -> tuple[Changes, str]:
        """What a target's `pick` changes, and what is picked afterwards."""
        return {}, ""

    @abstractmethod
    def remarks(self) -> Sequence[Remark]:
        """Whether the game can end, whether it is too large to solve, and anything idle in it."""

    @abstractmethod
    def questions(self) -> Sequence[Question]:
        """None whose answer is known to be out of reach."""

    @abstractmethod
    def answer(self, question: str) -> Answer:
        """It may be slow, or raise `OutOfReachError`."""

    @abstractmethod
    def challenges(self) -> Sequence[Challenge]:
        """The same for every draft, the easiest first."""


def workshop_of(game: Game[P]) -> Workshop[P]:
    """An invention's workshop."""
    return game.part(Workshop)  # type: ignore[type-abstract]
