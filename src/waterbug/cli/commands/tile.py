"""`waterbug tile`."""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from waterbug.cli.arguments import named_file, write_out
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

if TYPE_CHECKING:
    from waterbug.tiles.design import Design

HELP = _("Draw a tessellation, from a tiling type or from a design file.")
_DESIGN_HELP = _("A design file saved from the studio.")
_OUT_HELP = _("The file to write: .svg, .png, .pdf or .json.")
_TYPE_HELP = _("An isohedral (IH) type, from 1 to 93.")
_SEED_HELP = _("Bends the edges, as “Surprise me” does. Without it they are straight.")
_SURFACE_HELP = _("What to cover. Without it: the design’s own surface, or a sheet.")
_SIZE_HELP = _("About how wide a tile is, in millimetres.")
_STYLE_HELP = _("A picture, a colouring page, or true-size templates to cut out.")
_PAPER_HELP = _("The size of a PDF’s pages.")


class SurfaceName(StrEnum):
    sheet = "sheet"
    notebook = "notebook"
    circle = "circle"
    heart = "heart"
    star = "star"


class StyleName(StrEnum):
    picture = "picture"
    colouring = "colouring"
    templates = "templates"


class PaperName(StrEnum):
    a4 = "a4"
    letter = "letter"


def tile(
    out: Annotated[Path, typer.Option(metavar="FILE", help=_OUT_HELP)],
    design: Annotated[Path | None, typer.Argument(help=_DESIGN_HELP)] = None,
    number: Annotated[int | None, typer.Option("--type", metavar="N", help=_TYPE_HELP)] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help=_SEED_HELP)] = None,
    surface: Annotated[SurfaceName | None, typer.Option(help=_SURFACE_HELP)] = None,
    size: Annotated[int | None, typer.Option(min=6, max=60, metavar="MM", help=_SIZE_HELP)] = None,
    style: Annotated[StyleName, typer.Option(help=_STYLE_HELP)] = StyleName.picture,
    paper: Annotated[PaperName, typer.Option(help=_PAPER_HELP)] = PaperName.a4,
) -> None:
    from waterbug.tiles.export import export
    from waterbug.tiles.starts import pattern_of
    from waterbug.tiles.surprise import surprise
    from waterbug.tiles.tile import Tile

    out, design = named_file(out), design and named_file(design)
    if design and number is None and seed is None:
        chosen = _open(design)
        if out.exists() and out.samefile(design):
            raise WaterbugError(_("That would write over the design. Choose another --out."))
    elif number is not None and not design:
        chosen = pattern_of(Tile.plain(number) if seed is None else surprise(number, seed))
    else:
        raise WaterbugError(_("Give either a design file, or --type and perhaps --seed."))
    chosen = replace(
        chosen, surface=surface.value if surface else chosen.surface, size=size or chosen.size
    )
    write_out(out, export(chosen, out.suffix.lower()[1:], style.value, paper.value))


def _open(path: Path) -> Design:
    from waterbug.tiles.reader import MAX_BYTES, read_design

    try:
        with path.open("rb") as file:
            return read_design(file.read(MAX_BYTES + 1))
    except OSError as error:
        message = _("Cannot read {file}: {reason}.")
        raise WaterbugError(message.format(file=path, reason=error.strerror)) from None
