"""Scenes as the pages of a PDF. One unit is one millimetre, so lengths on paper are true."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Final, Literal

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from svg.path import Close, CubicBezier, Line, Move, QuadraticBezier, parse_path

from waterbug.core.i18n import _, language
from waterbug.core.scene import Ellipse, Group, Path, Rect, Scene, Shape, Text

from .font import HALF_CAP, font_file
from .lettering import BEFORE_ANCHOR, in_usual_font, lettering, outlined, widest_font_bytes

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

_NON_ZERO = 1  # The rule by which SVG fills a path that has holes.
_UNSEEN: Final = 3  # The mode of text that is neither filled nor outlined.
_STRAIGHT_STEP = re.compile(r"([ML])(-?[\d.]+ -?[\d.]+)(Z?)")

rl_config.useA85 = 0  # Spelling streams in ASCII is slow, and makes them a quarter larger.


def to_pdf(
    pages: Iterable[Scene], title: str = "", bookmarks: Mapping[int, str] | None = None
) -> bytes:
    """A document with a page for each scene. The same scenes always give the same bytes.

    `bookmarks` names some pages, by their numbers from 1.
    """
    out = io.BytesIO()
    canvas = Canvas(out, invariant=True, initialFontName=_font(), lang=language())  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setCreator("Waterbug")
    canvas.setViewerPreference("PrintScaling", "None")
    for number, scene in enumerate(pages, 1):
        canvas.setPageSize((scene.width * mm, scene.height * mm))
        if bookmarks and number in bookmarks:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(bookmarks[number], str(number))
        canvas.transform(mm, 0, 0, -mm, 0, scene.height * mm)
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        for shape in scene.shapes:
            _draw(canvas, shape, 1)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def text_width(text: str, size: float) -> float:
    """How wide a `Text` is, in its scene's units."""
    if in_usual_font(text):
        return pdfmetrics.stringWidth(text, _font(), size)
    return lettering(text).width * size


def ruler(x: float, y: float, ink: str) -> list[Shape]:
    """A line by which to check that a page was printed at its true size."""
    ticks = "".join(f"M{x + at} {y - 1.5}L{x + at} {y + 1.5}" for at in range(0, 51, 10))
    note = _("Print at 100%. This line should be 5 cm long.")
    return [
        Path(f"M{x} {y}L{x + 50} {y}{ticks}", stroke=ink, width=0.3),
        Text(x + 54, y, note, 3.2, "start", fill=ink),
    ]


@cache
def _font() -> str:
    pdfmetrics.registerFont(TTFont("Fredoka", io.BytesIO(font_file().read_bytes())))
    return "Fredoka"


@cache
def _widest_font() -> str:
    pdfmetrics.registerFont(TTFont("Noto", io.BytesIO(widest_font_bytes())))
    return "Noto"


def _draw(canvas: Canvas, shape: Shape, opacity: float) -> None:
    opacity *= shape.opacity
    canvas.saveState()
    if isinstance(shape, Group):
        canvas.translate(shape.x, shape.y)
        canvas.rotate(shape.angle)
        canvas.scale(-shape.scale if shape.mirror else shape.scale, shape.scale)
        for inner in shape.shapes:
            _draw(canvas, inner, opacity)
    elif isinstance(shape, Text) and not in_usual_font(shape.text):
        _draw(canvas, outlined(shape), opacity)
        _write(canvas, shape, _widest_font(), _UNSEEN)  # So that it can be searched and read aloud.
    elif shape.fill or shape.stroke:
        if shape.fill:
            canvas.setFillColor(HexColor(shape.fill), alpha=opacity)
        if shape.stroke:
            canvas.setStrokeColor(HexColor(shape.stroke), alpha=opacity)
            canvas.setLineWidth(shape.width)
            canvas.setDash([shape.dash] if shape.dash else [])
        if isinstance(shape, Text):
            _write(canvas, shape, _font(), (2 if shape.fill else 1) if shape.stroke else 0)
        else:
            stroke, fill = bool(shape.stroke), bool(shape.fill)
            canvas.drawPath(_outline(shape), stroke, fill, _NON_ZERO)
    canvas.restoreState()


def _write(canvas: Canvas, text: Text, font: str, mode: Literal[0, 1, 2, 3]) -> None:
    canvas.transform(1, 0, 0, -1, text.x, text.y + text.size * HALF_CAP)
    canvas.setFont(font, text.size)
    before = BEFORE_ANCHOR[text.anchor] * text_width(text.text, text.size)
    canvas.drawString(-before, 0, text.text, mode=mode)


@lru_cache(maxsize=1024)  # A tiling draws the same few outlines over and over.
def _outline(shape: Ellipse | Rect | Path) -> PDFPathObject:
    path = PDFPathObject()
    if isinstance(shape, Ellipse):
        ry = shape.rx if shape.ry is None else shape.ry
        path.ellipse(shape.x - shape.rx, shape.y - ry, 2 * shape.rx, 2 * ry)
    elif isinstance(shape, Rect):
        path.roundRect(shape.x, shape.y, shape.w, shape.h, min(shape.r, shape.w / 2, shape.h / 2))
    elif shape.d and not _STRAIGHT_STEP.sub("", shape.d):
        # A tiling has thousands of corners. Copying their digits is ten times quicker than parsing.
        steps = _STRAIGHT_STEP.findall(shape.d)
        return PDFPathObject([f"{xy} {to.lower()}{end and ' h'}" for to, xy, end in steps])
    else:
        _trace(path, shape.d)
    return path


def _trace(path: PDFPathObject, data: str) -> None:
    def xy(*points: complex) -> list[float]:
        return [value for point in points for value in (point.real, point.imag)]

    for step in parse_path(data):
        match step:
            case Move():
                path.moveTo(*xy(step.end))
            case Close():
                path.close()
            case Line():
                path.lineTo(*xy(step.end))
            case CubicBezier():
                path.curveTo(*xy(step.control1, step.control2, step.end))
            case QuadraticBezier(start=start, control=control, end=end):
                # PDF has only cubic curves. This one equals the quadratic.
                path.curveTo(*xy((start + 2 * control) / 3, (end + 2 * control) / 3, end))
            case _:
                raise ValueError("A Path may not use arcs.")
