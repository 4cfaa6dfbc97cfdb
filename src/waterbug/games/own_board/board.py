"""A child's own board, drawn in the sand, with a ribbon round each line."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from waterbug.art import geometry, palette, scenery
from waterbug.art.pieces import counter
from waterbug.core.badges import Badge
from waterbug.core.board import Cause, Tip, View
from waterbug.core.i18n import _
from waterbug.core.notation import listed
from waterbug.core.position import Ending, Result, other
from waterbug.core.scene import Box, Ellipse, Group, Path, Point, Rect, Scene, Shape, Target, Text
from waterbug.games.families.line_board import RADIUS, LineBoard, LineLayout
from waterbug.games.families.line_game import Position

from . import drawing
from .examples import examples
from .layout import SPAN, filling_the_square, on_lattice
from .options import write_group
from .rules import OwnBoard

_MARGIN, _HAND, _LEAST_DEPTH = 78, 100, 540
_SIDE = SPAN * drawing.STEP + 2 * _MARGIN
_LINES = "lines"


class OwnBoardBoard(LineBoard):
    game: OwnBoard

    def layout(self, tall: bool) -> LineLayout:
        return _sandpit(self.game, tall)

    def piece(self, badge: Badge, point: int | None) -> Group:
        return Group(
            counter(badge), scale=0.85 if point is None else self.layout(False).radius / 50
        )

    def point_name(self, point: int) -> str:
        return _("Spot {number}").format(number=point + 1)

    def scene(self, view: View[Position]) -> Scene:
        scene = super().scene(view)
        if not (self.game.lines and view.active):
            return scene
        at = (scene.width / 2 if view.tall else _HAND / 2 + 2), scene.height - _HAND / 2 - 6
        box = Box.around(at, 170 if view.tall else 100, 100)
        if view.picked != _LINES:
            show = (
                _("Show the winning lines") if self.game.line_wins else _("Show the losing lines")
            )
            return replace(
                scene,
                shapes=[*scene.shapes, _button(box, _("Lines"))],
                targets=[*scene.targets, Target(_LINES, show, box, pick=_LINES)],
            )
        left, wide, high = 0 if view.tall else _HAND, _SIDE, scene.height - _HAND * view.tall
        shapes: list[Shape] = [
            scenery.ground(scene.width, scene.height, palette.PAPER, palette.EDGE),
            Group(self.lines_picture(wide - 40, high - 40).shapes, left + 20, 20),
            _button(box, _("Back")),
        ]
        back = _("Back to the board")
        targets = [
            Target(
                "gallery", f"{self._lines_in_words()}. {back}", Box(left, 0, wide, high), pick=""
            ),
            Target(_LINES, back, box, pick=""),
        ]
        return Scene(scene.width, scene.height, shapes, targets, self._goal())

    def lines_picture(self, width: float, height: float) -> Scene:
        """Each line on a little board of its own."""
        game = self.game
        return drawing.gallery(tuple(game.layout), game.joins, game.lines, width, height)

    def _lines_in_words(self) -> str:
        game = self.game
        text = _("Winning lines: {lines}") if game.line_wins else _("Losing lines: {lines}")
        return text.format(lines=listed(write_group(game.along(line)) for line in game.lines))

    def drawing_in_words(self) -> list[str]:
        game, start = self.game, _("{name} starts on: {spots}.")
        paths = _("Paths: {paths}").format(paths=listed(map(write_group, game.joins)))
        return [
            _("Spots: {count}.").format(count=len(game.layout)),
            *[f"{paths}."] * bool(game.joins),
            *[f"{self._lines_in_words()}."] * bool(game.lines),
            _("Each player has {pieces} pieces.").format(pieces=game.pieces),
            *(
                start.format(name=Badge(seat).name, spots=listed(str(it + 1) for it in spots))
                for seat, spots in enumerate(game.set_out, 1)
                if spots
            ),
        ]

    def _goal(self) -> str:
        if self.game.line_wins:
            return _("Fill one of these lines with your pieces to win.")
        return _("If your pieces fill one of these lines, you lose.")

    def tips(self) -> list[Tip]:
        game, shown, tips = self.game, examples(self.game), []
        if any(game.in_hand(game.start(), seat) for seat in (1, 2)):
            if any(game.set_out):
                place = _("Take turns to place the rest of your pieces on empty spots.")
            else:
                place = _("Take turns to place your {count} pieces on empty spots.")
            tips.append(Tip(place.format(count=game.pieces), self.picture(moves=shown.placing)))
        if shown.sliding:
            *before, slide = shown.sliding.split()
            if game.slide == "path":
                text = _("When yours are all down, slide one along a path to the next empty spot.")
            else:
                text = _("When yours are all down, slide one to any empty spot.")
            tips.append(Tip(text, self.picture(None, " ".join(before), slide.partition("-")[0])))
        if game.lines:
            tips.append(Tip(self._goal(), self.lines_picture(600, 500)))
        if shown.stuck or not game.lines:
            tips.append(Tip(_("If you cannot move, you lose."), self.picture(moves=shown.stuck)))
        if shown.sliding:
            again = _("If the same position comes up three times, it is a draw.")
            tips.append(Tip(again, self.picture(moves=shown.sliding)))
        return tips

    def cause(self, view: View[Position], result: Result) -> Cause | None:
        seat = view.position.seat
        if result.ending is Ending.LINE:
            return Cause(other(seat), _("You filled a line"), _("{name} filled a line"))
        if result.ending is Ending.BLOCKED:
            return Cause(seat, _("You cannot move"), _("{name} cannot move"))
        return None

    def diagram(self, view: View[Position]) -> str:
        game, rows = self.game, [[" " * 5] * (SPAN + 1) for _row in range(SPAN + 1)]
        for point, (col, row) in enumerate(on_lattice(game.layout)):
            rows[row][col] = f"{point + 1:>2} {view.position.points[point]} "
        picture = "\n".join("".join(row).rstrip() for row in rows).strip("\n")
        paths = _("Paths: {paths}").format(paths=listed(map(write_group, game.joins)))
        lines = self._lines_in_words()
        return "\n".join([picture, "", *[paths] * bool(game.joins), *[lines] * bool(game.lines)])


def _button(box: Box, word: str) -> Group:
    half = box.w / 2 - 7
    face = Rect(-half, -38, 2 * half, 76, 22, fill=palette.WHITE, stroke=palette.INK, width=4)
    shapes: list[Shape] = [
        face,
        Path("M-22 -16L22 -16", stroke=palette.WATER, width=24),
        *(Ellipse(x, -16, 7, fill=palette.INK) for x in (-22, 0, 22)),
        Text(0, 17, word, min(half / 1.8, 32), fill=palette.INK),
    ]
    return Group(shapes, box.x + box.w / 2, box.y + box.h / 2)


@lru_cache(maxsize=64)
def _sandpit(game: OwnBoard, tall: bool) -> LineLayout:
    layout = tuple(filling_the_square(game.layout, 3))
    spots = [*map(drawing.scaled, layout)]
    apart = min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(spots, 2))
    radius = min(RADIUS, apart / 2 - 5)
    depth = max(drawing.extent([y for _x, y in layout]) + 2 * _MARGIN, _LEAST_DEPTH)
    verge = 0 if tall else _HAND
    width, height = _SIDE + 2 * verge, depth + _HAND * tall
    left, top = verge + _MARGIN, (depth - SPAN * drawing.STEP) / 2
    hands = [_hand(game.pieces, seat, width, height, tall) for seat in (1, 2)]
    trays = (hand[len(out) :] for hand, out in zip(hands, game.set_out, strict=True))
    figure = [
        *drawing.ribbons(layout, game.lines, palette.SAND),
        *drawing.paths(layout, game.joins),
        *(Ellipse(*at, 26, fill=palette.PAPER, stroke=drawing.GROOVE, width=7) for at in spots),
    ]
    for point, name in enumerate(game.names):
        at = drawing.beside(layout, game.joins, point, (radius + 14) / drawing.STEP)
        figure += [Ellipse(*at, 18, fill=palette.PAPER), Text(*at, name, 26, fill=palette.INK)]
    backdrop: list[Shape] = [
        scenery.ground(width, height, palette.GRASS, palette.LEAF),
        *(Path(geometry.line([it[0], *it]), stroke=palette.SAND, width=80) for it in trays if it),
        Group([scenery.ground(_SIDE, depth, palette.SAND, palette.BARK)], verge),
        Group(figure, left, top),
        *[scenery.reeds((width - 52, 96), 0.8, mirror=True)] * (not tall),
    ]
    return LineLayout(
        width, height, backdrop, [(left + x, top + y) for x, y in spots], hands, radius
    )


def _hand(pieces: int, seat: int, width: float, height: float, tall: bool) -> list[Point]:
    """Both hands share one strip on a tall screen, which leaves more of it for the board."""
    if tall:
        insets = [54 + 60 * number for number in reversed(range(pieces))]
        return [(it if seat == 1 else width - it, height - _HAND / 2 - 6) for it in insets]
    x = _HAND / 2 + 4 if seat == 1 else width - _HAND / 2 - 4
    return [(x, height / 2 + 76 * (number - (pieces - 1) / 2)) for number in range(pieces)]
