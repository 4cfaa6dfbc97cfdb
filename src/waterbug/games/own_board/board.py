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
from waterbug.core.scene import Ellipse, Group, Path, Point, Rect, Scene, Shape, Target, Text
from waterbug.games.families.line_board import RADIUS, LineBoard, LineLayout
from waterbug.games.families.line_game import Position

from . import drawing
from .examples import examples
from .layout import SPAN, filling_the_square, on_lattice
from .options import write_group
from .rules import OwnBoard

_MARGIN, _HAND, _APART = 78, 96, 92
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
        scene, game = super().scene(view), self.game
        if not game.lines:
            return scene
        if view.picked != _LINES:
            show = _("Show the winning lines") if game.line_wins else _("Show the losing lines")
            return replace(scene, targets=[*scene.targets, Target(_LINES, show, pick=_LINES)])
        cover = scenery.ground(scene.width, scene.height, palette.PAPER, palette.EDGE)
        lines = Group(self.lines_picture(scene.width - 40, scene.height - 40).shapes, 20, 20)
        back = Target(_LINES, _("Back to the board"), pick="", selected=True)
        prompt = f"{self._goal()} {self._lines_in_words()}" if len(game.lines) < 5 else self._goal()
        return Scene(scene.width, scene.height, [cover, lines], [back], prompt)

    def lines_picture(self, width: float, height: float) -> Scene:
        """Each line on a little board of its own."""
        game = self.game
        return drawing.gallery(tuple(game.layout), game.joins, game.lines, width, height)

    def _lines_in_words(self) -> str:
        game = self.game
        return listed(write_group(game.along(line)) for line in game.lines)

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
        return tips

    def cover(self) -> Scene:
        return self.picture(moves=examples(self.game).placing)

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
        lines = _("Winning lines: {lines}") if game.line_wins else _("Losing lines: {lines}")
        lines = lines.format(lines=self._lines_in_words())
        return "\n".join([picture, "", *[paths] * bool(game.joins), *[lines] * bool(game.lines)])


@lru_cache(maxsize=64)
def _sandpit(game: OwnBoard, tall: bool) -> LineLayout:
    layout = tuple(filling_the_square(game.layout, 3))
    spots = [*map(drawing.scaled, layout)]
    apart = min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(spots, 2))
    radius = min(RADIUS, apart / 2 - 5)
    side, (_xs, ys) = SPAN * drawing.STEP + 2 * _MARGIN, zip(*spots, strict=True)
    depth = max(max(ys) - min(ys) + 2 * _MARGIN, 4 * _APART + 40)
    has_hands = any(len(it) < game.pieces for it in game.set_out)
    verge = _HAND if has_hands and not tall else 0
    width, height = side + 2 * verge, depth + (_HAND if has_hands and tall else 0)
    left, top = verge + _MARGIN, (depth - SPAN * drawing.STEP) / 2
    hands = [_hand(game, seat, width, height, tall) for seat in (1, 2)] if has_hands else []
    waiting = (hand[len(out) :] for hand, out in zip(hands, game.set_out, strict=False))
    figure = [
        *drawing.ribbons(layout, game.lines, palette.SAND),
        *drawing.paths(layout, game.joins),
        *(Ellipse(*at, 26, fill=palette.PAPER, stroke=drawing.GROOVE, width=7) for at in spots),
    ]
    for point, name in enumerate(game.names):
        at = drawing.beside(layout, game.joins, point, (radius + 12) / drawing.STEP)
        figure += [Ellipse(*at, 18, fill=palette.PAPER), Text(*at, name, 26, fill=palette.INK)]
    backdrop: list[Shape] = [
        scenery.ground(width, height, palette.GRASS, palette.LEAF),
        *(
            Path(geometry.line([it[0], it[-1]]), stroke=palette.SAND, width=80)
            for it in waiting
            if it
        ),
        Rect(
            verge + 4, 4, side - 8, depth - 8, 34, fill=palette.SAND, stroke=palette.BARK, width=8
        ),
        Group(figure, left, top),
    ]
    if verge and height > side - drawing.STEP:
        backdrop.append(scenery.reeds((52, height - 20), 0.85))
        backdrop.append(scenery.reeds((width - 52, 96), 0.8, mirror=True))
    return LineLayout(
        width, height, backdrop, [(left + x, top + y) for x, y in spots], hands, radius
    )


def _hand(game: OwnBoard, seat: int, width: float, height: float, tall: bool) -> list[Point]:
    """Both hands share one strip on a tall screen, which leaves more of it for the board."""
    offsets = [(number - (game.pieces - 1) / 2) * _APART for number in range(game.pieces)]
    if tall:
        return [(width * (2 * seat - 1) / 4 + it * 0.92, height - _HAND / 2 - 4) for it in offsets]
    x = _HAND / 2 + 4 if seat == 1 else width - _HAND / 2 - 4
    return [(x, height / 2 + it) for it in offsets]
