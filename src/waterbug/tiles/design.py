"""A design: all that a child has made, as one immutable value."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Literal, NamedTuple, cast

from typing_extensions import TypedDict

from waterbug.core.i18n import _
from waterbug.core.scene import Box, Point

from .geometry import Matrix, Ring, bounds
from .isohedral import Cell
from .palette import POND
from .shapes import OWN, SHAPES
from .surfaces import SURFACES
from .tile import MarkKind, Tile

FORMAT, VERSION = "waterbug-tiles", 1

Kind = Literal["cover", "pattern"]
"""Pieces laid by hand, or one tile that repeats by itself."""
Colouring = Literal["neighbours", "facing", "stripes", "plain"]


class Piece(NamedTuple):
    """A shape laid by hand. Its place is in side lengths, so a design can change its size."""

    shape: str
    x: float
    y: float
    angle: float
    flip: bool
    colour: str


class PlacedShape(NamedTuple):
    """A shape on the surface. `matrix` takes its ring to millimetres."""

    shape: str
    matrix: Matrix
    colour: str


class PieceJson(TypedDict):
    shape: str
    x: float
    y: float
    angle: float
    flip: bool
    colour: str


class MarkJson(TypedDict):
    kind: MarkKind
    points: Sequence[Point]
    colour: str
    width: float


class TileJson(TypedDict):
    type: int
    params: Sequence[float]
    edges: Sequence[Sequence[tuple[float, float, bool]]]
    marks: Sequence[MarkJson]
    angle: float


class DesignFile(TypedDict):
    """A design as it is saved and sent, with every field present."""

    format: str
    version: int
    kind: Kind
    name: str
    surface: str | Sequence[Point]
    size: float
    tile: TileJson | None
    colours: Sequence[str]
    colouring: Colouring
    painted: dict[str, str]
    pieces: Sequence[PieceJson]
    challenge: str | None


def title_of(kind: str, name: str) -> str:
    """What to call a design, which may have no name yet."""
    return name or (_("My cover") if kind == "cover" else _("My tile"))


@dataclass(frozen=True)
class Design:
    """`size` is the millimetres in one unit: a shape's side, or about the width of a tile."""

    kind: Kind
    name: str = ""
    surface: str | tuple[Point, ...] = "sheet"
    size: float = 30
    tile: Tile | None = None
    colours: tuple[str, ...] = POND
    colouring: Colouring = "neighbours"
    painted: Mapping[Cell, str] = field(default_factory=dict)
    pieces: tuple[Piece, ...] = ()
    challenge: str | None = None

    @property
    def title(self) -> str:
        return title_of(self.kind, self.name)

    @property
    def surface_ring(self) -> Ring:
        return SURFACES[self.surface].ring if isinstance(self.surface, str) else self.surface

    def ring(self, shape: str) -> Ring:
        """The outline of a shape in this design's envelope."""
        return self.tile.outline if self.tile and shape == OWN else SHAPES[shape].ring

    def placed_shapes(self) -> list[PlacedShape]:
        """Every piece, or every copy of the tile that may touch the surface."""
        if self.kind == "cover" or not self.tile:
            return [
                PlacedShape(
                    p.shape, Matrix.pose(p.x, p.y, p.angle, p.flip).scaled(self.size), p.colour
                )
                for p in self.pieces
            ]
        box = Box(*(length / self.size for length in bounds(self.surface_ring)))
        return [
            PlacedShape(
                OWN, self.tile.frame.place(cell).scaled(self.size), self._colour(self.tile, cell)
            )
            for cell in self.tile.cells(box)
        ]

    def _colour(self, tile: Tile, cell: Cell) -> str:
        i, j, aspect = cell
        shades = tile.tiling.shades
        number = {
            "neighbours": shades[i % len(shades)][j % len(shades)][aspect],
            "facing": aspect,
            "stripes": j,
            "plain": 0,
        }[self.colouring]
        return self.painted.get(cell, self.colours[number % len(self.colours)])

    def to_json(self) -> DesignFile:
        """The content of its design file."""
        return {
            "format": FORMAT,
            "version": VERSION,
            "kind": self.kind,
            "name": self.name,
            "surface": self.surface,
            "size": self.size,
            "tile": cast(TileJson, asdict(self.tile)) if self.tile else None,
            "colours": self.colours,
            "colouring": self.colouring,
            "painted": {",".join(map(str, cell)): paint for cell, paint in self.painted.items()},
            "pieces": [cast(PieceJson, piece._asdict()) for piece in self.pieces],
            "challenge": self.challenge,
        }
