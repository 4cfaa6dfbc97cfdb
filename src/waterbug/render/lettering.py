"""Words as outlines, for a line with letters that the usual font lacks, such as a child's name.

HarfBuzz places the accents, so they stack properly even where Unicode has no ready-made letter.
"""

from __future__ import annotations

import unicodedata
from dataclasses import replace
from functools import cache, lru_cache
from importlib import resources
from typing import NamedTuple

import uharfbuzz as harfbuzz

from waterbug.core.scene import Group, Path, Point, Text

from .font import HALF_CAP, font_file

_WEIGHT = 850
_EM = 1000
_MISSING = 0
"""The glyph for a character that a font lacks. In these fonts it is a box."""

BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}
"""The share of a line's width that lies to the left of its `x`."""


class Lettering(NamedTuple):
    """A line of text, starting from the origin on its baseline."""

    outline: str
    """Path data, in thousandths of an em."""
    width: float
    """In ems."""


def in_usual_font(text: str) -> bool:
    """Whether the usual font has every character of a line, with no accent left to place."""
    letters = _usual_letters()
    return all(ord(it) in letters and not unicodedata.combining(it) for it in text)


def widest_font_bytes() -> bytes:
    """Noto Sans, which has all of Latin, Greek and Cyrillic."""
    return (resources.files("fontpkg_noto_sans") / "files/NotoSans[wdth,wght].ttf").read_bytes()


@lru_cache(maxsize=256)
def lettering(text: str) -> Lettering:
    """A line in the roundest font that has its letters. What none has becomes a box."""
    font, line = min(
        ((font, _shaped(text, font)) for font in _spare_fonts()),
        key=lambda trial: sum(glyph.codepoint == _MISSING for glyph in trial[1].glyph_infos),
    )
    pen, x = _Pen(), 0
    for glyph, place in zip(line.glyph_infos, line.glyph_positions or (), strict=True):
        pen.origin = x + place.x_offset, place.y_offset
        font.draw_glyph_with_pen(glyph.codepoint, pen)
        x += place.x_advance
    return Lettering("".join(pen.steps), x / _EM)


def outlined(text: Text) -> Group:
    """A `Text` as paths, which need no font to draw them."""
    outline, width = lettering(text.text)
    scale = text.size / _EM
    edge = Path(outline, stroke=text.stroke, width=text.width / scale)
    return Group(
        [edge, replace(edge, fill=text.fill, stroke=None)],
        text.x - BEFORE_ANCHOR[text.anchor] * width * text.size,
        text.y + HALF_CAP * text.size,
        scale=scale,
    )


@cache
def _usual_letters() -> frozenset[int]:
    return frozenset(harfbuzz.Face(font_file().read_bytes()).unicodes)


@cache
def _spare_fonts() -> list[harfbuzz.Font]:
    nunito = (resources.files("fontpkg_nunito") / "files/Nunito[wght].ttf").read_bytes()
    fonts = [harfbuzz.Font(harfbuzz.Face(file)) for file in (nunito, widest_font_bytes())]
    for font in fonts:
        font.scale = _EM, _EM
        font.set_variations({"wght": _WEIGHT})
    return fonts


def _shaped(text: str, font: harfbuzz.Font) -> harfbuzz.Buffer:
    line = harfbuzz.Buffer()
    line.add_str(text)
    line.guess_segment_properties()
    # Left to itself, HarfBuzz would go by the computer's language and the first letter's script.
    line.language, line.direction = "und", "ltr"
    harfbuzz.shape(font, line)
    return line


class _Pen:
    """Collects glyphs as path data, with y pointing down. HarfBuzz names its methods."""

    def __init__(self) -> None:
        self.steps: list[str] = []
        self.origin: Point = (0, 0)

    def moveTo(self, point: Point) -> None:
        self._add("M", point)

    def lineTo(self, point: Point) -> None:
        self._add("L", point)

    def qCurveTo(self, *points: Point) -> None:
        self._add("Q", *points)

    def curveTo(self, *points: Point) -> None:
        self._add("C", *points)

    def closePath(self) -> None:
        self._add("Z")

    def _add(self, command: str, *points: Point) -> None:
        left, up = self.origin
        self.steps.append(command + " ".join(f"{left + x:.0f} {-up - y:.0f}" for x, y in points))
