"""Wythoff's lesson, and a pond on paper."""

from __future__ import annotations

from waterbug.art import geometry, palette, paper
from waterbug.art.pieces import penny
from waterbug.core.i18n import _
from waterbug.core.investigation import Investigation
from waterbug.core.lesson import (
    PIECE_SIZE,
    PRINT_AREA,
    Figure,
    GameLesson,
    Lesson,
    Pieces,
    PrintedChart,
    PrintedSheet,
    rule_on_screen,
)
from waterbug.core.scene import Box, Group, Path, Point, Rect, Scene, Shape, Text
from waterbug.core.script import Script

from .investigation import investigation
from .pond import CELL, PondLayout, flower, queen
from .rules import Position, Wythoff
from .script import script
from .tutor import safe_pads

_NAMES = 6
"""Millimetres beside and under the printed pond, for the piles' names."""
_MOST_CUT_OUT = 64


class WythoffLesson(GameLesson[Position]):
    game: Wythoff
    first_choice_is_blank = True

    def investigation(self) -> Investigation:
        return investigation(self.game)

    def script(self) -> Script:
        return script(self)

    def lesson(self) -> Lesson:
        return Lesson(
            idea=_("Work backwards to map a game, and find the golden ratio hiding in the map."),
            materials=_("For each pair: the printed pond, a queen, and 10 pennies or stones."),
            story=[
                _(
                    "The Dutch mathematician Willem Wythoff showed how to win this game in 1907. "
                    "It is said to have been played in China too, as “picking stones”."
                ),
                _(
                    "About 1960, Rufus Isaacs invented a game in which a chess queen races to the "
                    "corner of a board. It turned out to be the very same game."
                ),
            ],
            plan=[
                self.step(
                    _(
                        "Show the three kinds of move, with the stones and with the queen. Pairs "
                        "play: after each take, the queen goes where the ends of the piles meet."
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Play on a small pond. From which pads can you win in one hop? On which "
                        "pads do you hate it to be your turn?"
                    ),
                    "play",
                    self.at(piles=(4, 3)),
                ),
                self.step(
                    _(
                        "Start at the flower and work outwards. Mark each pad where you think the "
                        "player to move loses."
                    ),
                    "patterns",
                ),
                self.step(
                    _("Use your map on a bigger pond. Where it runs out, guess how it goes on."),
                    "play",
                    self.at(piles=(14, 10)),
                ),
                self.step(
                    _(
                        "List the losing pairs in order, and ask for a rule that makes the next "
                        "one. Use it to vote on a first move from 13 and 9."
                    ),
                    "vote",
                    self.at(piles=(13, 9)),
                ),
            ],
            questions=[
                _("In Nim, two equal piles are good to hand over. Are they here?"),
                _("Can two losing pads be in the same row, column or diagonal?"),
                _("Why does the map look the same in a mirror?"),
            ],
            nudges=[
                _("Try piles of 1 and 2. There are only four moves: try them all."),
                _("Cross out every pad that can hop to the flower. What is the nearest one left?"),
                _("Write down the difference between the piles in each losing pair."),
            ],
            easier=self.step(
                _("Use only the queen, on a small pond. Put a penny on each pad that you trust."),
                "play",
                self.at(piles=(4, 3)),
            ),
            harder=self.step(
                _(
                    "Map the larger pond. In each losing pair, divide the larger pile by the "
                    "smaller. What do you notice?"
                ),
                "patterns",
                sheet=1,
            ),
            mathematics=[
                _(
                    "Call two piles a safe pair if whoever is handed them loses. The flower, 0 and "
                    "0, is the first. No pad in its row, column or diagonal is safe, since one hop "
                    "from there wins. The nearest pads left are 1 and 2, either way round."
                ),
                self.figure(
                    _("From 1 and 2, all four moves let the other player take the rest."),
                    self.at(piles=(1, 2)),
                    "loss",
                ),
                _(
                    "To make the next pair, start with the smallest number not yet used, and make "
                    "the gap one more than last time: (1,2), (3,5), (4,7), (6,10), (8,13). A move "
                    "keeps one pile or keeps the gap. No two pairs share a number or a gap, so no "
                    "move goes from one to another."
                ),
                _(
                    "From any other piles, a move makes a safe pair. The smaller pile is in some "
                    "pair. If the larger pile is more than its partner, cut it down to that "
                    "partner. If it is less, the gap is that of an earlier pair, so take from both "
                    "piles to reach it."
                ),
                self.figure(
                    _("8 and 6 differ by 2, as 5 and 3 do. Take 3 from each pile."),
                    self.at(piles=(8, 6)),
                    "win",
                    "both:3",
                ),
                _(
                    "Wythoff proved that the smaller pile of a safe pair is its gap times the "
                    "golden ratio, 1.618…, rounded down. The Fibonacci numbers turn up too: "
                    "(1,2), (3,5), (8,13), (21,34)."
                ),
                Figure(
                    _(
                        "The safe pads lie along two lines. The steeper one rises by the "
                        "golden ratio."
                    ),
                    _two_lines(),
                ),
            ],
            standards=["MP3", "MP7", "MP8", "4.OA.C.5"],
            on_screen=rule_on_screen(),
        )

    def _paper_pond(self) -> tuple[PondLayout, float]:
        """The pond, and the millimetres from one printed pad to the next."""
        pond = PondLayout(*(max(size, 1) for size in self.game.piles))
        fits = ((room - _NAMES) / (size + 2) for room, size in zip(PRINT_AREA, pond, strict=True))
        return pond, min(32, *fits)

    def sheets(self) -> list[PrintedSheet]:
        pond, side = self._paper_pond()
        scale, start = side / CELL, self.game.start().piles
        right, bottom = _NAMES + (pond.across + 2) * side, (pond.up + 2) * side

        def at(x: float, y: float) -> Point:
            return _NAMES + (x + 1.5) * side, bottom - (y + 1.5) * side

        (x, y), (corner_x, corner_y) = at(0, 0), pond.pad((0, 0))
        pads = Path(pond.leaves(), stroke=palette.INK, width=0.35 / scale)
        names = [
            Text(0, 0, _("Pile {pile}").format(pile=pile), 5, fill=palette.INK) for pile in (1, 2)
        ]
        water = Box(*at(-0.5, pond.up + 0.5), right - _NAMES - side, bottom - side)
        shapes: list[Shape] = [
            Rect(*water, side / 4, stroke=palette.INK, width=0.9),
            Group([pads], x - corner_x * scale, y - corner_y * scale, scale=scale),
            Group(flower(), x, y, scale=scale * 0.9),
            Group(queen(), *at(*start), scale=scale * 0.7),
            *(paper.spot(at(n, -1), side * 0.44, str(n)) for n in range(1, start[0] + 1)),
            *(paper.spot(at(-1, n), side * 0.44, str(n)) for n in range(1, start[1] + 1)),
            Group(names[:1], water.x + water.w / 2, bottom + 3.5),
            Group(names[1:], 2.5, water.h / 2, angle=-90),
        ]
        note = _(
            "Put a penny on each number, and take the highest first. Keep the queen in line with "
            "the last penny of each pile."
        )
        return [PrintedSheet(_("Board"), note, Scene(right, bottom + _NAMES, shapes))]

    def pieces(self) -> Pieces:
        _pond, side = self._paper_pond()
        size = min(PIECE_SIZE, side)
        pennies = [paper.disc(penny(), size)] * sum(self.game.piles)
        one_set = [paper.disc(queen(), size, reach=66), *pennies]
        return paper.in_sets(one_set, max(1, _MOST_CUT_OUT // len(one_set)))

    def chart(self) -> PrintedChart:
        columns = [
            _("Piles at the start"),
            _("Who won: first or second?"),
            _("Pads that win in one hop"),
            _("Pads where I hated my turn"),
        ]
        return super().chart()._replace(columns=columns)


def _two_lines(size: int = 16) -> Scene:
    """A star on each safe pad of a large pond, drawn plainly enough to be read when small."""
    side, golden = size + 1, (1 + 5**0.5) / 2

    def at(x: float, y: float) -> Point:
        return (x + 0.5) * CELL, (size - y + 0.5) * CELL

    edges = range(1, side)
    grid = "".join(
        f"M{n * CELL} 0L{n * CELL} {side * CELL}M0 {n * CELL}L{side * CELL} {n * CELL}"
        for n in edges
    )
    rays = geometry.line([at(size / golden, size), at(0, 0), at(size, size / golden)])
    star = Path(geometry.star(72), fill=palette.GOLD, stroke=palette.INK, width=12)
    shapes: list[Shape] = [
        Rect(0, 0, side * CELL, side * CELL, 40, fill=palette.FOAM),
        Path(grid, stroke=palette.WATER, width=6),
        Path(rays, stroke=palette.DEEP, width=20),
        Group(flower(), *at(0, 0)),
        *(Group([star], *at(*pad)) for pad in safe_pads((size, size))),
    ]
    return Scene(side * CELL, side * CELL, shapes)
