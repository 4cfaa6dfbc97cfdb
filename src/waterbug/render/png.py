"""A Scene as a PNG. It is drawn large and then reduced, which smooths its edges."""

from __future__ import annotations

import io
import itertools
import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from waterbug.core.scene import Ellipse, Group, Painted, Path, Point, Rect, Scene, Shape, Text

from .font import HALF_CAP, font_bytes
from .lettering import in_usual_font, outlined
from .paths import path_steps

_OVERSAMPLE = 3
_MOST_STENCILS = 256
_T = np.linspace(0, 1, 25)[1:, None]
_CUBIC = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])

Array = NDArray[np.float64]
Pixel = tuple[int, int]
Window = tuple[Pixel, Pixel]
Layer = tuple[Image.Image, Pixel, str]
"""A mask, where its corner goes, and the colour to push through it."""
Stencils = dict[tuple[object, ...], list[Layer]]


def to_png(scene: Scene, width: int = 1600, background: str | None = "#ffffff") -> bytes:
    """The picture, `width` pixels wide. With no `background` it is transparent."""
    height = max(1, round(width * scene.height / scene.width))
    image = Image.new("RGBA", (width * _OVERSAMPLE, height * _OVERSAMPLE), background or 0)
    zoom = image.width / scene.width
    stencils: Stencils = {}
    for shape in scene.shapes:
        _draw(image, shape, np.diag([zoom, zoom, 1]), 1, stencils)
    out = io.BytesIO()
    small = image.reduce(_OVERSAMPLE)
    (small.convert("RGB") if background else small).save(out, "PNG")
    return out.getvalue()


def _draw(
    image: Image.Image, shape: Shape, matrix: Array, opacity: float, stencils: Stencils
) -> None:
    opacity *= shape.opacity
    if isinstance(shape, Text) and not in_usual_font(shape.text):
        shape = outlined(shape)
    if isinstance(shape, Group):
        turn, side = math.radians(shape.angle), -1 if shape.mirror else 1
        cos, sin = shape.scale * math.cos(turn), shape.scale * math.sin(turn)
        inner = matrix @ [[side * cos, -sin, shape.x], [side * sin, cos, shape.y], [0, 0, 1]]
        for part in shape.shapes:
            _draw(image, part, inner, opacity, stencils)
        return
    zoom = math.hypot(matrix[0, 0], matrix[1, 0])
    if not zoom:
        return
    if isinstance(shape, Text):
        _write(image, shape, matrix, zoom, opacity)
        return
    if not (lines := _lines(shape)):
        return
    # A tiling draws the same few shapes over and over, so small ones are kept as stencils.
    key = shape, *matrix[:2, :2].ravel().tolist()
    x, y = matrix[:2, 2].round().astype(int).tolist()
    if (layers := stencils.get(key)) is None:
        lines = [line @ matrix[:2, :2].T for line in lines]
        points, pen = np.concatenate(lines), shape.width * zoom
        small = np.ptp(points, axis=0).max() + pen < image.width / 4
        limits = None if small else (-x, -y, image.width - x, image.height - y)
        layers = list(_layers(shape, lines, zoom, _window(points, pen, limits)))
        if small:
            if len(stencils) == _MOST_STENCILS:
                stencils.clear()
            stencils[key] = layers
    for mask, (left, top), colour in layers:
        _paint(image, mask, (x + left, y + top), colour, opacity)


def _layers(shape: Painted, lines: list[Array], zoom: float, window: Window) -> Iterator[Layer]:
    corner, size = window
    if min(size) <= 0:
        return
    lines = [line - corner for line in lines]
    if shape.fill:
        yield _inside(lines, size), corner, shape.fill
    if shape.stroke:
        if shape.dash:
            lines = [dash for line in lines for dash in _dashes(line, shape.dash * zoom)]
        yield _along(lines, size, shape.width * zoom), corner, shape.stroke


@lru_cache(maxsize=_MOST_STENCILS)
def _lines(shape: Ellipse | Rect | Path) -> list[Array]:
    """A shape as chains of straight lines. One that is closed ends where it began."""
    if isinstance(shape, Ellipse):
        radii = shape.rx, shape.rx if shape.ry is None else shape.ry
        return [_arc(0, 4) * radii + (shape.x, shape.y)]
    if isinstance(shape, Rect):
        r = min(shape.r, shape.w / 2, shape.h / 2)
        left, top = shape.x + r, shape.y + r
        right, bottom = shape.x + shape.w - r, shape.y + shape.h - r
        centres = (right, bottom), (left, bottom), (left, top), (right, top)
        arcs = [_arc(quarter, 1) * r + centre for quarter, centre in enumerate(centres)]
        return [np.concatenate([*arcs, arcs[0][:1]])]
    lines: list[list[Point]] = []
    for command, points in path_steps(shape.d):
        if command == "M":
            lines.append(points)
        elif command == "C":
            lines[-1] += (_CUBIC @ [lines[-1][-1], *points]).tolist()
        else:
            lines[-1] += points or lines[-1][:1]
    return [np.array(line) for line in lines if len(line) > 1]


def _arc(first: int, quarters: int) -> Array:
    turns = np.linspace(first, first + quarters, 24 * quarters + 1) * math.pi / 2
    return np.column_stack([np.cos(turns), np.sin(turns)])


def _window(points: Array, margin: float, limits: tuple[int, ...] | None = None) -> Window:
    """The corner and size of a box of pixels round some points, kept within `limits`."""
    box = np.floor([points.min(axis=0) - margin - 1, points.max(axis=0) + margin + 2])
    if limits:
        box = box.clip(limits[:2], limits[2:])
    left, top, right, bottom = box.astype(int).ravel().tolist()
    return (left, top), (right - left, bottom - top)


def _inside(lines: list[Array], size: tuple[int, int]) -> Image.Image:
    """Fill by the non-zero winding rule, as SVG does and Pillow's own polygons do not."""
    starts = np.concatenate(lines)
    ends = np.concatenate([np.roll(line, -1, axis=0) for line in lines])
    first, last = (np.clip(np.ceil(p[:, 1] - 0.5), 0, size[1]).astype(int) for p in (starts, ends))
    counts = np.abs(last - first)
    edge = np.repeat(np.arange(len(counts)), counts)
    rows = np.minimum(first, last)[edge] + np.arange(len(edge)) - (counts.cumsum() - counts)[edge]
    (x, y), (dx, dy) = starts[edge].T, (ends - starts)[edge].T
    columns = np.clip(np.ceil(x + (rows + 0.5 - y) * dx / dy - 0.5), 0, size[0]).astype(int)
    winding = np.zeros((size[1], size[0] + 1), np.int8)
    np.add.at(winding, (rows, columns), np.sign(dy).astype(np.int8))
    return Image.fromarray(winding.cumsum(axis=1, dtype=np.int8)[:, :-1] != 0).convert("L")


def _along(lines: list[Array], size: tuple[int, int], pen: float) -> Image.Image:
    mask = Image.new("L", size)
    draw, r = ImageDraw.Draw(mask), (pen - 1) / 2
    for line in lines:
        points = (line - 0.5).round().tolist()
        draw.line(points, fill=255, width=max(1, round(pen)))
        for x, y in points if r > 1 else ():
            draw.ellipse((x - r, y - r, x + r, y + r), fill=255)
    return mask


def _dashes(line: Array, dash: float) -> Iterator[Array]:
    travelled = np.concatenate([[0], np.hypot(*np.diff(line, axis=0).T).cumsum()])
    for start in itertools.takewhile(lambda at: at < travelled[-1], itertools.count(0, 2 * dash)):
        stops = [start, *travelled[(travelled > start) & (travelled < start + dash)], start + dash]
        yield np.column_stack([np.interp(stops, travelled, values) for values in line.T])


def _write(image: Image.Image, text: Text, matrix: Array, zoom: float, opacity: float) -> None:
    """Letter it upright on a slip of its own, then lay the slip where the matrix says."""
    font = _font(max(1, text.size * zoom))
    anchor = {"start": "ls", "middle": "ms", "end": "rs"}[text.anchor]
    pen = text.width * zoom / 2 if text.stroke else 0
    left, top, right, bottom = font.getbbox(text.text, anchor=anchor, stroke_width=pen)
    w, h = math.ceil(right - left) + 1, math.ceil(bottom - top) + 1
    x, y = text.x + left / zoom, text.y + text.size * HALF_CAP + top / zoom
    laid = matrix @ [[1 / zoom, 0, x], [0, 1 / zoom, y], [0, 0, 1]]
    slip_corners = (laid @ [[0, w, w, 0], [0, 0, h, h], [1] * 4])[:2].T
    corner, size = _window(slip_corners, 0, (0, 0, *image.size))
    if min(size) <= 0:
        return
    laid[:2, 2] -= corner
    back = np.linalg.inv(laid)[:2].ravel().tolist()
    for colour, spread in ((text.stroke, pen), (text.fill, 0)):
        if colour:
            slip = Image.new("L", (w, h))
            ImageDraw.Draw(slip).text(
                (-left, -top), text.text, 255, font, anchor, stroke_width=spread
            )
            mask = slip.transform(size, Image.Transform.AFFINE, back, Image.Resampling.BILINEAR)
            _paint(image, mask, corner, colour, opacity)


@lru_cache(maxsize=32)
def _font(size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(font_bytes()), size)


def _paint(
    image: Image.Image, mask: Image.Image, corner: tuple[int, int], colour: str, opacity: float
) -> None:
    if opacity == 1:
        image.paste(colour, corner, mask)
        return
    wash = Image.new("RGBA", mask.size, colour)
    wash.putalpha(mask.point(lambda level: round(level * opacity)))
    image.alpha_composite(wash, corner)
