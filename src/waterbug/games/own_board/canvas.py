"""Drawing a board by taps.

A selection is a tool and then the places chosen so far, as in `join a1`. A target's `pick` is the
selection with one more word: the place that was touched, or the name of a button.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from waterbug.art import geometry, palette
from waterbug.art.markers import selection, touchable
from waterbug.art.pieces import counter
from waterbug.core.badges import Badge
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _, pgettext
from waterbug.core.notation import listed
from waterbug.core.scene import Box, Ellipse, Group, Path, Point, Rect, Scene, Shape, Target, Text
from waterbug.core.workshop import Changes, Drawing

from . import drawing
from .options import (
    LATTICE,
    MOST_PIECES,
    MOST_POINTS,
    PLACE_NAMES,
    PLACES,
    Place,
    in_order,
    too_many_points,
    write_group,
)
from .rules import OwnBoard
from .sketch import Sketch

_MOST_CHOSEN = {"spot": 0, "join": 1, "line": MOST_PIECES - 1, "move": 1, "piece": 0}
"""For each tool."""
_SIDE = LATTICE * drawing.STEP
_EDGE = drawing.STEP / 2


class Canvas:
    """A draft's drawing with one tool in hand. A selection that makes no sense is dropped."""

    def __init__(self, game: OwnBoard, picked: str) -> None:
        self.game, self.sketch = game, Sketch.of(game)
        tool, *names = picked.split() or [""]
        self.tool = tool if tool in _MOST_CHOSEN else "spot"
        self.points = {PLACE_NAMES[place]: point for point, place in enumerate(self.sketch.places)}
        chosen = [self.points[name] for name in dict.fromkeys(names) if name in self.points]
        self.chosen = chosen if len(chosen) == len(names) <= _MOST_CHOSEN.get(tool, 0) else []

    def picked(self, chosen: Sequence[int]) -> str:
        return " ".join([self.tool, *(PLACE_NAMES[self.sketch.places[it]] for it in chosen)])

    def touch(self, word: str) -> tuple[Changes, str]:
        """What touching a place or a button changes, and what is picked afterwards."""
        sketch, chosen, point = self.sketch, self.chosen, self.points.get(word)
        if word not in [*self._places(), *self._buttons()]:
            raise WaterbugError(_("That is not on the drawing any more. Try again."))
        if why := self._why_not(word):
            raise WaterbugError(why)
        if point is None:
            sketch = self._button_pressed(word) if word not in PLACES else self._put(PLACES[word])
        elif point in chosen:
            return {}, self.picked([it for it in chosen if it != point])
        elif self.tool == "spot":
            sketch = sketch.without_point(point)
        elif self.tool == "piece":
            sketch = sketch.piece_turned(point, self.game.pieces)
        elif self.tool == "join" and chosen:
            sketch = sketch.join_toggled(chosen[0], point)
        elif self.tool == "line" and self._is_whole([*chosen, point]):
            sketch = sketch.line_toggled([*chosen, point])
        else:
            return {}, self.picked([*chosen, point] if self.tool == "line" else [point])
        return sketch.options(), self.tool

    def _put(self, place: Place) -> Sketch:
        sketch = self.sketch
        return sketch.moved(self.chosen[0], place) if self.chosen else sketch.with_point(place)

    def _button_pressed(self, button: str) -> Sketch:
        sketch = self.sketch
        if button == "finish":
            return sketch.line_toggled(self.chosen)
        straight = [*sketch.lines, *sketch.straight_lines(self.game.pieces)]
        return sketch._replace(lines=in_order(straight) if button == "straight" else ())

    def _is_whole(self, points: Sequence[int]) -> bool:
        """A line takes every piece, unless one that is too long is being unmarked."""
        on_the_way = any({*points} < {*line} for line in self.sketch.lines)
        return len(points) >= self.game.pieces and not on_the_way

    def _places(self) -> list[str]:
        """Those that this tool can touch, in reading order."""
        anywhere = self.tool == "spot" or (self.tool == "move" and self.chosen)
        return [name for name in PLACES if anywhere or name in self.points]

    def _buttons(self) -> dict[str, str]:
        sketch, buttons = self.sketch, {}
        if self.tool == "line" and len(self.chosen) > 1:
            marked = tuple(sorted(self.chosen)) in sketch.lines
            buttons["finish"] = _("Unmark this line") if marked else _("Mark just these")
        elif self.tool == "line":
            # There is always one button, so that the drawing does not jump while it is tapped.
            if not sketch.lines or {*sketch.straight_lines(self.game.pieces)} - {*sketch.lines}:
                buttons["straight"] = _("Mark straight ones")
            if sketch.lines:
                buttons["clear"] = _("Unmark all")
        return buttons

    def _why_not(self, word: str) -> str:
        sketch, point = self.sketch, self.points.get(word)
        if word == "straight" and not sketch.straight_lines(self.game.pieces):
            message = _("No straight path has {count} spots on it yet.")
            return message.format(count=self.game.pieces)
        if self.tool == "spot" and point is None and len(sketch.places) == MOST_POINTS:
            return str(too_many_points())
        all_out = min(map(len, sketch.set_out)) >= self.game.pieces
        if self.tool == "piece" and all_out and point is not None and not sketch.owner(point):
            return _("All the pieces are out. Tap one to take it back.")
        return ""

    def drawing(self) -> Drawing:
        scene = Scene(_SIDE, _SIDE, self._shapes(), [*self._targets()], self._prompt())
        labels = _("Spots"), _("Paths"), _("Lines"), pgettext("tool", "Move"), _("Pieces")
        return Drawing(scene, dict(zip(_MOST_CHOSEN, labels, strict=True)), self.tool)

    def _prompt(self) -> str:
        if not self.points:
            return (
                _("Tap a dot to add a spot.") if self.tool == "spot" else _("Add some spots first.")
            )
        if self.chosen:
            return {
                "join": _("Now tap the spot at the other end."),
                "line": _("Tap the next spot of the line."),
                "move": _("Now tap the dot where it should go."),
            }[self.tool]
        return {
            "spot": _("Tap a dot to add a spot, or a spot to remove it."),
            "join": _("Tap two spots to draw a path, or to rub it out."),
            "line": _("Tap the spots of a line to mark it, or to unmark it."),
            "move": _("Tap a spot that you want to move."),
            "piece": _("Tap a spot to start a piece there, and again to change it."),
        }[self.tool]

    def _shapes(self) -> list[Shape]:
        places, joins, lines, _set_out = self.sketch
        spots = [*map(drawing.scaled, places)]
        free = [drawing.scaled(PLACES[it]) for it in PLACES if it not in self.points]
        dot = 9 if len(self._places()) == len(PLACES) else 4
        figure: list[Shape] = [
            *drawing.ribbons(places, lines, palette.PAPER),
            *(Ellipse(*at, dot, fill=palette.BARK, opacity=0.5) for at in free),
            *drawing.paths(places, joins),
        ]
        if len(self.chosen) > 1:
            so_far = geometry.line(spots[point] for point in self.chosen)
            figure.append(Path(so_far, stroke=palette.ACCENT, width=9, dash=16))
        figure += [selection(spots[point], 44) for point in self.chosen]
        if self.chosen and self.tool != "move":
            figure += [touchable(at, 43) for it, at in enumerate(spots) if it not in self.chosen]
        for point, at in enumerate(spots):
            figure += self._spot(point, at)
        page = Rect(
            2, 2, _SIDE - 4, _SIDE - 4, 30, fill=palette.PAPER, stroke=palette.EDGE, width=4
        )
        return [page, Group(figure, _EDGE, _EDGE)]

    def _spot(self, point: int, at: Point) -> list[Shape]:
        name = str(point + 1)
        if not (seat := self.sketch.owner(point)):
            ring = Ellipse(*at, 31, fill=palette.WHITE, stroke=drawing.GROOVE, width=7)
            return [ring, Text(*at, name, 34, fill=palette.INK)]
        corner = at[0] - 28, at[1] - 28
        return [
            Group(counter(Badge(seat)), *at, scale=0.9),
            Ellipse(*corner, 18, fill=palette.WHITE, stroke=drawing.GROOVE, width=2),
            Text(*corner, name, 24, fill=palette.INK),
        ]

    def _targets(self) -> Iterator[Target]:
        picked = self.picked(self.chosen)
        for name in self._places():
            point, (x, y) = self.points.get(name), drawing.scaled(PLACES[name])
            yield Target(
                name,
                self._label(name),
                Box.around((x + _EDGE, y + _EDGE), drawing.STEP),
                pick=f"{picked} {name}",
                why=self._why_not(name),
                selected=point in self.chosen,
            )
        for button, label in self._buttons().items():
            yield Target(button, label, pick=f"{picked} {button}", why=self._why_not(button))

    def _label(self, name: str) -> str:
        (col, row), point, sketch = PLACES[name], self.points.get(name), self.sketch
        if point is None:
            return _("Dot in row {row}, column {column}").format(row=row + 1, column=col + 1)
        spot = _("Spot {number}").format(number=point + 1)
        if self.tool == "piece" and (seat := sketch.owner(point)):
            return _("{point}: {name}").format(point=spot, name=Badge(seat).name)
        if self.tool == "line" and (lines := [it for it in sketch.lines if point in it]):
            named = listed(map(write_group, lines))
            return _("{point}, on the lines {lines}").format(point=spot, lines=named)
        if ends := [sum(join) - point + 1 for join in sketch.joins if point in join]:
            return _("{point}, joined to {others}").format(point=spot, others=listed(ends))
        return spot
