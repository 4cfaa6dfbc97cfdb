"""The name and portrait of the bot of each level."""

from __future__ import annotations

from waterbug.art.palette import FOAM, GOLD, INK, WHITE
from waterbug.core.i18n import N_, _
from waterbug.core.scene import Ellipse, Group, Path, Scene, Shape, Text

_NAMES = (N_("Tadpole"), N_("Snail"), N_("Duck"), N_("Frog"), N_("Heron"))


def name(level: int) -> str:
    """What the bot of a level is called."""
    return _(_NAMES[level - 1])


def face(level: int) -> Scene:
    """Its portrait, with its level in the corner."""
    drawing = (_tadpole, _snail, _duck, _frog, _heron)[level - 1]()
    return Scene(
        104,
        104,
        [
            Ellipse(50, 50, 48, fill=FOAM, stroke="#8ec9df", width=3),
            Group(drawing, 50, 50),
            Ellipse(86, 86, 16, fill=GOLD, stroke=INK, width=2.5),
            Text(86, 86, str(level), 24, fill=INK),
        ],
    )


def _eye(x: float, y: float, r: float) -> Group:
    pupil = Ellipse(0, 0.1 * r, 0.55 * r, fill=INK)
    glint = Ellipse(0.2 * r, -0.15 * r, 0.2 * r, fill=WHITE)
    return Group([Ellipse(0, 0, r, fill=WHITE, stroke=INK, width=2), pupil, glint], x, y)


def _body(d: str, fill: str) -> Path:
    return Path(d, fill=fill, stroke=INK, width=2.5)


def _line(d: str, width: float = 2.5) -> Path:
    return Path(d, stroke=INK, width=width)


def _tadpole() -> list[Shape]:
    return [
        _body("M8 -10C30 -6 24 -26 38 -28C42 -4 34 14 10 16Z", "#a9c4d1"),
        Ellipse(-8, 4, 28, 25, fill="#6f93a6", stroke=INK, width=2.5),
        _eye(-20, -3, 8),
        _eye(1, -3, 8),
        _line("M-17 13Q-9 21 -1 13"),
    ]


def _snail() -> list[Shape]:
    return [
        _line("M-28 -6L-32 -22M-18 -6L-14 -24"),
        _body("M-36 4C-36 -14 -10 -14 -10 4L-8 18L36 24Q30 32 -18 32Q-36 30 -36 4Z", "#cfe39a"),
        Ellipse(13, 2, 23, fill="#f2a65a", stroke=INK, width=2.5),
        _line("M13 2C20 2 20 -8 12 -8C0 -8 0 14 14 14C26 14 31 0 25 -10"),
        _eye(-31, -22, 6.5),
        _eye(-14, -25, 6.5),
        _line("M-29 5Q-23 12 -17 5"),
    ]


def _duck() -> list[Shape]:
    return [
        _line("M0 -30Q-2 -38 -8 -39M0 -30Q4 -39 9 -38"),
        Ellipse(0, 1, 32, 31, fill="#ffe066", stroke=INK, width=2.5),
        _eye(-13, -8, 7.5),
        _eye(13, -8, 7.5),
        _body("M-20 13Q-10 2 0 2Q10 2 20 13Q14 25 0 25Q-14 25 -20 13Z", "#f58f29"),
        _line("M-17 13Q0 19 17 13", 2),
    ]


def _frog() -> list[Shape]:
    green = "#74c457"
    return [
        Ellipse(-18, -18, 14, fill=green, stroke=INK, width=2.5),
        Ellipse(18, -18, 14, fill=green, stroke=INK, width=2.5),
        Ellipse(0, 8, 38, 25, fill=green, stroke=INK, width=2.5),
        _eye(-18, -18, 9),
        _eye(18, -18, 9),
        _line("M-24 9Q0 30 24 9M-5 0L-5 1M5 0L5 1"),
    ]


def _heron() -> list[Shape]:
    return [
        _body("M2 -4C16 12 -8 24 -4 45Q10 47 20 41C14 26 36 14 24 -12Z", "#c6d3de"),
        _line("M22 -26Q34 -26 39 -14M24 -22Q32 -18 33 -8", 3),
        Ellipse(10, -14, 19, 17, fill=WHITE, stroke=INK, width=2.5),
        _body("M-4 -20L-44 -4L-3 -6Z", GOLD),
        _line("M-1 -25Q12 -32 25 -24", 5),
        _eye(8, -15, 6),
    ]
