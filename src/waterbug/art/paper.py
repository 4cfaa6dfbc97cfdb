"""Line drawings for printed boards and pieces, in millimetres."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from waterbug.core.badges import Badge
from waterbug.core.i18n import _, ngettext
from waterbug.core.lesson import PIECE_SIZE, PRINT_AREA, Pieces, PrintedSheet
from waterbug.core.notation import square_name
from waterbug.core.scene import Box, Ellipse, Group, Point, Rect, Scene, Shape, Text

from .palette import INK, WHITE
from .pieces import counter, penny

SQUARE = 22
"""The least room for a penny, with space for fingers."""
LETTERING = 8
"""The strip of letters above a grid, and of numbers beside it."""

_ACROSS = (PRINT_AREA[0] - LETTERING) // SQUARE
_LARGEST_SQUARE = 42
_MOST_PENNIES = 72


def spot(at: Point, radius: float = SQUARE / 2 - 0.5, text: str = "") -> Group:
    """A place for a piece."""
    circle = Ellipse(0, 0, radius, fill=WHITE, stroke=INK, width=0.7)
    return Group([circle, Text(0, 0, text, min(radius * 0.7, 9), fill=INK)], *at)


def tray(box: Box, title: str) -> Group:
    """A place for many things, with its name at the top."""
    edge = Rect(0, 0, box.w, box.h, 6, stroke=INK, width=0.7)
    return Group([edge, Text(box.w / 2, 7, title, 5.5, fill=INK)], box.x, box.y)


def grid(rows: int, cols: range, side: float) -> list[Shape]:
    """Lettered squares, starting `LETTERING` from the origin each way."""
    shapes: list[Shape] = []
    for place, col in enumerate(cols):
        x = LETTERING + place * side
        shapes.append(Text(x + side / 2, 3, square_name(col, cols.stop)[0], 5, fill=INK))
        for row in range(rows):
            y = LETTERING + row * side
            shapes.append(Rect(x, y, side, side, stroke=INK, width=0.4))
            shapes += [Text(3, y + side / 2, str(row + 1), 5, fill=INK)] * (place == 0)
    edge = Rect(LETTERING, LETTERING, len(cols) * side, rows * side, stroke=INK, width=1.1)
    return [*shapes, edge]


def grid_sheets(rows: int, cols: int, note: str) -> list[PrintedSheet]:
    """A grid for pennies. One that is too wide for the page comes in strips."""
    across = min(cols, _ACROSS)
    side = min(
        _LARGEST_SQUARE, (PRINT_AREA[0] - LETTERING) / across, (PRINT_AREA[1] - LETTERING) / rows
    )
    strips = [grid(rows, range(at, min(cols, at + across)), side) for at in range(0, cols, across)]
    if len(strips) > 1:
        note = " ".join([note, _("Cut out the strips and tape them side by side.")])
    height = rows * side + LETTERING + 4
    each = max(1, int(PRINT_AREA[1] // height))
    pages = (strips[first : first + each] for first in range(0, len(strips), each))
    return [
        PrintedSheet(
            _("Board"),
            note,
            Scene(
                across * side + LETTERING,
                len(page) * height - 4,
                [Group(strip, 0, place * height) for place, strip in enumerate(page)],
            ),
        )
        for page in pages
    ]


def disc(art: Sequence[Shape], size: float = PIECE_SIZE, reach: float = 46) -> Scene:
    """A drawing that reaches so far from the origin, inside a circle to cut along."""
    half = size / 2
    edge = Ellipse(half, half, half, stroke=INK, width=0.25, dash=1)
    return Scene(size, size, [Group(art, half, half, scale=half / reach), edge])


def card(shapes: Sequence[Shape], width: float, height: float) -> Scene:
    """Shapes drawn about the origin, inside a box to cut along."""
    edge = Rect(0, 0, width, height, stroke=INK, width=0.25, dash=1)
    return Scene(width, height, [Group(shapes, width / 2, height / 2), edge])


def counters(seats: int, each: int, sets: int, size: float = PIECE_SIZE) -> Pieces:
    """Counters in each player's colour, for several games at once."""
    badges = [Badge(seat, seats) for seat in range(1, seats + 1)]
    return in_sets([disc(counter(badge), size) for badge in badges for _one in range(each)], sets)


def in_sets(one_set: Iterable[Scene], sets: int) -> Pieces:
    """The pieces of one game, several times over."""
    note = ngettext(
        "There are pieces here for {count} board. Coins, buttons or bottle caps work too.",
        "There are pieces here for {count} boards. Coins, buttons or bottle caps work too.",
        sets,
    )
    return Pieces(note.format(count=sets), [*one_set] * sets)


def pennies(needed: int) -> Pieces:
    """A page of paper pennies, in whole sets."""
    if not 0 < needed <= _MOST_PENNIES:
        note = _("You need {count}. Print these pages again until you have enough.")
        return Pieces(note.format(count=needed), [disc(penny())] * _MOST_PENNIES)
    return in_sets([disc(penny())] * needed, _MOST_PENNIES // needed)
