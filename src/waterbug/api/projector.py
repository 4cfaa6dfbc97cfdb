"""A lesson for a teacher who has one screen: its slides, and the pages on which tasks are done."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from waterbug.coach.bots import TOP_LEVEL
from waterbug.coach.players import HUMAN, write_player
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.patterns import sheets_of
from waterbug.core.script import MAKING, Task
from waterbug.lessons.slides import Slide, SlideShow, slide_show
from waterbug.lessons.topics import lesson_named
from waterbug.play.errors import NotFoundError
from waterbug.play.ports import Lane

from .context import Backend, Visitor
from .links import QueryPairs, link

if TYPE_CHECKING:
    from waterbug.lessons.ballot import Ballot

_WITH_A_SLIDE_FIRST = ("together", "play", *MAKING)
"""Their pictures and questions are worth a slide, from which pairs can also work on paper."""


class ProjectedSlide(NamedTuple):
    slide: Slide
    pages: Sequence[str] = ()
    """If it is an ordinary page under the slide's words: that page's address, for each start."""

    @property
    def is_vote(self) -> bool:
        task = self.slide.task
        return task is not None and task.kind == "vote" and self.slide.kind != "play-on"

    @property
    def has_answer(self) -> bool:
        """Whether there is one for the teacher to reveal."""
        task = self.slide.task
        return self.is_vote or bool(task and self.slide.kind == "look" and _knows_answer(task))


class ProjectedLesson(NamedTuple):
    show: SlideShow
    slides: Sequence[ProjectedSlide]
    """People count them from 1."""


def projected_lesson(visitor: Visitor, name: str, query: QueryPairs) -> ProjectedLesson:
    """It holds the answers, so a class's pupils get it only while they may see those."""
    visitor.require_analysis()
    topic = lesson_named(name, dict(query))
    show = slide_show(topic.about.id, topic.own_options)
    return ProjectedLesson(show, [it for slide in show.slides for it in _projected(slide)])


def _projected(slide: Slide) -> list[ProjectedSlide]:
    """A task is done on its page, and talked over with that still up."""
    if not (task := slide.task):
        return [] if slide.kind == "join" else [ProjectedSlide(slide)]
    if slide.kind == "play-on":
        return [ProjectedSlide(slide, _pages(task._replace(kind="together")))]
    if not (pages := _pages(task)):
        return [ProjectedSlide(slide)]
    if slide.kind == "look":
        return [ProjectedSlide(slide, () if _knows_answer(task) or task.result else pages)]
    if task.kind not in _WITH_A_SLIDE_FIRST:
        return [ProjectedSlide(slide, pages)]
    whole = slide._replace(text=slide.text_for_teams)
    # Above a board, there is no room for the questions too.
    return [ProjectedSlide(whole), ProjectedSlide(slide if slide.step else whole, pages)]


def _knows_answer(task: Task) -> bool:
    """An answer about a game is right for that game alone."""
    return any(isinstance(question.right, int) for question in task.questions)


def _pages(task: Task) -> list[str]:
    if task.page:
        return [task.page]
    if task.kind in ("talk", "vote") or not (match := task.match):
        return []
    # Explore opens with the values on show, so there two teams try their plans on each other.
    if task.kind in ("together", "play", "explore"):
        heron = task.kind == "together" and not match.game.free_entry
        opponent = write_player(TOP_LEVEL) if heron else HUMAN
        return [link(start, opponent=opponent) for start in (match, *task.later)]
    if task.kind in ("patterns", "rule"):
        sheet = sheets_of(match.game).usual if task.sheet is None else task.sheet
        return [link(match, "patterns", sheet=sheet) + "#say" * (task.kind == "rule")]
    return [link(match, task.kind)]


async def ballot_on(
    backend: Backend, lesson: ProjectedLesson, number: int, added: Sequence[str]
) -> Ballot:
    """The vote of a slide, with any moves that the class has `added`."""
    from waterbug.lessons import verdicts, vote_jobs
    from waterbug.lessons.ballot import ballot

    votes = {n: it.slide.task for n, it in enumerate(lesson.slides, 1) if it.is_vote}
    if not ((task := votes.get(number)) and task.match):
        raise NotFoundError(_("That slide has no vote."))
    game = task.match.game
    match = Match(game, game.text(task.match.state, full=True))
    match.advance(Random(0))
    position, run = game.text(match.state, full=True), backend.jobs.run
    places = await run(vote_jobs.places_of_moves, game, position, lane=Lane.QUICK, remember=True)
    solution = await run(vote_jobs.solved_or_estimated, game, position, remember=True)
    return ballot(match, places, verdicts.of_moves(solution), added)
