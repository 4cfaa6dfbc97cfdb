"""A Scene as SVG. Styles are attributes, so it needs no stylesheet and suits a strict policy."""

from __future__ import annotations

from dataclasses import fields
from functools import lru_cache
from html import escape
from operator import attrgetter

from waterbug.core.scene import Ellipse, Group, Painted, Path, Point, Rect, Scene, Shape

from .font import FAMILIES, HALF_CAP

_MOST_KEPT = 4_000


def to_svg(scene: Scene, label: str | None = None) -> str:
    """The whole picture. Without a `label` it is hidden from screen readers, as decoration."""
    opening = _opening(scene.width, scene.height, label)
    return "".join([opening, *map(_element, scene.shapes), "</svg>"])


class BoardSvg(str):
    """Markup that knows what it was joined from, so that a page can be sent only what is new."""

    pieces: list[str]


def board_svg(scene: Scene) -> BoardSvg:
    """The same as `to_svg`, but quicker for boards, most of whose shapes outlast a move."""
    shapes = [shape.svg or _remembered(shape) for shape in scene.shapes]
    pieces = [_opening(scene.width, scene.height, None), *shapes, "</svg>"]
    svg = BoardSvg("".join(pieces))
    svg.pieces = pieces
    return svg


@lru_cache(maxsize=256)
def _opening(width: float, height: float, label: str | None) -> str:
    spoken = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="0 0 {_number(width)} {_number(height)}" {spoken} fill="none" '
        f'stroke-linecap="round" stroke-linejoin="round" font-family="{FAMILIES}">'
    )


def _remembered(shape: Shape) -> str:
    if isinstance(shape, Group):
        opening, closing = _kept_tags(*_placing(shape))
        markup = "".join([opening, *[it.svg or _remembered(it) for it in shape.shapes], closing])
    else:
        markup = _kept_element(shape)
    object.__setattr__(shape, "svg", markup)
    return markup


def _element(shape: Shape) -> str:
    if isinstance(shape, Group):
        opening, closing = _tags(*_placing(shape))
        return "".join([opening, *map(_element, shape.shapes), closing])
    paint = _paint(shape)
    if isinstance(shape, Ellipse):
        ry = shape.rx if shape.ry is None else shape.ry
        return f"<ellipse{_attributes(cx=shape.x, cy=shape.y, rx=shape.rx, ry=ry)}{paint}/>"
    if isinstance(shape, Rect):
        size = _attributes(x=shape.x, y=shape.y, width=shape.w, height=shape.h, rx=shape.r)
        return f"<rect{size}{paint}/>"
    if isinstance(shape, Path):
        return f"<path{_attributes(d=shape.d)}{paint}/>"
    place = _attributes(
        x=shape.x,
        y=shape.y + shape.size * HALF_CAP,
        font_size=shape.size,
        text_anchor=shape.anchor,
    )
    return f"<text{place}{paint}>{escape(shape.text)}</text>"


def _tags(
    x: float,
    y: float,
    angle: float,
    scale: float,
    mirror: bool,
    opacity: float,
    key: str,
    motion: str | None,
    stamp: str,
    visit: Point | None,
) -> tuple[str, str]:
    """What goes before and after a group's shapes."""
    across = -scale if mirror else scale
    steps = [
        f"translate({_number(x)} {_number(y)})" if x or y else "",
        f"rotate({_number(angle)})" if angle else "",
        f"scale({across:.4g} {scale:.4g})" if across != 1 else "",
    ]
    common = _attributes(transform="".join(steps), opacity=_unless_one(opacity))
    if not key:
        return f"<g{common}>", "</g>"
    piece = _attributes(
        data_key=key,
        data_at=" ".join(map(_number, (x, y, angle, across, scale))),
        data_motion=motion,
        data_stamp=stamp,
        data_visit=visit and " ".join(map(_number, visit)),
    )
    # The outer group glides and the inner one plays the motion, so neither disturbs the other.
    return f"<g{common}{piece}><g>", "</g></g>"


_placing = attrgetter(*(field.name for field in fields(Group) if field.name != "shapes"))
_kept_tags = lru_cache(_MOST_KEPT)(_tags)
_kept_element = lru_cache(_MOST_KEPT)(_element)


def _paint(shape: Painted) -> str:
    return _attributes(
        fill=shape.fill,
        stroke=shape.stroke,
        stroke_width=_unless_one(shape.width),
        stroke_dasharray=shape.dash,
        opacity=_unless_one(shape.opacity),
    )


def _unless_one(value: float) -> str | None:
    return None if value == 1 else _number(value)


def _attributes(**values: str | float | None) -> str:
    """XML attributes, leaving out those that are empty or zero."""
    return "".join(
        f' {name.replace("_", "-")}="{escape(value) if isinstance(value, str) else _number(value)}"'
        for name, value in values.items()
        if value
    )


@lru_cache(_MOST_KEPT, typed=True)
def _number(value: float) -> str:
    return f"{round(value, 2) + 0:.10g}"
