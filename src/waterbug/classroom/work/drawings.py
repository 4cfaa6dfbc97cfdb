"""A child's sheet of guesses and a move that they missed, drawn for a screen or plain paper."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from waterbug.art import geometry, palette
from waterbug.coach import patterns
from waterbug.core.board import View, board_of
from waterbug.core.match import Match
from waterbug.core.scene import Box, Ellipse, Group, Path, Rect, Scene, Shape, Text
from waterbug.core.tutor import tutor_of

from .saved import GuessedSheet

_SIDE = 40
_LETTER = 0.56
"""The width of a letter, as a share of its size."""
# By choice: a fill, and the radius of its corners. No two have the same shape and lightness.
_LOOKS = (("#bfe4f2", 4), ("#14597a", 18), (palette.GOLD, 18), ("#5b3a94", 4))
_DARK = {"#14597a", "#5b3a94"}


def swatch(choice: int | None) -> Scene:
    """The key to a choice, or with None to the mark of a guess that best play does not bear out."""
    return Scene(_SIDE, _SIDE, [*_cell("", _SIDE, choice, differs=choice is None)])


def guesses(guessed: GuessedSheet) -> Scene:
    pattern, answers = patterns.sheet(guessed.game, guessed.sheet), guessed.answers
    longest = max(len(cell.text) for cell in pattern.cases)
    width = _SIDE if longest <= 3 else 1.7 * _SIDE
    left = 14 + 11 * max(map(len, pattern.rows[1:])) if pattern.rows else 0
    top = 26 if pattern.rows else 0
    shapes: list[Shape] = []
    for down, heading in enumerate(pattern.rows[1:]):
        y = top + _SIDE * (down + 0.5)
        shapes.append(Text(left - 5, y, heading, 19, "end", fill=palette.SOFT_INK))
    for across, heading in enumerate(pattern.columns[1:]):
        size = min(19, width / len(heading) / _LETTER)
        shapes.append(Text(left + width * (across + 0.5), 12, heading, size, fill=palette.SOFT_INK))
    cells = [
        (across, down, cell)
        for down, row in enumerate(pattern.cells)
        for across, cell in enumerate(row)
        if cell
    ]
    for place, (across, down, cell) in enumerate(cells):
        guess = guessed.guesses.get(place)
        differs = bool(answers and guess is not None and guess != answers[place])
        drawn = [*_cell(cell.text, width, guess, differs)]
        shapes.append(Group(drawn, left + width * across, top + _SIDE * down))
    columns = max(map(len, pattern.cells))
    return Scene(left + width * columns, top + _SIDE * len(pattern.cells), shapes)


def _cell(text: str, width: float, choice: int | None, differs: bool) -> Iterator[Shape]:
    fill, radius = (palette.WHITE, 4) if choice is None else _LOOKS[choice % len(_LOOKS)]
    edge = palette.EDGE if choice is None else palette.INK
    yield Rect(2, 2, width - 4, _SIDE - 4, radius, fill=fill, stroke=edge, width=1.5)
    if text:
        size = min(21, (width - 8) / len(text) / _LETTER)
        ink = palette.WHITE if fill in _DARK else palette.INK
        yield Text(width / 2, _SIDE / 2, text, size, fill=ink)
    if differs:
        corner = geometry.polygon([(width - 17, 1), (width - 1, 1), (width - 1, 17)])
        yield Path(corner, fill=palette.GOLD, stroke=palette.INK, width=1.5)


def missed_move(match: Match[Any], best: str) -> Scene:
    """A position, with a ring or an arrow where a better move is made."""
    board, view = board_of(match.game), View.of(match)
    scene = board.scene(view)
    boxes = {it.key: it.box for it in board.scene(replace(view, active=True)).targets if it.box}
    width, shapes = max(scene.width, scene.height) / 70, list(scene.shapes)
    for mark in tutor_of(match.game).pointer(match.state, best):
        places = [boxes[key] for key in mark.keys if key in boxes]
        if places and mark.kind in ("ring", "band", "arrow"):
            # On a white line, so that it shows on any board and in black and white.
            for colour, stroke in ((palette.WHITE, 2 * width), (palette.INK, width)):
                shapes += _marked(places, mark.kind == "arrow", colour, stroke)
    return Scene(scene.width, scene.height, shapes)


def _marked(places: list[Box], arrow: bool, colour: str, width: float) -> Iterator[Shape]:
    centres = [(box.x + box.w / 2, box.y + box.h / 2) for box in places]
    if arrow:
        yield Path(geometry.line(centres), stroke=colour, width=width)
        yield Ellipse(*centres[-1], 1.5 * width + 6, fill=colour)
        return
    for box in places:
        yield Rect(*box, min(box.w, box.h) / 2, stroke=colour, width=width)
