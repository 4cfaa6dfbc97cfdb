"""A design as a file to keep, show or print."""

from __future__ import annotations

import json
from typing import Literal

from waterbug.core.i18n import _
from waterbug.render.svg import to_svg

from .design import Design
from .errors import ExportError

Style = Literal["picture", "colouring", "templates"]
Paper = Literal["a4", "letter"]
PIXELS = 1600
MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "pdf": "application/pdf",
    "json": "application/json",
}


def export(
    design: Design, ending: str, style: Style = "picture", paper: Paper = "a4", pixels: int = PIXELS
) -> bytes:
    """The content of a file with this ending. A PNG is `pixels` wide, and an SVG is true size."""
    if ending not in MEDIA_TYPES:
        raise ExportError(_("The file’s name must end in .svg, .png, .pdf or .json."))
    if style == "templates" and ending != "pdf":
        raise ExportError(_("Templates come only as a PDF, which keeps their true size."))
    # Imported here, so that this function can be named without loading a polygon library.
    from .picture import on_surface, picture

    colourless = style == "colouring"
    if ending == "json":
        tiles = [
            {
                "points": [
                    [round(x, 9), round(y, 9)] for x, y in one.matrix.apply(design.ring(one.shape))
                ],
                "colour": one.colour,
            }
            for one, _outline in on_surface(design)
        ]
        return json.dumps({"surface": design.surface_ring, "tiles": tiles}).encode()
    if ending == "svg":
        scene = picture(design, colourless)
        size = f'<svg width="{round(scene.width, 2):g}mm" height="{round(scene.height, 2):g}mm"'
        return to_svg(scene, design.title).replace("<svg", size, 1).encode()
    if ending == "png":
        from waterbug.render.png import to_png

        return to_png(picture(design, colourless), pixels, "#ffffff" if colourless else None)
    from waterbug.render.pdf import to_pdf

    from .printing import poster, templates

    if style == "templates":
        return to_pdf(templates(design, paper), design.title)
    return to_pdf([poster(design, paper, colourless)], design.title)
