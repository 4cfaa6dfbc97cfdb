"""A drawing described as data, with the places on it that can be touched.

Lengths are in the scene's own units, with y pointing down. Colours are `#rrggbb`.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Point = tuple[float, float]


class Drawn:
    """A shape never changes, nor does a list once a group has it."""

    svg = ""
    """`render.svg.board_svg` leaves its markup here, so a shape that is kept is written once."""


@dataclass(frozen=True, kw_only=True)
class Painted(Drawn):
    """How a shape is filled and outlined. Lines have round ends and corners."""

    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    dash: float = 0
    opacity: float = 1


@dataclass(frozen=True)
class Ellipse(Painted):
    """An ellipse about a centre; a circle if `ry` is left out."""

    x: float
    y: float
    rx: float
    ry: float | None = None


@dataclass(frozen=True)
class Rect(Painted):
    """A rectangle from its top left corner, with corners of radius `r`."""

    x: float
    y: float
    w: float
    h: float
    r: float = 0


@dataclass(frozen=True)
class Path(Painted):
    """SVG path data, kept to the absolute commands M, L, Q, C and Z, which paper can draw too."""

    d: str


@dataclass(frozen=True)
class Text(Painted):
    """One line of text, centred on `y`."""

    x: float
    y: float
    text: str
    size: float
    anchor: Literal["start", "middle", "end"] = "middle"


Motion = Literal["pop", "flip", "tumble", "pulse", "cheer"]


@dataclass(frozen=True)
class Group(Drawn):
    """Shapes that are placed together.

    A group at the top of a scene with a `key` is a piece: from one scene to the next it glides to
    its new place, appears or leaves. When its drawing or its `stamp` changes it plays its
    `motion`, or travels to `visit` and back.
    """

    shapes: Sequence[Shape]
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    mirror: bool = False
    opacity: float = 1
    key: str = ""
    motion: Motion | None = None
    stamp: str = ""
    visit: Point | None = None


Shape = Ellipse | Rect | Path | Text | Group


class Box(NamedTuple):
    """A rectangle from its top left corner."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> Box:
        """The box of a given size about a centre; a square if `h` is left out."""
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)


class Target(NamedTuple):
    """Something to touch: a place on the board, or a button under it if it has no `box`.

    Touching it answers with `why` if there is one, or else plays `move`, or else makes `pick` the
    selection. A `move` that the rules refuse is answered with their reason.
    """

    key: str
    label: str
    box: Box | None = None
    move: str | None = None
    pick: str | None = None
    why: str = ""
    rule: str = ""
    """Why its `pick` cannot be added to the selection. The first touch only says this."""
    selected: bool = False
    drag: str | None = None
    """A drag may start here, carrying the piece with this key (or nothing, if it is empty)."""
    next: bool = False
    """After a selection, keyboard focus goes to the first target marked so."""
    shortcuts: tuple[str, ...] = ()
    """Keyboard keys that touch it, named as browsers name them."""


@dataclass(frozen=True)
class Scene:
    """Shapes from back to front, and targets in reading order."""

    width: float
    height: float
    shapes: Sequence[Shape]
    targets: Sequence[Target] = ()
    prompt: str = ""
    """One short sentence that says what to do now."""
