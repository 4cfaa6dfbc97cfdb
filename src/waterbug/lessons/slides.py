"""A lesson cut into slides. Each press of Next shows one more."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from waterbug.core.board import Tip
from waterbug.core.i18n import _, language
from waterbug.core.lesson import STAGES, Lesson, Topic, lesson_of
from waterbug.core.match import Match
from waterbug.core.scene import Scene
from waterbug.core.script import Script, Task
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.lessons.sample_game import sample_game
from waterbug.lessons.topics import lesson_named

SlideKind = Literal["join", "story", "how", "watch", "do", "look", "values", "play-on", "end"]
"""`how` is a rule, and `watch` a game. A task is `do`, then perhaps `look`, to talk it over."""

_WHOLE_CLASS = ("talk", "together", "vote")


class Slide(NamedTuple):
    kind: SlideKind
    text: str
    picture: Scene | None = None
    step: int | None = None
    """The index in the plan. None before its first step, and after its last."""
    task: Task | None = None
    first: int = 0
    """The number of its task's first slide, by which the task is known."""
    frames: Sequence[Tip] = ()
    """With `watch`, the pictures that take turns."""

    @property
    def individual(self) -> bool:
        """Whether children work by themselves or in pairs, so that some may do something else."""
        return self.kind == "do" and self.task is not None and self.task.kind not in _WHOLE_CLASS

    @property
    def explains(self) -> bool:
        return self.step == len(STAGES) - 1

    @property
    def has_answers(self) -> bool:
        """Whether its task has the children write something down."""
        return self.task is not None and bool(self.task.questions or self.task.when != "now")

    @property
    def text_for_teams(self) -> str:
        """Its words where pairs have no screen to play on, or to be asked their questions by."""
        task = self.task
        if not (task and task.match and (self.kind, task.kind) == ("do", "play")):
            return self.text
        if task.match.game.free_entry:
            return self.text
        if not self.step:
            return _("Play in two teams, or in pairs on paper. Take turns to go first.")
        return " ".join([self.text, *(question.text for question in task.questions)])


class SlideShow(NamedTuple):
    """All that is needed to teach a topic, in the reader's language."""

    topic: Topic
    lesson: Lesson
    script: Script
    slides: Sequence[Slide]

    def start_of(self, step: int) -> int:
        """The number of a step's first slide."""
        return next(number for number, slide in enumerate(self.slides) if slide.step == step)


def slide_show(name: str, options: Mapping[str, str]) -> SlideShow:
    return _slide_show(name, tuple(options.items()), language())


@lru_cache(maxsize=64)
def _slide_show(name: str, options: Sequence[tuple[str, str]], _language: str) -> SlideShow:
    topic = lesson_named(name, dict(options))
    lesson, script, cover = topic.lesson(), topic.script(), topic.cover()
    slides = [Slide("join", ""), *(Slide("story", it, cover) for it in lesson.story)]
    start = lesson.plan[0].match
    played = lesson_of(start.game) if start else topic
    slides += [Slide("how", tip.text, tip.picture) for tip in played.rules()]
    slides += [Slide("how", sentence, cover) for sentence in played.small_print()]
    if start:
        slides.append(Slide("watch", _("Watch a game."), frames=sample_game(start)))
    for step, tasks in enumerate(script.steps):
        for task in tasks:
            slides += [*_of_task(Slide("do", task.text, _picture(task), step, task, len(slides)))]
    slides.append(
        Slide("end", _("What did you find out today? Tell the person next to you."), cover)
    )
    return SlideShow(topic, lesson, script, slides)


def _of_task(doing: Slide) -> Iterator[Slide]:
    assert doing.task
    yield doing
    task = doing.task
    if task.ask or doing.has_answers or task.kind == "vote":
        asked = task.ask or _("What do you notice?")
        yield doing._replace(kind="look", text=asked, picture=task.result or doing.picture)
    if task.kind == "vote" and task.plays_on:
        yield doing._replace(kind="play-on", text=_("Can the class beat Heron from here?"))
    elif task.kind == "vote" and task.checks:
        yield doing._replace(kind="values", text=_("Here is what each move is worth. Why?"))


def _picture(task: Task) -> Scene | None:
    if task.picture or not (match := task.match):
        return task.picture
    game = match.game
    # Before the first throw there is nothing on the table.
    bare = strategy_of(game).kind is GameKind.DICE and match.state == game.start()
    return lesson_of(game).cover() if bare else picture_of(match)


def picture_of(match: Match[Any]) -> Scene:
    """Where a match stands, as a diagram."""
    return lesson_of(match.game).picture(match)
