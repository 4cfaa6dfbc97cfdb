"""Boards to begin from."""

from __future__ import annotations

from waterbug.core.i18n import N_
from waterbug.core.options import Preset
from waterbug.games.families.line_board import LineBoard
from waterbug.games.families.line_game import MARKS
from waterbug.games.shisima.board import ShisimaBoard
from waterbug.games.shisima.rules import Shisima
from waterbug.games.tapatan.board import TapatanBoard
from waterbug.games.tapatan.rules import Tapatan

from .layout import filling_the_square, on_lattice
from .options import in_order
from .sketch import Sketch


def _copy_of(board: LineBoard) -> Preset:
    game = board.game
    marks = game.start().points
    sketch = Sketch(
        on_lattice(filling_the_square(board.layout(tall=False).points)),
        in_order(game.links),
        in_order(game.lines),
        tuple(tuple(it for it, mark in enumerate(marks) if mark == own) for own in MARKS[1:]),
    )
    return Preset(game.about.name, {**sketch.options(), "pieces": game.pieces})


STARTS = (
    Preset(N_("Triangle")),
    _copy_of(ShisimaBoard(Shisima())),
    _copy_of(TapatanBoard(Tapatan())),
    Preset(
        N_("Horseshoe"),
        {
            "joins": "1-3-5,2-3-4,1-4-5-2",
            "lines": "none",
            "pieces": 2,
            "places": "b2,f2,d4,b6,f6",
            "start": "1-2/4-5",
        },
    ),
    Preset(
        N_("Four Corners"),
        {
            "joins": "1-2-3-4,5-6-7-8,9-10-11-12,1-5-9,2-6-10,3-7-11,4-8-12",
            "lines": "1-2-5-6,2-3-6-7,3-4-7-8,5-6-9-10,6-7-10-11,7-8-11-12",
            "pieces": 4,
            "places": "a2,c2,e2,g2,a4,c4,e4,g4,a6,c6,e6,g6",
        },
    ),
    Preset(N_("Empty board"), {"joins": "none", "lines": "none"}),
)
