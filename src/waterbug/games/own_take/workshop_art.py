"""The workshop's pictures: piles to grow and shrink, and a bold little sign for each card."""

from __future__ import annotations

from math import ceil
from operator import itemgetter

from waterbug.art import markers, palette, scenery
from waterbug.art.pieces import pebble
from waterbug.core.i18n import _
from waterbug.core.scene import Box, Ellipse, Group, Path, Rect, Scene, Shape, Target, Text
from waterbug.games.families.pile_board import STONE, PileLayout, pile_stones

from .rules import PILES_ON_SCREEN, STONES_ON_SCREEN, OwnTake

_COLUMN, _BUTTON, _HEAP, _NUMBER = 130, 104, 170, 56


def piles_to_edit(piles: tuple[int, ...]) -> Scene:
    """Each pile between a plus and a minus, whose picks are like `2+` and `2-`.

    The buttons stay where they are as a pile grows, so that one can be tapped again and again.
    """
    width = max(len(piles), PILES_ON_SCREEN) * _COLUMN
    column, ground = width / len(piles), _BUTTON + _HEAP
    height = ground + _NUMBER + _BUTTON
    shapes: list[Shape] = [
        scenery.ground(width, height, palette.FOAM, palette.WATER),
        Rect(8, ground - 10, width - 16, height - ground + 2, 30, fill=palette.SAND),
    ]
    targets, drawn = [], min(max(piles), STONES_ON_SCREEN)
    layouts = (_heap_scale(drawn, across, column) for across in range(1, drawn + 1))
    scale, across = max(layouts, key=itemgetter(0))
    feet = tuple(((pile + 0.5) * column, ground) for pile in range(len(piles)))
    layout = PileLayout(width, height, feet, tuple(min(size, across) for size in piles), 1, scale)
    for pile, (size, (x, _ground)) in enumerate(zip(piles, feet, strict=True)):
        shapes += pile_stones(layout, pile, min(size, drawn), 0, True, (pile, 0))
        shapes.append(Text(x, ground + _NUMBER / 2 + 4, str(size), 48, fill=palette.INK))
        buttons = (
            ("+", _("Add a stone to pile {pile}"), _BUTTON / 2 + 4, "M0 -18L0 18"),
            ("-", _("Remove a stone from pile {pile}"), height - _BUTTON / 2 - 4, ""),
        )
        for sign, label, y, upright in buttons:
            disc = Ellipse(0, 0, 38, fill=palette.WHITE, stroke=palette.ACCENT, width=6)
            bar = Path(f"M-18 0L18 0{upright}", stroke=palette.ACCENT, width=9)
            shapes.append(Group([disc, bar], x, y))
            key, box = f"{pile + 1}{sign}", Box.around((x, y), _COLUMN, _BUTTON)
            targets.append(Target(key, label.format(pile=pile + 1), box, pick=key))
    return Scene(width, height, shapes, targets, _("Tap + or − to change a pile."))


def _heap_scale(size: int, across: int, column: float) -> tuple[float, int]:
    wide, high = STONE
    return min(0.8, (column - 24) / (across * wide), _HEAP / (ceil(size / across) * high)), across


def card_sign(game: OwnTake, key: str) -> Scene:
    """What a card is about, in few enough shapes to be seen at the size of a thumb."""
    ends = [-74, 74] if game.rule == "end" else [0] if game.rule == "large" else [-74]
    signs: dict[str, list[Shape]] = {
        "pile": [*_stack(-44, 2), _words(54, "+")],
        "take": _stack(0, 3, chosen=1),
        "amounts": _stack(0, 3, chosen=2),
        "half": [*_stack(-50, 2, chosen=1), _words(54, "½")],
        "double": [*_stack(-62, 1), _words(44, "×2")],
        "repeat": [_words(-52, "3"), _words(50, "3"), markers.cross((50, 0), 32)],
        "pair": [*_stack(-52, 2, chosen=1), *_stack(52, 3, chosen=1)],
        "split": [
            *_stack(-62, 2),
            *_stack(62, 1),
            Path("M0 -76L0 76", stroke=palette.ACCENT, width=10, dash=20),
        ],
        "rule": [
            shape
            for x, size in ((-74, 1), (0, 3), (74, 2))
            for shape in _stack(x, size, chosen=size * (x in ends))
        ],
    }
    return scenery.vignette(signs[key])


def _stack(x: float, size: int, chosen: int = 0) -> list[Shape]:
    glow = Ellipse(0, 0, 55, 41, fill=palette.ACCENT)
    return [
        Group([*[glow] * (stone >= size - chosen), *pebble(stone)], x, 58 - 56 * stone, scale=0.76)
        for stone in range(size)
    ]


def _words(x: float, text: str) -> Text:
    return Text(x, 0, text, 104, fill=palette.INK)
