"""A Scene as SVG. Styles are attributes, so it needs no stylesheet and suits a strict policy."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from waterbug.core.scene import Ellipse, Group, Painted, Path, Rect, Scene, Shape

from .font import FAMILIES, HALF_CAP

_CACHED_PLACES = 3_000
_CACHED_AT_EACH = 8


def to_svg(scene: Scene, label: str | None = None) -> str:
    """The whole picture. Without a `label` it is hidden from screen readers, as decoration."""
    return _document(scene, map(_element, scene.shapes), label)


def board_svg(scene: Scene) -> str:
    """The same as `to_svg`, but quicker for boards, most of whose shapes outlast a move."""
    shapes = (
        _cached_group(s) if isinstance(s, Group) else _cached_element(s) for s in scene.shapes
    )
    return _document(scene, shapes)


def _document(scene: Scene, elements: Iterable[str], label: str | None = None) -> str:
    spoken = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="0 0 {_number(scene.width)} {_number(scene.height)}" {spoken} fill="none" '
        f'stroke-linecap="round" stroke-linejoin="round" font-family="{FAMILIES}">'
        f"{''.join(elements)}</svg>"
    )


@lru_cache(maxsize=_CACHED_PLACES)
def _cached_element(shape: Shape) -> str:
    return _element(shape)


def _cached_group(group: Group) -> str:
    # A group holds lists, so it has no hash. Comparing it is still ten times quicker than writing.
    kept = _groups_at(group.key, group.x, group.y, group.angle, len(group.shapes))
    for other, markup in tuple(kept):
        if other == group:
            return markup
    kept.appendleft((group, markup := _group(group)))
    return markup


@lru_cache(maxsize=_CACHED_PLACES)
def _groups_at(*_place: object) -> deque[tuple[Group, str]]:
    return deque(maxlen=_CACHED_AT_EACH)


def _element(shape: Shape) -> str:
    if isinstance(shape, Group):
        return _group(shape)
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


def _group(group: Group) -> str:
    across = -group.scale if group.mirror else group.scale
    steps = [
        f"translate({_number(group.x)} {_number(group.y)})" if group.x or group.y else "",
        f"rotate({_number(group.angle)})" if group.angle else "",
        f"scale({across:.4g} {group.scale:.4g})" if across != 1 else "",
    ]
    inside = "".join(map(_element, group.shapes))
    common = _attributes(transform="".join(steps), opacity=_unless_one(group.opacity))
    if not group.key:
        return f"<g{common}>{inside}</g>"
    piece = _attributes(
        data_key=group.key,
        data_at=" ".join(map(_number, (group.x, group.y, group.angle, across, group.scale))),
        data_motion=group.motion,
        data_stamp=group.stamp,
        data_visit=group.visit and " ".join(map(_number, group.visit)),
    )
    # The outer group glides and the inner one plays the motion, so neither disturbs the other.
    return f"<g{common}{piece}><g>{inside}</g></g>"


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


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:.10g}"
