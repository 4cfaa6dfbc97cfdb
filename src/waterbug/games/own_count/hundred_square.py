"""A hundred square on which each word has a colour, and a sign in a place of its own."""

from __future__ import annotations

from collections.abc import Iterator

from waterbug.art import palette, scenery
from waterbug.art.geometry import polygon, ring, star
from waterbug.core.i18n import _
from waterbug.core.scene import Ellipse, Group, Path, Rect, Scene, Shape, Text
from waterbug.games.families.counting import said
from waterbug.games.families.counting_board import colour_of

from .rules import OwnCount

_CELL, _MARGIN, _KEY_ROW, _KEYS_ACROSS = 60, 24, 50, 3
_SIDE = 10 * _CELL + 2 * _MARGIN
_MOST_DIGITS = 5
_SIGNS: tuple[Shape, ...] = (
    Ellipse(0, 0, 8, fill=palette.INK),
    Path(polygon(ring(3, 11, centre=(0, 2))), fill=palette.INK),
    Path(polygon(ring(4, 10.5, 45)), fill=palette.INK),
    Path(star(11), fill=palette.INK),
    Path("M-8 0L8 0M0 -8L0 8", stroke=palette.INK, width=5),
)


def opening_rows(game: OwnCount) -> range:
    """The ten rows in which the count begins."""
    row = (game.first - 1) // 10
    first = 10 * (max(row - 9, 0) if game.runs_out else row) + 1
    return range(first, first + 100)


def opening_square(game: OwnCount) -> Scene:
    """No number stands out, so none is given away."""
    return _square(game, opening_rows(game).start)


def square_round(game: OwnCount, number: int) -> Scene:
    """The hundred that holds a number, which is ringed."""
    return _square(game, (number - 1) // 100 * 100 + 1, number)


def _square(game: OwnCount, first: int, ringed: int = 0) -> Scene:
    last, words = first + 99, game.words()
    span = _("From {first:,} to {last:,}").format(first=first, last=last)
    top = _MARGIN + 40 * (len(str(last)) > _MOST_DIGITS)
    below = top + 10 * _CELL + 10
    height = below + _KEY_ROW * -(-len(words) // _KEYS_ACROSS) + 16
    shapes: list[Shape] = [scenery.ground(_SIDE, height, palette.FOAM, palette.WATER)]
    if top > _MARGIN:
        shapes.append(Text(_SIDE / 2, _MARGIN + 14, span, 24, fill=palette.INK))
    for number in range(first, last + 1):
        row, col = divmod(number - first, 10)
        text = str(number) if top == _MARGIN else f"…{number % 100:02}"
        at = _MARGIN + col * _CELL, top + row * _CELL
        shapes.append(Group([*_cell(game, number, text)], *at))
    if ringed:
        row, col = divmod(ringed - first, 10)
        middle = _MARGIN + (col + 0.5) * _CELL, top + (row + 0.5) * _CELL
        strokes = (palette.WHITE, 14), (palette.ACCENT, 8)
        shapes += [Ellipse(*middle, 43, stroke=colour, width=w) for colour, w in strokes]
    shapes += _key(game, below)
    return Scene(_SIDE, height, shapes, prompt=span)


def _cell(game: OwnCount, number: int, text: str) -> Iterator[Shape]:
    side, size = _CELL - 4, min(27, 88 / (len(text) + text.count("…")))
    if not game.comes_to(number):
        yield Text(_CELL / 2, _CELL / 2, text, size * 0.7, fill=palette.SOFT_INK, opacity=0.6)
        return
    words = game.words_for(number)
    yield Rect(2, 2, side, side, 4, fill=palette.WHITE)
    for place, word in enumerate(words):
        stripe = side / len(words)
        yield Rect(2 + place * stripe, 2, stripe, side, fill=colour_of(game, word))
        sign = _SIGNS[game.words().index(word)]
        yield Group([sign], 2 + (place + 0.5) * stripe, 47, scale=min(0.75, stripe / 22))
    yield Rect(2, 2, side, side, 4, stroke=palette.DEEP, width=1.5)
    yield Text(_CELL / 2, 23 if words else _CELL / 2, text, size, fill=palette.INK)


def _key(game: OwnCount, top: float) -> Iterator[Shape]:
    words, width = game.words(), 10 * _CELL / _KEYS_ACROSS
    for index, (word, sign) in enumerate(zip(words, _SIGNS, strict=False)):
        row, col = divmod(index, _KEYS_ACROSS)
        across = len(words[row * _KEYS_ACROSS :][:_KEYS_ACROSS])
        chip: list[Shape] = [
            Rect(-92, -21, 184, 42, 21, fill=colour_of(game, word), stroke=palette.INK, width=2),
            Group([sign], -64, 0, scale=1.2),
            Text(14, 0, said(word), 28, fill=palette.INK),
        ]
        x = _SIDE / 2 + (col - (across - 1) / 2) * width
        yield Group(chip, x, top + (row + 0.5) * _KEY_ROW)
