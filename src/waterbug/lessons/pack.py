"""A topic's pages in order, and the booklet of them all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from waterbug.coach import patterns
from waterbug.coach.move_values import FULL_BUDGET, TimeBudget
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson, Topic
from waterbug.core.patterns import Pattern, sheets_of
from waterbug.core.scene import Box, Scene, Shape
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.render.pdf import to_pdf
from waterbug.solvers.progress import doing_step

from . import pages
from .investigation_pages import investigation_pages
from .layout import Page, body, paragraph
from .pattern_sheet import Answers, pattern_shapes
from .printed_puzzles import printed_puzzles

_MOST_PICTURES = 24
"""A pattern with more pictures than this would be too small to read."""


class PackRequest(NamedTuple):
    """What to print."""

    topics: Sequence[Topic]
    paper: str
    seed: int
    key: bool = True
    """With the answer key."""
    budget: TimeBudget = FULL_BUDGET


class Pack(NamedTuple):
    pages: list[Scene]
    starts: dict[int, Topic]
    """By the number of its first page."""


def pack_pdf(request: PackRequest) -> bytes:
    """The finished document, in the reader's language."""
    pack = lay_out(request)
    names = {number: _subject(topic) for number, topic in pack.starts.items()}
    return to_pdf(pack.pages, names.get(1, "Waterbug"), names)


def lay_out(request: PackRequest) -> Pack:
    """Every page. Several topics get a contents page, and each starts on a sheet's front."""
    box, booklet = body(request.paper), len(request.topics) > 1
    scenes: list[Scene] = []
    starts = {}
    for done, topic in enumerate(request.topics):
        first = len(scenes) + 1 + 2 * booklet
        starts[first] = topic
        with doing_step(done, len(request.topics)):
            own = [*_pages(topic, request, box)]
        if booklet and len(own) % 2:
            own.append(pages.dotted_page(box))
        numbered = enumerate(own, first)
        scenes += [page.scene(request.paper, _subject(topic), number) for number, page in numbered]
    if booklet:
        opening = pages.contents_page(starts, box), pages.dotted_page(box)
        scenes[:0] = (page.scene(request.paper, "Waterbug", n) for n, page in enumerate(opening, 1))
    return Pack(scenes, starts)


def _subject(topic: Topic) -> str:
    return " · ".join(filter(None, [topic.name, topic.variation]))


def _pages(topic: Topic, request: PackRequest, box: Box) -> Iterator[Page]:
    lesson = topic if isinstance(topic, GameLesson) else None
    pattern, given = lesson and _pattern(lesson), _for_two(lesson) if lesson else ""
    if opening := topic.investigation():
        small_print = " ".join([given, *topic.small_print()]).strip()
        yield from investigation_pages(opening, small_print, box)
    yield pages.rules_page(topic, box)
    yield from (pages.sheet_page(sheet, box) for sheet in topic.sheets())
    yield from pages.pieces_pages(topic.pieces(), box)
    yield pages.chart_page(topic.chart(), box)
    if lesson and pattern:
        shapes = pattern_shapes(pattern, box, lesson.first_choice_is_blank)
        note = " ".join([given, pattern.given, pattern.question, _("Draw your guess in each box.")])
        yield Page(pattern.title, note, shapes, signed=True)
    # Rules that are fine to play may still be too large, or too simple, to give puzzles.
    try:
        found, trouble = printed_puzzles(topic, request.seed, request.budget), ""
    except WaterbugError as error:
        found, trouble = [], str(error)
    if found:
        yield pages.puzzles_page(found, request.seed, given, box)
    if not request.key:
        return
    if opening:
        yield from investigation_pages(opening, small_print, box, solved=True)
    if found or not pattern:
        note = _("For the teacher: puzzle set {seed}. Keep this page back when you copy.")
        note = trouble or note.format(seed=request.seed)
        yield Page(_("Answer key"), note, list(pages.answers(found, box)))
    if lesson and pattern:
        note = _("For the teacher: “{title}”. Keep this page back when you copy.")
        note = " ".join([note.format(title=pattern.title), trouble])
        yield Page(_("Answer key"), note, _pattern_answers(lesson, pattern, box, request.budget))


def _for_two(lesson: GameLesson[Any]) -> str:
    """With more players the answers would differ, so a page of questions must say so."""
    matters = lesson.game.seats != 2 and strategy_of(lesson.game).kind is not GameKind.QUIZ
    return _("This page is about a game for two players.") * matters


def _pattern(lesson: GameLesson[Any]) -> Pattern | None:
    sheets = sheets_of(lesson.game)
    pattern = sheets.patterns()[sheets.usual]
    cells = [cell for row in pattern.cells for cell in row if cell]
    fits = cells and sum(cell.picture is not None for cell in cells) <= _MOST_PICTURES
    return pattern if fits else None


def _pattern_answers(
    lesson: GameLesson[Any], pattern: Pattern, box: Box, budget: TimeBudget
) -> list[Shape]:
    try:
        answers: Answers = patterns.answers(lesson.game, sheets_of(lesson.game).usual, budget)
    except WaterbugError as error:
        return [paragraph(str(error), box, 4, centred=True)]
    return pattern_shapes(pattern, box, lesson.first_choice_is_blank, answers)
