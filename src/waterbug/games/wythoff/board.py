"""Wythoff's Nim as both of its games at once: two piles of stones, and a queen going home."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import atan2, degrees

from waterbug.art import geometry, markers, palette
from waterbug.art.caching import cached_drawing, cached_part
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, Tip, View, board_of
from waterbug.core.errors import OptionError
from waterbug.core.i18n import _, ngettext
from waterbug.core.notation import joined
from waterbug.core.position import Result, Step
from waterbug.core.scene import Box, Ellipse, Group, Path, Point, Scene, Shape, Target, Text
from waterbug.games.families.last_move_causes import took_last_stone
from waterbug.games.families.take_away import pile_announcement, pile_rows
from waterbug.games.families.taking_board import take_buttons

from .pond import CELL, PondLayout, flower, numbered_stone, queen
from .rules import (
    BOTH,
    LARGEST_POND,
    SOURCES,
    Piles,
    Position,
    Wythoff,
    left_by,
    most_from,
    move_between,
    parts,
)

QUEEN = "queen"
"""The pick while the queen is held. Any other pick is the move that is being considered."""
_LARGEST_WITHOUT_STEPPER = 9
"""With larger piles than this the pads are small, so buttons can adjust a selection."""


def pad_key(piles: Piles) -> str:
    """The key of a lily pad's target."""
    return joined(piles)


class WythoffBoard(Board[Position]):
    game: Wythoff

    def check_fits(self) -> None:
        if max(self.game.piles) > LARGEST_POND:
            message = _("A board has room for {piles} piles of up to {stones} stones.")
            raise OptionError(message.format(piles=2, stones=LARGEST_POND))

    def pond(self, position: Position) -> PondLayout:
        """A pond with room for the start, for a position set up by hand, and for the names."""
        return PondLayout(*map(max, self.game.piles, position.piles, (2, 2)))

    def scene(self, view: View[Position]) -> Scene:
        position, pond = view.position, self.pond(view.position)
        piles, held = position.piles, view.active and view.picked == QUEEN
        chosen = None
        if view.active and view.picked and not self.refusal(position, view.picked):
            chosen = self.game.check(position, view.picked)
        left = left_by(piles, chosen) if chosen else piles
        shapes = pond.ground()
        if view.last and not chosen:
            shapes += _last_move_line(pond, view.last, view.badge(view.last.before.seat).unnamed)
        if view.active:
            shapes += self._move_markers(pond, position, chosen)
        if chosen or held:
            shapes.append(markers.selection(pond.pad(left), 46))
        shapes.append(_flower(pond.pad((0, 0)), bool(view.result)))
        if chosen:
            shapes.append(_arrow(pond.pad(piles), pond.pad(left)))
        shapes += _stones(pond, piles, left)
        shapes.append(_queen(pond.pad(piles), bool(view.result)))
        targets = [
            *_pad_targets(pond, piles, chosen, held),
            *_stone_targets(pond, piles, chosen),
            *_buttons(pond, piles, chosen),
        ]
        if chosen:
            prompt = _("Press Take when you are sure.")
        else:
            prompt = _("Choose a pad.") if held else _("Choose a pad or some stones.")
        return Scene(pond.width, pond.height, shapes, targets, prompt)

    @cached_drawing
    def _move_markers(
        self, pond: PondLayout, position: Position, chosen: str | None
    ) -> Iterator[Shape]:
        piles = position.piles
        # On a large pond the rings are too fine to see, but the lanes are not.
        ends = (left_by(piles, f"{source}:{most_from(piles, source)}") for source in SOURCES)
        lanes = "".join(geometry.line([pond.pad(piles), pond.pad(end)]) for end in ends)
        yield Path(lanes, stroke=palette.WHITE, width=88, opacity=0.5)
        for move in self.game.moves(position):
            yield markers.touchable(pond.pad(left_by(piles, move)), 38)
        source, amount = parts(chosen) if chosen else (BOTH, 0)
        if source != BOTH and amount <= min(piles):
            pile = 2 if source == "1" else 1
            yield markers.touchable(pond.stone(pile, piles[pile - 1] - amount + 1), 48)

    def cause(self, view: View[Position], result: Result) -> Cause:
        return took_last_stone(self.game, view, result)

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        source, count = parts(step.move)
        name = badges[step.before.seat - 1].name
        if source != BOTH:
            return pile_announcement(name, int(source), count)
        return ngettext(
            "{name} took {count} stone from each pile.",
            "{name} took {count} stones from each pile.",
            count,
        ).format(name=name, count=count)

    def tips(self) -> list[Tip]:
        small = board_of(Wythoff({"piles": (2, 2)}))
        return [
            Tip(
                _("Take as many as you like from one pile. The queen hops left or down."),
                small.picture(picked="1:2"),
            ),
            Tip(
                _("Or take the same number from both piles. She hops along the diagonal."),
                small.picture(picked=f"{BOTH}:1"),
            ),
            Tip(
                _("Take the last stone to land her on the flower, and you win."),
                small.picture("0,2", picked="2:2"),
            ),
        ]

    def cover(self) -> Scene:
        return board_of(Wythoff({"piles": (4, 3)})).picture(picked=f"{BOTH}:2")

    def diagram(self, view: View[Position]) -> str:
        return pile_rows(view.position.piles)


@cached_part
def _flower(at: Point, over: bool) -> Group:
    return Group(flower(), *at, scale=1.5 if over else 0.86)


@cached_part
def _queen(at: Point, over: bool) -> Group:
    halo = [] if over else [Ellipse(0, 0, 47, fill=palette.GOLD, stroke=palette.WHITE, width=4)]
    return Group([*halo, *queen()], *at, key=QUEEN, motion="cheer" if over else None)


@cached_drawing
def _last_move_line(pond: PondLayout, step: Step[Position], badge: Badge) -> list[Shape]:
    """The way that the queen has just come, in the colour of whoever moved her."""
    start, end = pond.pad(step.before.piles), pond.pad(step.after.piles)
    return [
        Path(geometry.line([start, end]), stroke=badge.dark, width=17),
        Path(geometry.line([start, end]), stroke=badge.colour, width=10),
        Ellipse(*start, 17, fill=badge.colour, stroke=badge.dark, width=4),
    ]


@cached_part
def _arrow(start: Point, end: Point) -> Group:
    heading = degrees(atan2(end[0] - start[0], start[1] - end[1]))
    barbs = [geometry.polar(end, 34, heading + 145), end, geometry.polar(end, 34, heading - 145)]
    d = geometry.line([start, end]) + geometry.line(barbs)
    return Group(
        [Path(d, stroke=palette.WHITE, width=20), Path(d, stroke=palette.ACCENT, width=11)]
    )


@cached_drawing
def _stones(pond: PondLayout, piles: Piles, left: Piles) -> Iterator[Shape]:
    for pile, (capacity, size, kept) in enumerate(zip(pond, piles, left, strict=True), 1):
        for number in range(1, capacity + 1):
            at = pond.stone(pile, number)
            if number > size:
                yield Text(*at, str(number), 32, fill=palette.BARK)
                continue
            drawing = numbered_stone(pile, number)
            if number > kept:
                glow = Ellipse(0, 0, 46, 35, fill=palette.ACCENT)
                drawing = [glow, *drawing, markers.tick((32, -28))]
            yield Group(drawing, *at, key=f"stone{pile}-{number}")


@cached_drawing
def _pad_targets(
    pond: PondLayout, piles: Piles, chosen: str | None, held: bool
) -> Iterator[Target]:
    not_straight = _("The queen hops in a straight line. From both piles, take the same number.")
    backwards = _("The queen only hops towards the flower. Stones are never put back.")
    label = _("Lily pad {first}, {second}")
    for pad in pond.pads():
        key, box = pad_key(pad), Box.around(pond.pad(pad), CELL)
        name = label.format(first=pad[0], second=pad[1])
        if pad == piles:
            name = _("The queen, on lily pad {first}, {second}").format(first=pad[0], second=pad[1])
            yield Target(key, name, box, pick="" if held else QUEEN, selected=held, drag=QUEEN)
        elif not (move := move_between(piles, pad)):
            behind = pad[0] > piles[0] or pad[1] > piles[1]
            yield Target(key, name, box, why=backwards if behind else not_straight)
        elif held or move == chosen:
            yield Target(key, name, box, move=move, selected=not held, next=held)
        else:
            yield Target(key, name, box, pick=move)


@cached_drawing
def _stone_targets(pond: PondLayout, piles: Piles, chosen: str | None) -> Iterator[Target]:
    source, amount = parts(chosen) if chosen else ("", 0)
    for pile, size in enumerate(piles, 1):
        taking = amount if source in (str(pile), BOTH) else 0
        label = ngettext(
            "Pile {pile}: take {count} of {size} stone",
            "Pile {pile}: take {count} of {size} stones",
            size,
        )
        for depth in range(1, size + 1):
            key = pick = f"{pile}:{depth}"
            rule = ""
            if depth == amount and taking:
                # Touching the deepest selected stone again puts it back, or its half of a pair.
                pick = f"{3 - pile}:{depth}" if source == BOTH else f"{pile}:{depth - 1}"
            elif depth == amount or (source == BOTH and depth <= min(piles)):
                pick = f"{BOTH}:{depth}"
            elif chosen and source != str(pile):
                rule = _("From both piles, take the same number.")
            yield Target(
                key,
                label.format(pile=pile, count=depth, size=size),
                Box.around(pond.stone(pile, size - depth + 1), CELL, CELL),
                pick=pick,
                rule=rule,
                selected=depth <= taking,
            )


def _buttons(pond: PondLayout, piles: Piles, chosen: str | None) -> Iterator[Target]:
    source, amount = parts(chosen) if chosen else ("", 0)
    allowed = range(1, most_from(piles, source) + 1) if source in SOURCES else ()
    for button in take_buttons(
        f"{source}:", amount, allowed, stepper=max(pond) > _LARGEST_WITHOUT_STEPPER
    ):
        if source == BOTH and button.move:
            label = _("Take {count} from each").format(count=amount)
            yield button._replace(label=label)
        else:
            yield button
