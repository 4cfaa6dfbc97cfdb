"""A screen's picture made fit for a black-and-white copier.

The pieces, which are small groups, keep their colours: they have outlines and emblems already. The
ground under them becomes dark lines on a pale tint.
"""

from __future__ import annotations

from dataclasses import replace

from waterbug.art.palette import INK
from waterbug.core.scene import Ellipse, Group, Path, Rect, Scene, Shape, Text

_TINT = 0.16
_THIN = 0.008
"""The width of an outline, as a share of the picture's size."""
_SMALL, _BROAD = 0.04, 0.02
"""As such shares: the radius below which a spot is a mark, and the width of a band of colour."""


def to_monochrome(scene: Scene) -> Scene:
    """The same picture with a pale ground."""
    size = max(scene.width, scene.height)
    return Scene(scene.width, scene.height, [_paled(shape, size) for shape in scene.shapes])


def _paled(shape: Shape, size: float) -> Shape:
    if isinstance(shape, Group):
        size /= shape.scale
        if not any(isinstance(inner, Rect) and inner.w > size / 2 for inner in shape.shapes):
            return shape
        return replace(shape, shapes=[_paled(inner, size) for inner in shape.shapes])
    if isinstance(shape, Text):
        return replace(shape, fill=INK, stroke=None)
    line = size * _THIN
    if isinstance(shape, Ellipse) and shape.rx < size * _SMALL and _dark(shape.fill):
        return shape
    if shape.opacity < 1 and not shape.dash:
        return replace(shape, opacity=shape.opacity * _TINT)
    band = shape.stroke and shape.width > size * _BROAD and shape.fill in (None, shape.stroke)
    if isinstance(shape, Path) and band:
        return replace(shape, fill=_tint(shape.fill), stroke=_tint(shape.stroke, 0.4))
    if shape.stroke or isinstance(shape, Rect):
        width = line * 0.8 if shape.fill and not shape.stroke else min(shape.width, line)
        return replace(shape, fill=_tint(shape.fill), stroke=INK, width=width)
    return replace(shape, fill=_tint(shape.fill))


def _dark(colour: str | None) -> bool:
    return colour is not None and sum(bytes.fromhex(colour[1:])) < 384


def _tint(colour: str | None, strength: float = _TINT) -> str | None:
    if colour is None:
        return None
    return "#" + bytes(round(255 - (255 - c) * strength) for c in bytes.fromhex(colour[1:])).hex()
