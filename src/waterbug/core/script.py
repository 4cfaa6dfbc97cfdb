"""A lesson as a class is taken through it: what each child is asked to do, in their own words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from .i18n import _
from .match import Match
from .scene import Scene

TaskKind = Literal[
    "talk",
    "together",
    "play",
    "vote",
    "patterns",
    "rule",
    "claims",
    "puzzles",
    "experiments",
    "explore",
    "tiles",
    "invent",
]
"""`talk` is a slide. `together` is one game on the projector, the class against Heron."""

MAKING = ("tiles", "invent")
"""The kinds in which children make something of their own, on the pages of that name."""

MOST_ANSWER = 9_999


class Question(NamedTuple):
    """What a child answers on the screen: by one of its `choices`, or else with a whole number."""

    text: str
    choices: Sequence[str] = ()
    right: int | Callable[[Match[Any]], int | None] | None = None
    """The number, or the index of the choice. A function is given the game that was played."""


class Task(NamedTuple):
    """One thing for the class to do. Its words give no answer away."""

    kind: TaskKind
    text: str
    """To the child, on their screen and on the projector. It must make sense on paper too."""
    match: Match[Any] | None = None
    """The rules and the start. A slide shows it."""
    ask: str = ""
    """For the class to talk over afterwards, while the projector shows what they did."""
    questions: Sequence[Question] = ()
    when: Literal["now", "stop", "after", "losing"] = "now"
    """When the `questions` are put. All but `now` are for `play`.

    `stop`: in mid-game, after "Who will win?", and then the game ends. `after`: as each game ends.
    `losing` has no questions: the child marks positions that they hate to be given.
    """
    later: Sequence[Match[Any]] = ()
    """With `play`, the starts of the games that follow, in turn."""
    sheet: int | None = None
    """With `patterns` and `rule`, if it is not the usual one."""
    place: str = ""
    """With `tiles` or `invent`, the address within the studio or the workshop."""
    picture: Scene | None = None
    """For the projector, where there is no `match` to draw."""
    result: Scene | None = None
    """In its place, once the task is done."""
    plays_on: bool = False
    """A `vote` is played out against Heron, in place of showing the values."""
    checks: bool = False
    """Children may check their guesses and test their rules."""

    @property
    def page(self) -> str:
        """Where something is made. Empty for any other task."""
        return f"/{self.kind}{self.place}" if self.kind in MAKING else ""


class Script(NamedTuple):
    """A lesson's tasks."""

    steps: Sequence[Sequence[Task]]
    """For each step of its plan."""
    easier: Task
    harder: Task
    """A child does either of these alone, so a game is against a bot."""


def yes_or_no(text: str, right: bool | Callable[[Match[Any]], bool]) -> Question:
    """A question whose answer is yes if `right` is true."""
    if isinstance(right, bool):
        return Question(text, [_("Yes"), _("No")], int(not right))
    return Question(text, [_("Yes"), _("No")], lambda match: int(not right(match)))


def checked(*tasks: Task) -> list[Task]:
    """The tasks of a step that comes after the guessing."""
    return [task._replace(checks=True) for task in tasks]
