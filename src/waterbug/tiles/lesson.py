"""The lesson on tessellations, with shapes, surfaces and corner puzzles to print."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from waterbug.core.board import Tip
from waterbug.core.game import About
from waterbug.core.i18n import N_, _
from waterbug.core.investigation import Investigation
from waterbug.core.lesson import (
    Figure,
    Lesson,
    LessonStep,
    Pieces,
    PrintedChart,
    PrintedPuzzle,
    PrintedSheet,
    Topic,
)
from waterbug.core.scene import Group, Path, Scene, Text
from waterbug.core.script import Script

from .challenges import CHALLENGES, Challenge
from .geometry import Matrix, Ring, bounds, path_data
from .home_picture import home_picture
from .investigation import corner_angle, investigation
from .palette import INK
from .previews import goal, swatch
from .script import script
from .shapes import REGULAR, SHAPES
from .starts import pattern_from
from .surfaces import SURFACES

_SIDE = 22
"""Millimetres along the side of every shape to cut out, so that any two fit together."""
_CUT_OUT_COUNTS = {
    "hexagon": 20,
    "octagon": 6,
    "pentagon": 5,
    "square": 21,
    "trapezoid": 8,
    "diamond": 15,
    "triangle": 35,
}


def _corner(*sides: int) -> Scene:
    """Regular polygons round one point."""
    return goal(Challenge("", "first", (), sides))


def _outline(ring: Ring, line: float) -> Scene:
    box = bounds(ring)
    edge = Path(path_data([ring]), stroke=INK, width=line)
    return Scene(box.w, box.h, [Group([edge], -box.x, -box.y)])


class Tessellations(Topic):
    about = About(
        "tiles", N_("Tessellations"), N_("Cover a surface with shapes, or invent a tile."), 7, 20
    )

    def cover(self) -> Scene:
        return home_picture()

    def rules(self) -> list[Tip]:
        return [
            Tip(
                _("Cover the surface with shapes. Leave no gaps, and let none overlap."),
                _corner(6, 6, 6),
            ),
            Tip(
                _("Slide, turn and flip the shapes. They may hang over the edge."),
                _corner(3, 3, 4, 3, 4),
            ),
            Tip(
                _("If a gap is too thin for any shape, go back and try another way."),
                _corner(8, 4, 6),
            ),
            Tip(_("Make a pattern that could go on for ever."), home_picture()),
        ]

    def investigation(self) -> Investigation:
        return investigation(self.rules())

    def script(self) -> Script:
        return script(self.lesson())

    def lesson(self) -> Lesson:
        return Lesson(
            idea=_(
                "Find out which shapes fit together with no gaps, and let the corners explain why."
            ),
            materials=_(
                "For each pair: an envelope of the printed shapes, or pattern blocks, and a "
                "surface to cover. Scissors, tape and card for inventing tiles."
            ),
            story=[
                _(
                    "A tessellation is a pattern of shapes with no gaps and no overlaps. Bees "
                    "build one in every honeycomb. People lay them on floors, and atoms join into "
                    "them in some molecules."
                ),
                _(
                    "The Dutch artist M. C. Escher (1898–1972) made them out of birds, fish and "
                    "lizards. Go on a hunt round the room: how many tessellations can you find?"
                ),
            ],
            plan=[
                LessonStep(
                    _(
                        "Hunt round the room for three minutes, and sketch what you find. Then "
                        "pairs cover a surface with any shapes they like."
                    ),
                    "tiles",
                    place="/cover",
                ),
                LessonStep(
                    _(
                        "Use just one kind of shape, starting with hexagons. Put a finger where "
                        "corners meet. How many shapes meet there?"
                    ),
                    "tiles",
                    place="/cover?challenge=6.6.6",
                ),
                LessonStep(
                    _("Hold up a pentagon, and take a vote: will it work too? Then try it."),
                    "tiles",
                    place="/cover?challenge=pentagons",
                ),
                LessonStep(
                    _(
                        "Octagons leave holes. Predict which shape will fill them, then test it. "
                        "Which other mixtures fit round a point?"
                    ),
                    "tiles",
                    place="/cover?challenge=4.8.8",
                ),
                LessonStep(
                    _(
                        "Ask how to tell whether corners will fit without trying them. Then cut a "
                        "piece from one side of a square and tape it to the opposite side. Why "
                        "does it still fit?"
                    ),
                    "tiles",
                    place="/make/square-slide",
                ),
            ],
            questions=[
                _("How do you know that your pattern could go on for ever?"),
                _("Six triangles fit round a point. What does that tell you about each corner?"),
                _("Could a regular shape with more than six sides work by itself?"),
            ],
            nudges=[
                _("Start in the middle, and match whole sides."),
                _("Finish one point before you go on. Which corner fits the gap?"),
                _("A full turn is 360°. How much of it have you used?"),
            ],
            easier=LessonStep(
                _(
                    "Cover the surface with diamonds in two different ways. How many diamonds "
                    "make a hexagon? How many triangles?"
                ),
                "tiles",
                place="/cover?challenge=diamonds",
            ),
            harder=LessonStep(
                _(
                    "List the ways that regular shapes can add up to 360° at a point. Which of "
                    "them carry on, with every point the same?"
                ),
                "tiles",
                place="/challenges",
            ),
            mathematics=[
                _(
                    "The corners that meet at a point must add up to a full turn, 360°. A shape "
                    "with n sides can be cut into n − 2 triangles, so its corners add up to (n − "
                    "2) × 180°. In a regular triangle, square, pentagon and hexagon, each corner "
                    "is 60°, 90°, 108° and 120°."
                ),
                _(
                    "Six 60s, four 90s and three 120s make 360. Three pentagons leave a gap of "
                    "36°, and four overlap. With more than six sides, a corner is between 120° "
                    "and 180°, so two are too few and three are too many. Only three regular "
                    "shapes tessellate by themselves."
                ),
                Figure(_("120° + 120° + 120° = 360°"), _corner(6, 6, 6)),
                Figure(_("108° + 108° + 108° = 324°"), _corner(5, 5, 5)),
                Figure(_("90° + 135° + 135° = 360°"), _corner(4, 8, 8)),
                _(
                    "Fitting at one point is not always enough. Just eight mixtures of regular "
                    "shapes carry on, side to side, with every point the same. They are all among "
                    "the studio’s challenges."
                ),
                _(
                    "When you cut a piece from one side of a square and slide it to the opposite "
                    "side, each tile’s bump is exactly its neighbour’s dent. So the new tile fits "
                    "wherever the square did, and has the same area."
                ),
                Figure(_("Every bump is a neighbour’s dent."), swatch(pattern_from("fish"), 2.6)),
            ],
            standards=["MP3", "MP7", "4.MD.C.7", "8.G.A.1", "8.G.A.2"],
        )

    def sheets(self) -> list[PrintedSheet]:
        note = _("Cover this surface with no gaps and no overlaps. Shapes may hang over the edge.")
        surfaces = (surface for key, surface in SURFACES.items() if key != "sheet")
        return [PrintedSheet(_(name), note, _outline(ring, 1.1)) for name, ring in surfaces]

    def pieces(self) -> Pieces:
        drawings = [
            _outline(Matrix.pose(0, 0, 0).scaled(_SIDE).apply(SHAPES[name].ring), 0.4)
            for name, count in _CUT_OUT_COUNTS.items()
            for _one in range(count)
        ]
        note = _(
            "Colour the shapes, cut them out and keep them in an envelope. Copy these pages for "
            "more."
        )
        return Pieces(note, drawings)

    def chart(self) -> PrintedChart:
        columns = [_("Where, or which shapes?"), _("How many meet at a point?"), _("Any gaps?")]
        return PrintedChart(
            _(
                "Record each tessellation that you find in the room, and each that you try to "
                "build."
            ),
            columns,
        )

    def printed_puzzles(self, rng: Random, count: int) -> list[PrintedPuzzle]:
        corners = [it.corner for it in CHALLENGES.values() if it.corner and it.possible]
        turned = []
        for corner in sorted(rng.sample(corners, count), key=lambda it: len(set(it))):
            cut = rng.randrange(len(corner))
            turned.append(corner[cut:] + corner[:cut])
        return [_missing_shape(corner) for corner in turned]


def _missing_shape(corner: Sequence[int]) -> PrintedPuzzle:
    *given, missing = corner
    angles = " + ".join(f"{corner_angle(sides)}°" for sides in given)
    gap = _("The gap is 360° − {used}° = {gap}°.").format(
        used=sum(map(corner_angle, given)), gap=corner_angle(missing)
    )
    answer = "\n".join([_(SHAPES[REGULAR[missing]].name), gap])
    drawn = _corner(*given)
    picture = Scene(100, 116, [*drawn.shapes, Text(50, 110, angles, 9, fill=INK)])
    return PrintedPuzzle(
        _("Which one regular shape fills the gap at the dot?"), picture, answer, _corner(*corner)
    )
