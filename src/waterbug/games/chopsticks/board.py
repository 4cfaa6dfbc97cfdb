"""Chopsticks: everybody's hands round a picnic cloth."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from waterbug.art import geometry, markers, palette, scenery
from waterbug.art.caching import cached_drawing, cached_part
from waterbug.art.hands import hand
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, Tip, View
from waterbug.core.game import PASS
from waterbug.core.i18n import _, ngettext
from waterbug.core.position import Result, Step, other
from waterbug.core.scene import Box, Ellipse, Group, Point, Scene, Shape, Target, Text

from .rules import SIDES, Chopsticks, Position, Tap

_SIZE = 680
_MIDDLE = (_SIZE / 2, _SIZE / 2)
# By number of players: a hand's size, its distance from the middle, and half the gap in a pair.
_HAND_LAYOUT = {
    2: (1.15, 178, 128),
    3: (0.88, 205, 82),
    4: (0.76, 232, 68),
    5: (0.66, 242, 58),
    6: (0.6, 250, 52),
}


@cached_drawing
def _backdrop() -> list[Shape]:
    """A round cloth with a scalloped edge, spread on the grass."""
    return [
        scenery.ground(_SIZE, _SIZE, palette.GRASS, palette.LEAF),
        scenery.reeds((52, 650), 1.1),
        scenery.reeds((630, 652), 0.8, mirror=True),
        scenery.reeds((52, 102), 0.75, mirror=True),
        scenery.reeds((628, 116), 0.95),
        *(Ellipse(*at, 30, fill=palette.PAPER) for at in geometry.ring(36, 290, 0, _MIDDLE)),
        Ellipse(*_MIDDLE, 292, fill=palette.FOAM, stroke=palette.WATER, width=7),
        Ellipse(*_MIDDLE, 276, stroke=palette.WHITE, width=5, dash=14.5),
    ]


class _Place(NamedTuple):
    palm: Point
    angle: float
    """Which way the hand points."""
    middle: Point
    box: Box


@cached_part
def _place(number: int, players: int, side: int) -> _Place:
    scale, distance, gap = _HAND_LAYOUT[players]
    angle = (number - 1) * 360 / players
    wrist = geometry.polar(_MIDDLE, distance, angle + 180)
    palm = geometry.polar(wrist, gap, angle + (90 if side else -90))
    middle = geometry.polar(palm, 18 * scale, angle)
    return _Place(palm, angle, middle, Box.around(middle, 172 * scale))


@cached_drawing
def _hand_drawing(badge: Badge, fingers: int, angle: float, side: int, hit: bool) -> list[Shape]:
    if fingers:
        number: list[Shape] = [
            Ellipse(0, 0, 29, fill=palette.GOLD if hit else palette.WHITE),
            Text(0, 0, str(fingers), 42, fill=palette.INK),
        ]
    else:
        number = [markers.cross((0, 0), 26, palette.SOFT_INK)]
    drawing = hand(badge, range(fingers))
    return [
        Group(drawing, angle=angle, mirror=not side, opacity=1 if fingers else 0.45),
        *([markers.last_place((0, 0), 38, palette.INK)] if hit else []),
        *number,
    ]


class ChopsticksBoard(Board[Position]):
    game: Chopsticks

    def _place(self, view: View[Position], seat: int, side: int) -> _Place:
        """Players keep their places in a rematch."""
        return _place(view.badge(seat).number, self.game.players, side)

    def scene(self, view: View[Position]) -> Scene:
        position, scale = view.position, _HAND_LAYOUT[self.game.players][0]
        taps = list(self.game.taps(position)) if view.active else []
        picked = next((tap.side for tap in taps if SIDES[tap.side] == view.picked), None)
        shapes, ring = _backdrop(), (96 if self.game.players == 2 else 90) * scale
        last = view.last
        tapped = self.game.read_tap(last.before, last.move) if last and "-" in last.move else None
        hands: list[Shape] = []
        targets = []
        for seat in range(1, self.game.players + 1):
            for side in (0, 1):
                _palm, _angle, middle, box = self._place(view, seat, side)
                mine = seat == position.seat
                if picked is None:
                    can_touch = mine and any(tap.side == side for tap in taps)
                else:
                    can_touch = Tap(picked, seat, side) in taps
                if mine and side == picked:
                    shapes.append(markers.selection(middle, ring))
                elif can_touch:
                    shapes.append(markers.touchable(middle, ring))
                hands.append(self._hand(view, seat, side, tapped))
                targets.append(self._target(view, seat, side, picked, box, can_touch))
        targets += self._split_buttons(position)
        if picked is not None:
            prompt = _("Now choose the hand to tap.")
        else:
            prompt = _("Choose one of your hands.") if taps else _("Split your fingers.")
        return Scene(_SIZE, _SIZE, [*shapes, *hands], targets, prompt)

    def _hand(self, view: View[Position], seat: int, side: int, tap: Tap | None) -> Group:
        fingers, last = view.position.hands[seat - 1][side], view.last
        palm, angle, _middle, _box = self._place(view, seat, side)
        visit, hit = None, False
        if last and tap:
            hit = (tap.seat, tap.their_side) == (seat, side)
            if (last.before.seat, tap.side) == (seat, side):
                there = self._place(view, tap.seat, tap.their_side).palm
                visit = (palm[0] * 0.4 + there[0] * 0.6, palm[1] * 0.4 + there[1] * 0.6)
        return Group(
            _hand_drawing(view.badge(seat).unnamed, fingers, angle, side, hit),
            *palm,
            scale=_HAND_LAYOUT[self.game.players][0],
            key=f"hand{seat}{SIDES[side]}",
            motion="pulse" if hit or (last and last.move.startswith("=")) else None,
            stamp=str(len(view.steps)) if visit else "",
            visit=visit,
        )

    def _target(
        self, view: View[Position], seat: int, side: int, picked: int | None, box: Box, open_: bool
    ) -> Target:
        fingers, key = view.position.hands[seat - 1][side], f"{seat}{SIDES[side]}"
        if not fingers:
            label = _("{name}, right hand: out") if side else _("{name}, left hand: out")
        elif side:
            label = ngettext(
                "{name}, right hand: {n} finger", "{name}, right hand: {n} fingers", fingers
            )
        else:
            label = ngettext(
                "{name}, left hand: {n} finger", "{name}, left hand: {n} fingers", fingers
            )
        label = label.format(name=view.badge(seat).name, n=fingers)
        if seat != view.position.seat:
            if picked is None:
                return Target(key, label, box, why=_("First choose one of your own hands."))
            return Target(key, label, box, self.game.write_tap(Tap(picked, seat, side)), next=open_)
        why = ""
        if not fingers:
            why = _("That hand of yours is out. Use your other hand.")
        elif all(tap.side != side for tap in self.game.taps(view.position)):
            why = _("That would make more than five, which is not allowed.")
        chosen = side == picked
        pick = "" if chosen else SIDES[side]
        return Target(key, label, box, pick=pick, why=why, selected=chosen, drag=f"hand{key}")

    @cached_drawing
    def _split_buttons(self, position: Position) -> Iterator[Target]:
        splits = self.game.splits(position.hands[position.seat - 1])
        for left, right in splits:
            move = f"={left},{right}"
            yield Target(
                move, _("Split {left} + {right}").format(left=left, right=right), move=move
            )
        if self.game.split != "none" and not splits:
            yield Target("split", _("Split"), why=_("You cannot split these fingers."))

    def cause(self, view: View[Position], result: Result) -> Cause | None:
        if not result.winner:
            return None
        if self.game.seats > 2:
            return Cause(
                result.winner, _("Only you have a hand left"), _("Only {name} has a hand left")
            )
        return Cause(
            other(result.winner), _("Both your hands are out"), _("Both of {name}’s hands are out")
        )

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        before, name = step.before, badges[step.before.seat - 1].name
        if step.move == PASS:
            return _("{name} has no move, and passes.").format(name=name)
        if step.move.startswith("="):
            left, right = step.after.hands[before.seat - 1]
            message = _("{name} split their fingers: {left} and {right}.")
            return message.format(name=name, left=left, right=right)
        tap = self.game.read_tap(before, step.move)
        added, had = (
            before.hands[before.seat - 1][tap.side],
            before.hands[tap.seat - 1][tap.their_side],
        )
        now = step.after.hands[tap.seat - 1][tap.their_side]
        if not now:
            message = _("{name} tapped {other}: {had} + {added} = {total}. That hand is out!")
        elif now != had + added:
            message = _("{name} tapped {other}: {had} + {added} = {total}, which leaves {now}.")
        else:
            message = _("{name} tapped {other}: {had} + {added} = {total}.")
        other = badges[tap.seat - 1].name
        return message.format(
            name=name, other=other, had=had, added=added, total=had + added, now=now
        )

    def tips(self) -> list[Tip]:
        def pair(left: int, right: int, sign: str = "") -> Scene:
            hands = [
                Group(hand(Badge(1), range(left)), -62, 10, scale=0.66, mirror=True),
                Group(hand(Badge(2 if sign else 1), range(right)), 62, 10, scale=0.66),
            ]
            return scenery.vignette([*hands, Text(0, -50, sign, 56, fill=palette.ACCENT)])

        five = {
            "out": _("A hand that reaches five or more is out."),
            "wrap": _("Exactly five is out. Past five, take five away: 4 + 3 leaves 2."),
            "forbid": _("Exactly five is out. You may not make more than five."),
        }
        split = {
            "any": _("With one hand out, you may use a turn to split your fingers between both."),
            "even": _("With one hand out, you may use a turn to split your fingers equally."),
            "free": _("You may use any turn to split your fingers in a new way."),
        }
        tips = [
            Tip(_("Tap another player’s hand to add your fingers to it."), pair(1, 2, "+")),
            Tip(five[self.game.over_five], pair(2, 3, "+")),
            Tip(_("Lose both hands and you are out. The last player in wins."), pair(0, 0)),
        ]
        if self.game.split in split:
            tips.insert(2, Tip(split[self.game.split], pair(2, 2)))
        return tips

    def cover(self) -> Scene:
        return self.picture("2,3/1,4")

    def diagram(self, view: View[Position]) -> str:
        row = _("{seat} {name:<8} left {left:<5} right {right}")
        return "\n".join(
            row.format(
                seat=seat, name=view.badge(seat).name, left="|" * a or "-", right="|" * b or "-"
            )
            for seat, (a, b) in enumerate(view.position.hands, 1)
        )
