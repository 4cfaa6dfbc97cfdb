"""Slow work for a class, to be run in another process."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from typing_extensions import TypedDict

from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.scene import Scene
from waterbug.core.workshop import workshop_of
from waterbug.solvers.progress import report
from waterbug.tiles.export import Paper, export
from waterbug.tiles.reader import parse_design

_THUMBNAIL_PIXELS = 480


class Finding(TypedDict):
    question: str
    answer: str


def findings(game: Game[Any], challenge: str) -> list[Finding]:
    """The critic's answers about an invention, and whether it meets the challenge with a key."""
    workshop = workshop_of(game)
    found = [
        Finding(question=it.text, answer=workshop.answer(it.key).text)
        for it in workshop.questions()
    ]
    for it in (it for it in workshop.challenges() if it.key == challenge):
        remark = it.judge(game)
        verdict = _("Challenge met") if remark.good else _("Challenge not met yet")
        found.append(Finding(question=verdict, answer=remark.text))
    return found


def title_and_thumbnail(file: str) -> tuple[str, bytes]:
    """What a gallery shows of a design."""
    design = parse_design(file)
    return design.title, export(design, "png", pixels=_THUMBNAIL_PIXELS)


def gallery_pdf(title: str, files: Sequence[tuple[str, str]], paper: Paper) -> bytes:
    """A poster for each design, from its maker's nickname and the text of its file."""
    from waterbug.render.pdf import to_pdf
    from waterbug.tiles.printing import poster

    pages: list[Scene] = []
    for maker, file in files:
        report(len(pages), len(files))
        design = parse_design(file)
        heading = _("{title}, by {maker}").format(title=design.title, maker=maker)
        pages.append(poster(replace(design, name=heading), paper))
    return to_pdf(pages, title)
