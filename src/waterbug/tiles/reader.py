"""Reading a design file. Whatever it returns is safe to draw, store and export."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Collection
from typing import Any, NoReturn, get_args

from waterbug.core.encoding import decoded
from waterbug.core.i18n import _
from waterbug.core.scene import Point

from .challenges import CHALLENGES
from .design import FORMAT, VERSION, Colouring, Design, Kind, Piece
from .errors import DesignError
from .geometry import area, crosses_itself
from .isohedral import Cell, tiling
from .shapes import OWN, SHAPES
from .surfaces import DRAWN_HEIGHT, DRAWN_WIDTH, MIN_DRAWN_AREA, SURFACES
from .tile import EdgeNode, MarkKind, Tile, TileMark

MAX_BYTES = 2_000_000
MAX_PIECES = 3000
MAX_PAINTED = 5000
MAX_NODES = 12
MAX_MARKS, MAX_MARK_POINTS = 80, 3000
MAX_SURFACE_POINTS = 300
MAX_NAME_LENGTH = 60
SIZES = {"cover": (6, 40), "pattern": (6, 60)}
MAX_PIECE_DISTANCE = 200

_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_CELL = re.compile(r"(-?[0-9]{1,4}),(-?[0-9]{1,4}),([0-9]{1,2})")


def read_design(data: bytes) -> Design:
    """The design in a file's bytes, however an editor saved them."""
    if len(data) > MAX_BYTES:
        raise DesignError(_("That file is too big to be a design. The most is 2 MB."))
    return parse_design(str(decoded(data) or ""))


def parse_design(text: str) -> Design:
    """The design in a file's text, such as one that was stored."""
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        if FORMAT not in error.doc:
            raise _not_a_design() from None
        message = _("That design file is damaged at line {line}, so it cannot be opened.")
        raise DesignError(message.format(line=error.lineno)) from None
    except (ValueError, RecursionError):
        raise _not_a_design() from None
    return _design(_Field(content, ""))


def _not_a_design() -> DesignError:
    return DesignError(_("That is not a Waterbug design file."))


def _check_count(count: int, most: int, message: str) -> None:
    if count > most:
        raise DesignError(message.format(count=count, most=most))


class _Field:
    """A part of the file that knows where it is, so that a refusal can say so."""

    def __init__(self, raw: Any, where: str) -> None:
        self.raw, self.where = raw, where

    def refuse(self, message: str, **details: object) -> NoReturn:
        problem = message.format(where=self.where, **details)
        raise DesignError(_("That design is damaged. {problem}").format(problem=problem))

    def members(self) -> dict[str, Any]:
        if not isinstance(self.raw, dict):
            self.refuse(_("“{where}” should be a set of named values."))
        return self.raw

    def get(self, key: str, default: object = None) -> _Field:
        return _Field(self.members().get(key, default), f"{self.where}.{key}".lstrip("."))

    def items(self, least: int, most: int, too_many: str = "") -> list[_Field]:
        """`too_many` is for a list that a sound design could outgrow."""
        if too_many and most and isinstance(self.raw, list):
            _check_count(len(self.raw), most, too_many)
        if not isinstance(self.raw, list | tuple) or not least <= len(self.raw) <= most:
            if least == most:
                self.refuse(_("“{where}” should be a list of length {most}."), most=most)
            message = _("“{where}” should be a list of {least} to {most} things.")
            self.refuse(message, least=least, most=most)
        return [_Field(raw, f"{self.where}[{index}]") for index, raw in enumerate(self.raw)]

    def number(self, least: float, most: float) -> float:
        if type(self.raw) not in (int, float) or not least <= self.raw <= most:
            message = _("“{where}” should be a number from {least:g} to {most:g}.")
            self.refuse(message, least=least, most=most)
        return float(self.raw)

    def whole(self) -> int:
        if not self.number(1, 99_999).is_integer():
            self.refuse(_("“{where}” should be a whole number."))
        return int(self.raw)

    def flag(self) -> bool:
        if not isinstance(self.raw, bool):
            self.refuse(_("“{where}” should be true or false."))
        return self.raw

    def choice(self, choices: Collection[str]) -> Any:
        if not isinstance(self.raw, str) or self.raw not in choices:
            self.refuse(_("“{where}” should be one of: {choices}."), choices=", ".join(choices))
        return self.raw

    def colour(self) -> str:
        if not isinstance(self.raw, str) or not _COLOUR.fullmatch(self.raw):
            self.refuse(_("“{where}” should be a colour such as #3dbdb2."))
        return self.raw.lower()

    def point(self, across: float, down: float) -> Point:
        x, y = self.items(2, 2)
        return x.number(-across, across), y.number(-down, down)


def _design(file: _Field) -> Design:
    if not isinstance(file.raw, dict) or file.raw.get("format") != FORMAT:
        raise _not_a_design()
    if file.get("version").whole() > VERSION:
        raise DesignError(
            _("That design was made by a newer Waterbug. Update Waterbug to open it.")
        )
    kind = file.get("kind").choice(get_args(Kind))
    usual = Design(kind)
    own, challenge = file.get("tile"), file.get("challenge")
    tile = _tile(own) if kind == "pattern" or own.raw is not None else None
    shapes = [*SHAPES, OWN] if tile else list(SHAPES)
    too_many = _("That design has {count:,} pieces, and the limit is {most:,}.")
    pieces = file.get("pieces", []).items(0, MAX_PIECES if kind == "cover" else 0, too_many)
    return Design(
        kind=kind,
        name=_name(file.get("name", "")),
        surface=_surface(file.get("surface", usual.surface)),
        size=file.get("size", usual.size).number(*SIZES[kind]),
        tile=tile,
        colours=tuple(one.colour() for one in file.get("colours", usual.colours).items(3, 12)),
        colouring=file.get("colouring", usual.colouring).choice(get_args(Colouring)),
        painted=_painted(file.get("painted", {})),
        pieces=tuple(_piece(piece, shapes) for piece in pieces),
        challenge=None if challenge.raw is None else challenge.choice(CHALLENGES),
    )


def _name(name: _Field) -> str:
    if not isinstance(name.raw, str) or len(name.raw) > MAX_NAME_LENGTH:
        name.refuse(_("“{where}” should be text of at most {most} letters."), most=MAX_NAME_LENGTH)
    # XML, SQL and headers cannot all carry control characters or half a surrogate pair.
    kept = (
        " " if unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" else c
        for c in unicodedata.normalize("NFC", name.raw)[:MAX_NAME_LENGTH]
    )
    return " ".join("".join(kept).split())


def _surface(surface: _Field) -> str | tuple[Point, ...]:
    if not isinstance(surface.raw, list):
        return str(surface.choice(SURFACES))
    too_many = _("That design’s surface has {count:,} corners, and the limit is {most:,}.")
    points = surface.items(3, MAX_SURFACE_POINTS, too_many)
    ring = tuple(point.point(DRAWN_WIDTH / 2, DRAWN_HEIGHT / 2) for point in points)
    if crosses_itself(ring):
        surface.refuse(_("The outline of its surface crosses itself."))
    if abs(area(ring)) < MIN_DRAWN_AREA:
        surface.refuse(_("Its surface is too small."))
    return ring


def _tile(source: _Field) -> Tile:
    kind = tiling(source.get("type").whole())
    params = source.get("params", kind.params).items(len(kind.params), len(kind.params))
    edges = source.get("edges").items(len(kind.kinds), len(kind.kinds))
    too_many = _("That design’s tile has {count:,} marks, and the limit is {most:,}.")
    marks = source.get("marks", []).items(0, MAX_MARKS, too_many)
    too_many = _("That design’s drawing has {count:,} points, and the limit is {most:,}.")
    strokes = (mark.get("points").items(1, MAX_MARK_POINTS, too_many) for mark in marks)
    _check_count(sum(map(len, strokes)), MAX_MARK_POINTS, too_many)
    too_many = _("A side of that design’s tile has {count:,} dots, and the limit is {most:,}.")
    tile = Tile(
        kind.number,
        tuple(param.number(-20, 20) for param in params),
        tuple(
            tuple(map(_node, edge.items(0, 0 if letter == "I" else MAX_NODES, too_many)))
            for letter, edge in zip(kind.kinds, edges, strict=True)
        ),
        tuple(map(_mark, marks)),
        source.get("angle", 0).number(-360, 360),
    )
    if fault := tile.fault:
        crossing = _("The outline of its tile crosses itself.")
        source.refuse(crossing if fault == "crossing" else _("Its tile is stretched too far."))
    return tile


def _node(node: _Field) -> EdgeNode:
    x, y, smooth = node.items(3, 3)
    return EdgeNode(x.number(-100, 100), y.number(-100, 100), smooth.flag())


def _mark(mark: _Field) -> TileMark:
    return TileMark(
        mark.get("kind").choice(get_args(MarkKind)),
        tuple(point.point(5, 5) for point in mark.get("points").items(1, MAX_MARK_POINTS)),
        mark.get("colour").colour(),
        mark.get("width").number(0.005, 1),
    )


def _piece(piece: _Field, shapes: list[str]) -> Piece:
    return Piece(
        piece.get("shape").choice(shapes),
        piece.get("x").number(-MAX_PIECE_DISTANCE, MAX_PIECE_DISTANCE),
        piece.get("y").number(-MAX_PIECE_DISTANCE, MAX_PIECE_DISTANCE),
        piece.get("angle", 0).number(-360, 360),
        piece.get("flip", False).flag(),
        piece.get("colour").colour(),
    )


def _painted(painted: _Field) -> dict[Cell, str]:
    too_many = _("That design has {count:,} painted tiles, and the limit is {most:,}.")
    _check_count(len(painted.members()), MAX_PAINTED, too_many)
    paints = {}
    for key in painted.members():
        if not (cell := _CELL.fullmatch(key)):
            painted.refuse(_("“{where}” should name tiles like this: 2,-1,0."))
        paints[int(cell[1]), int(cell[2]), int(cell[3])] = painted.get(key).colour()
    return paints
