"""What a class does in the lesson on tessellations."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.lesson import Lesson
from waterbug.core.scene import Group, Scene
from waterbug.core.script import Question, Script, Task, checked, yes_or_no

from .challenges import Challenge
from .home_picture import home_picture
from .previews import goal, icon
from .shapes import SHAPES

_BUMP = ((0, 4), (1.6, 5), (0, 7))
"""Cut from the left side of a square that is 10 across."""


def script(lesson: Lesson) -> Script:
    for_ever, six_triangles, many_sides = lesson.questions
    hunt = Task(
        "talk",
        _("Hunt round the room for shapes that fit with no gaps. Sketch what you find."),
        picture=home_picture(),
    )
    cover = Task(
        "tiles",
        _("Cover the surface with any shapes you like. Leave no gaps!"),
        ask=for_ever,
        place="/cover",
        picture=_shapes("triangle", "square", "hexagon", "diamond"),
    )
    hexagons = Task(
        "tiles",
        _("Use only hexagons. Put a finger where corners meet."),
        ask=_("Is it the same at every point? Could one more fit?"),
        questions=[Question(_("How many hexagons meet at a point?"), right=3)],
        place="/cover?challenge=6.6.6",
        picture=_shapes("hexagon"),
        result=_corners((6, 6, 6)),
    )
    triangles = Task(
        "tiles",
        _("Now use only triangles. Put a finger where corners meet."),
        ask=six_triangles,
        questions=[Question(_("How many triangles meet at a point?"), right=6)],
        place="/cover?challenge=3.3.3.3.3.3",
        picture=_shapes("triangle"),
        result=_corners((3,) * 6),
    )
    why = _("Why did you choose that? Convince somebody who disagrees.")
    guess = Task(
        "talk",
        _("Hexagons and triangles leave no gaps. Here is a pentagon."),
        ask=why,
        questions=[yes_or_no(_("Will pentagons like this work too?"), False)],
        picture=_shapes("pentagon"),
    )
    pentagons = Task(
        "tiles",
        _("Try it! Fit pentagons round one point."),
        ask=many_sides,
        place="/cover?challenge=pentagons",
        picture=_shapes("pentagon"),
        result=_corners((5, 5, 5)),
    )
    fillers = [_(SHAPES[name].name) for name in ("triangle", "square", "pentagon", "hexagon")]
    holes = Task(
        "talk",
        _("Octagons by themselves leave holes. Imagine some, side to side."),
        ask=why,
        questions=[Question(_("Which shape will fill the holes?"), fillers, 1)],
        picture=_shapes("octagon"),
    )
    octagons = Task(
        "tiles",
        _("Lay octagons side to side, and fill the holes. Was your guess right?"),
        ask=_("Why does that shape fit the hole exactly?"),
        place="/cover?challenge=4.8.8",
        picture=_shapes("octagon"),
        result=_corners((8, 8, 4)),
    )
    mixtures = Task(
        "tiles",
        _("Which other mixtures of shapes fit round a point? Find as many as you can."),
        ask=_("What do these mixtures share? Which others did we find?"),
        result=_corners((8, 8, 4), (3, 6, 3, 6), (3, 4, 6, 4), (3, 3, 4, 3, 4)),
        place="/cover",
        picture=_shapes("triangle", "square", "hexagon", "octagon"),
    )
    corners = Task(
        "talk",
        _("How can you tell whether corners will fit, without trying them?"),
        ask=why,
        questions=[
            yes_or_no(_("Do a pentagon and two hexagons fit exactly round a point?"), False)
        ],
        picture=_shapes("pentagon", "hexagon", "hexagon"),
    )
    invent = Task(
        "tiles",
        _(
            "Cut a piece from one side of a square, and slide it to the opposite side. Invent a "
            "tile!"
        ),
        ask=_("Why does your new tile still fit?"),
        place="/make/square-slide",
        picture=_slid_square(),
    )
    return Script(
        [
            [hunt, cover],
            [hexagons, triangles],
            [guess, pentagons],
            checked(holes, octagons, mixtures),
            checked(corners, invent),
        ],
        easier=Task(
            "tiles",
            _("Cover the surface with diamonds, in two different ways."),
            questions=[
                Question(_("How many diamonds make a hexagon?"), right=3),
                Question(_("How many triangles make a hexagon?"), right=6),
            ],
            place="/cover?challenge=diamonds",
            picture=_shapes("diamond"),
        ),
        harder=Task(
            "tiles",
            _(
                "List the ways that regular shapes make 360° at a point. Which carry on, with "
                "every point the same?"
            ),
            place="/challenges",
            picture=_shapes("triangle", "square", "hexagon", "octagon", "dodecagon"),
        ),
    )


def _shapes(*names: str) -> Scene:
    """Loose shapes, which say nothing of how they fit."""
    icons = [icon(SHAPES[name].ring, SHAPES[name].colour) for name in names]
    row = [Group(one.shapes, 110 * place + 5) for place, one in enumerate(icons)]
    return Scene(110 * len(names), 100, row)


def _corners(*each: tuple[int, ...]) -> Scene:
    """Regular shapes round a point, by their numbers of sides. Two points go in a row."""
    drawn = [goal(Challenge("", "first", (), sides)).shapes for sides in each]
    placed = [Group(it, 110 * (n % 2) + 5, 110 * (n // 2) + 5) for n, it in enumerate(drawn)]
    return Scene(110 * min(2, len(each)), 110 * ((len(each) + 1) // 2), placed)


def _slid_square() -> Scene:
    right = [(x + 10, y) for x, y in _BUMP]
    ring = [(0, 0), (10, 0), *right, (10, 10), (0, 10), *reversed(_BUMP)]
    return icon(ring, SHAPES["square"].colour)
