"""A Scene as a PNG, which resvg draws from its SVG."""

from __future__ import annotations

from dataclasses import replace

from resvg_py import svg_to_bytes

from waterbug.core.scene import Group, Scene, Shape, Text

from .font import font_file
from .lettering import in_usual_font, outlined
from .svg import to_svg


def to_png(scene: Scene, width: int = 1600, background: str | None = "#ffffff") -> bytes:
    """The picture, `width` pixels wide. With no `background` it is transparent."""
    svg = to_svg(Scene(scene.width, scene.height, list(map(_lettered, scene.shapes))))
    # With none of the computer's own fonts, a picture is the same everywhere.
    fonts = [str(font_file())]
    return svg_to_bytes(
        svg, width=width, background=background, font_files=fonts, skip_system_fonts=True
    )


def _lettered(shape: Shape) -> Shape:
    """With outlines in place of any text that the usual font cannot write, as in a PDF."""
    if isinstance(shape, Group):
        return replace(shape, shapes=list(map(_lettered, shape.shapes)))
    return outlined(shape) if isinstance(shape, Text) and not in_usual_font(shape.text) else shape
