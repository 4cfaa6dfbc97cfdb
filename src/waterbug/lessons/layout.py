"""Setting words and pictures on a page, in millimetres."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from waterbug.art.palette import INK
from waterbug.core.i18n import _
from waterbug.core.lesson import PRINT_AREA
from waterbug.core.scene import Box, Group, Path, Scene, Shape, Text
from waterbug.render.pdf import PAPERS, ruler, text_width

_LEADING = 1.3
_TOP, _FOOT = 43, 20
_WORD = re.compile(r"(?:\d+(?:, | \+ )(?=\d)){0,3}\S+")
"""A short sum, or list of numbers, is not broken."""


def lines(text: str, width: float, size: float) -> Iterator[str]:
    """Text broken at its own line breaks, and between words to fit a width."""
    for source_line in text.splitlines():
        line = ""
        for word in _WORD.findall(source_line):
            longer = f"{line} {word}".lstrip()
            if line and text_width(longer, size) > width:
                yield line
                longer = word
            line = longer
        yield line


def paragraph(
    text: str, box: Box, size: float, centred: bool = False, middle: bool = False
) -> Group:
    """A paragraph, made smaller if that is the only way to keep it in its box.

    It is `centred` across the box, and in the `middle` from top to bottom, only if asked.
    """
    while True:
        broken = list(lines(text, box.w, size))
        height = len(broken) * size * _LEADING
        if height <= box.h and all(text_width(line, size) <= box.w for line in broken):
            break
        size *= 0.96
    x, top = box.x + centred * box.w / 2, box.y + middle * (box.h - height) / 2
    return Group(
        [
            Text(
                x,
                top + (n + 0.5) * size * _LEADING,
                line,
                size,
                "middle" if centred else "start",
                fill=INK,
            )
            for n, line in enumerate(broken)
        ]
    )


def placed(scene: Scene, box: Box, most: float = 10) -> Group:
    """A scene in the middle of a box, as large as fits but enlarged `most` times at most."""
    scale = min(most, box.w / scene.width, box.h / scene.height)
    x, y = box.x + (box.w - scale * scene.width) / 2, box.y + (box.h - scale * scene.height) / 2
    return Group(scene.shapes, x, y, scale=scale)


def cells(box: Box, rows: int, cols: int, gap: float = 0) -> list[Box]:
    """A box cut into equal parts, in reading order."""
    w, h = (box.w - gap * (cols - 1)) / cols, (box.h - gap * (rows - 1)) / rows
    return [
        Box(box.x + col * (w + gap), box.y + row * (h + gap), w, h)
        for row in range(rows)
        for col in range(cols)
    ]


def inset(box: Box, by: float) -> Box:
    """A box with a margin taken off all round."""
    return Box(box.x + by, box.y + by, box.w - 2 * by, box.h - 2 * by)


def horizontal_line(x: float, y: float, length: float, width: float = 0.3, dash: float = 0) -> Path:
    """A level line."""
    return Path(f"M{x:.2f} {y:.2f}L{x + length:.2f} {y:.2f}", stroke=INK, width=width, dash=dash)


def body(paper: str) -> Box:
    """What a page has left between its heading and its foot. It is at least `PRINT_AREA`."""
    width, height = PAPERS[paper]
    return Box((width - PRINT_AREA[0]) / 2, _TOP, PRINT_AREA[0], height - _TOP - _FOOT)


@dataclass
class Page:
    """A heading, a note under it, and whatever is drawn in the `body`."""

    title: str
    note: str
    shapes: list[Shape] = field(default_factory=list)
    true_size: bool = False
    """Its foot has a ruler, to show whether the printer has shrunk it."""
    signed: bool = False
    """Its foot has a line for a child's name."""

    def scene(self, paper: str, subject: str, number: int) -> Scene:
        """The finished page."""
        box, (width, height) = body(paper), PAPERS[paper]
        foot = height - 14
        shapes: list[Shape] = [
            paragraph(subject, Box(box.x, 11, 114, 13), 9.5, middle=True),
            Text(
                box.x + box.w,
                18.5,
                self.title,
                min(6, 68 / max(1, text_width(self.title, 1))),
                "end",
                fill=INK,
            ),
            horizontal_line(box.x, 26, box.w, 0.8),
            paragraph(self.note, Box(box.x, 28, box.w, 13), 4.1),
            *self.shapes,
            Text(box.x + box.w, foot, f"Waterbug · {number}", 3.2, "end", fill=INK),
        ]
        if self.true_size:
            shapes += ruler(box.x, foot, INK)
        if self.signed:
            label = _("Name:")
            shapes.append(Text(box.x, foot, label, 3.8, "start", fill=INK))
            shapes.append(horizontal_line(box.x + text_width(label, 3.8) + 2, foot + 2, 80))
        return Scene(width, height, shapes)
