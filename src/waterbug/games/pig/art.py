"""A pig in each pose, about 190 wide, over ground that is 62 below the origin."""

from __future__ import annotations

from waterbug.art.caching import cached_drawing
from waterbug.art.palette import INK, WHITE
from waterbug.core.scene import Ellipse, Group, Path, Rect, Shape

_SKIN, _SNOUT, _EDGE = "#fbbfc6", "#f593a3", "#a8475d"
_PUDDLE = (
    "M-90 4C-94 -30 -62 -52 -30 -46C-10 -60 30 -56 48 -50C84 -50 98 -14 88 12"
    "C98 46 62 66 30 60C6 72 -26 68 -44 60C-78 64 -98 36 -90 4Z"
)
# How the standing pig is turned and moved for each pose that is not lying down.
_UPRIGHT = {
    "trotter": (0, 0, 0),
    "razorback": (180, 0, 20),
    "snouter": (33, -4, -12),
    "jowler": (62, -8, -18),
}


@cached_drawing
def pig(pose: str) -> list[Shape]:
    """What is on the ground under a pig, and then the pig."""
    if pose in _UPRIGHT:
        angle, x, y = _UPRIGHT[pose]
        shadow = Ellipse(0, 63, 74, 10, fill=INK, opacity=0.2)
        body = _body(_legs((-34, 0), (-14, 0), (14, 0), (34, 0)), squint=pose == "jowler")
        return [shadow, Group(body, x, y, angle)]
    # Lying on its side, the pig is seen from above, in a puddle of mud.
    puddle = Path(_PUDDLE, fill="#b98b57", stroke="#96693a", width=3)
    body = _body(_legs((-24, 62), (-14, 44), (26, 62), (36, 44)), squint=True)
    dot: list[Shape] = [Ellipse(-20, -6, 12, fill=INK)] if pose == "dot" else []
    return [puddle, Group([*body, *dot], 0, 6, scale=0.92, mirror=pose == "plain")]


def _legs(*legs: tuple[float, float]) -> list[Shape]:
    leg: list[Shape] = [
        Rect(-9, 0, 18, 44, 7, fill=_SKIN, stroke=_EDGE, width=3.5),
        Rect(-9, 35, 18, 9, 4, fill=_EDGE),
    ]
    return [Group(leg, x, 18, angle) for x, angle in legs]


def _body(legs: list[Shape], squint: bool) -> list[Shape]:
    """A pig facing right."""
    eye: list[Shape] = (
        [Path("M45 -13Q52 -6 59 -13", stroke=INK, width=3.5)]
        if squint
        else [Ellipse(52, -12, 5.5, fill=INK), Ellipse(54, -14, 1.8, fill=WHITE)]
    )
    return [
        Path("M-58 -10C-76 -8 -82 -28 -70 -28C-60 -28 -68 -6 -88 -16", stroke=_EDGE, width=4),
        *legs,
        Path(
            "M-62 0C-62 -32 -30 -42 0 -42C34 -42 60 -34 72 -12L72 16C58 34 32 40 0 40"
            "C-32 40 -62 32 -62 0Z",
            fill=_SKIN,
            stroke=_EDGE,
            width=4,
        ),
        Rect(66, -14, 20, 32, 9, fill=_SNOUT, stroke=_EDGE, width=3.5),
        Path("M77 -5L77 -3M77 7L77 9", stroke=_EDGE, width=4),
        Path("M20 -30Q20 -56 44 -52Q48 -40 40 -27", fill=_SNOUT, stroke=_EDGE, width=3.5),
        Ellipse(40, 8, 9, 6.5, fill=_SNOUT),
        Path("M50 17Q56 23 63 20", stroke=_EDGE, width=3),
        *eye,
    ]
