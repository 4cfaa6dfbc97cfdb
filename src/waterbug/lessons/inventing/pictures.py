"""The pictures in the lesson on inventing. They need no translating, and give no answer away."""

from __future__ import annotations

from collections.abc import Sequence

from waterbug.art import markers, scenery
from waterbug.art.palette import BARK, EDGE, INK, SAND, WHITE
from waterbug.art.pieces import counter, pebble
from waterbug.core.badges import Badge
from waterbug.core.scene import Ellipse, Group, Path, Rect, Scene, Shape, Text

_WIDTH = 480
_STONES_ACROSS = 5


def _card(shapes: Sequence[Shape], x: float, y: float, angle: float = 0, scale: float = 1) -> Group:
    back = Rect(-55, -68, 110, 136, 16, fill=WHITE, stroke=INK, width=4)
    return Group([back, *shapes], x, y, angle, scale)


def _number(text: object, size: float = 76) -> list[Shape]:
    return [Text(0, 0, str(text), size, fill=INK)]


def pile(stones: int, *amounts: int | str) -> Scene:
    """Stones in fives, over a card for each amount that may be taken."""
    rows = -(-stones // _STONES_ACROSS)
    height = rows * 58 + 70 + 120 * bool(amounts)
    shapes: list[Shape] = [scenery.ground(_WIDTH, height, SAND, EDGE)]
    for stone in range(stones):
        row, place = divmod(stone, _STONES_ACROSS)
        shapes.append(Group(pebble(stone), 58 + place * 72, 62 + row * 58, scale=0.75))
    shapes.append(Text(426, 34 + rows * 29, str(stones), 54, fill=INK))
    for place, amount in enumerate(amounts):
        x = _WIDTH / 2 + (place - (len(amounts) - 1) / 2) * 92
        shapes.append(_card(_number(f"−{amount}", 62), x, height - 78, scale=0.72))
    return Scene(_WIDTH, height, shapes)


def kinds() -> Scene:
    """A card for each kind of game."""
    corners = [(-30, 34), (30, 34), (0, -34)]
    board: list[Shape] = [
        Path("M-30 34L30 34L0 -34Z", stroke=BARK, width=6),
        *(Ellipse(x, y, 11, fill=SAND, stroke=BARK, width=4) for x, y in corners),
        Group(counter(Badge(1)), *corners[2], scale=0.5),
    ]
    stones: list[Shape] = [
        Group(pebble(n), x, y, scale=0.5)
        for n, (x, y) in enumerate([(-23, 20), (23, 20), (0, -14)])
    ]
    faces = (_number("1 2 3", 38), stones, board)
    cards = [_card(face, 122 * n, abs(n) * 6, 7 * n) for n, face in enumerate(faces, -1)]
    return scenery.vignette(cards, 400)


def count() -> Scene:
    """The numbers from 1 to 6, with a word on the twos and another on the threes."""
    cards = []
    for number in range(1, 7):
        words = [word for word, step in (("POP", 2), ("ZAP", 3)) if number % step == 0]
        face = [Text(0, 4 + 38 * n, word, 38, fill=INK) for n, word in enumerate(words)]
        row, place = divmod(number - 1, 3)
        figure = Text(0, -38, str(number), 44, fill=INK)
        cards.append(_card([figure, *face], 130 + place * 110, 76 + row * 128, scale=0.86))
    return Scene(_WIDTH, 280, [scenery.ground(_WIDTH, 280, SAND, EDGE), *cards])


def partners() -> Scene:
    """Two players, with a game between them."""
    players = [Group(counter(Badge(seat)), x, 0, scale=1.2) for seat, x in ((1, -128), (2, 128))]
    return scenery.vignette([*players, _card(_number("?"), 0, 0)], 400)


def changed_card() -> Scene:
    """One card gives way to another."""
    old = _card([*_number("−2", 62), markers.cross((50, -60), 16)], -110, 0, -6)
    arrow = Path("M-28 0L28 0M8 -20L28 0L8 20", stroke=INK, width=8)
    return scenery.vignette([old, arrow, _card(_number("−3", 62), 110, 0, 6)], 400)
