"""Pig Dice: a race to the goal, above the pen where the pigs land."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from waterbug.art import geometry, palette, scenery
from waterbug.art.caching import cached_drawing, cached_part
from waterbug.art.dice import die
from waterbug.art.pieces import counter
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, Tip, View
from waterbug.core.game import DICE
from waterbug.core.i18n import N_, _, ngettext
from waterbug.core.position import Result, Step
from waterbug.core.scene import Box, Ellipse, Group, Path, Rect, Scene, Shape, Target, Text

from .art import pig
from .rules import HOLD, ROLL, Pig, Position
from .throws import TOUCHING

_WIDTH, _PEN = 680, 390
_TRACK_START, _TRACK_END = 46, 536
_MUD = "#ecd3a5"
POSES = {
    "plain": N_("Plain side"),
    "dot": N_("Dot side"),
    "razorback": N_("Razorback"),
    "trotter": N_("Trotter"),
    "snouter": N_("Snouter"),
    "jowler": N_("Leaning Jowler"),
}


def _reach(share: float) -> float:
    return _TRACK_START + (_TRACK_END - _TRACK_START) * min(1, share)


@cached_part
def _bar(share: float, y: float, lane: float, colour: str, opacity: float = 1) -> Path:
    d = geometry.line([(_TRACK_START, y), (_reach(share), y)])
    return Path(d, stroke=colour, width=lane * 0.5, opacity=opacity)


@cached_part
def _star(y: float, lane: float) -> Group:
    star = Path(geometry.star(lane * 0.42), fill=palette.GOLD, stroke=palette.BARK, width=2.5)
    return Group([star], _TRACK_END, y)


@cached_drawing
def _score(banked: int, goal: int, y: float, lane: float) -> Iterator[Text]:
    size = min(32, lane * 0.8)
    yield Text(_WIDTH - 57, y, str(banked), size, "end", fill=palette.INK)
    yield Text(_WIDTH - 56, y + size / 8, f"/{goal}", size * 0.55, "start", fill=palette.INK)


class PigBoard(Board[Position]):
    game: Pig
    shows_scores = True

    def scene(self, view: View[Position]) -> Scene:
        position = view.position
        lane = min(62, 260 / self.game.players)
        top = 26 + lane * self.game.players
        shapes: list[Shape] = [scenery.ground(_WIDTH, top + _PEN, palette.GRASS, palette.LEAF)]
        targets = []
        for seat, banked in enumerate(position.banked, 1):
            y = 22 + lane * (view.badge(seat).number - 0.5)
            shapes += self._track(view, seat, y, lane)
            label = _("{name}: {points} of {goal} points").format(
                name=view.badge(seat).name, points=banked, goal=self.game.goal
            )
            targets.append(
                Target(f"track{seat}", label, Box(0, y - lane / 2, _WIDTH, lane), why=label)
            )
        shapes += self._pen(view, top)
        pen = Box.around((_WIDTH / 2, top + 140), 560, 240)
        hold = _("Hold {points}").format(points=position.turn) if position.turn else _("Hold")
        targets += [
            Target("pen", _("Roll"), pen, move=ROLL),
            Target(ROLL, _("Roll"), move=ROLL, next=True, shortcuts=("r",)),
            Target(HOLD, hold, move=HOLD, shortcuts=("h",)),
        ]
        prompt = _("Roll again, or hold?") if position.turn else _("Roll!")
        return Scene(_WIDTH, top + _PEN, shapes, targets, prompt)

    def _track(self, view: View[Position], seat: int, y: float, lane: float) -> Iterator[Shape]:
        position, badge, goal = view.position, view.badge(seat), self.game.goal
        banked = position.banked[seat - 1]
        at_risk = position.turn * (seat == position.seat)

        yield _bar(1, y, lane, palette.PAPER)
        yield _bar((banked + at_risk) / goal, y, lane, badge.colour, 0.35)
        yield _bar(banked / goal, y, lane, badge.colour)
        yield _star(y, lane)
        yield from _score(banked, goal, y, lane)
        # The name keeps to the half of the track that the runner is not in.
        if 2 * (banked + at_risk) > goal:
            yield Text(_TRACK_START, y, badge.name, lane * 0.38, "start", fill=palette.INK)
        else:
            yield Text(_TRACK_END - 32, y, badge.name, lane * 0.38, "end", fill=palette.INK)
        won = bool(view.result and view.result.winner == seat)
        yield Group(
            counter(badge),
            _reach((banked + at_risk) / goal),
            y,
            scale=lane / 100,
            key=f"runner{seat}",
            motion="cheer",
            stamp="won" * won,
        )

    def _pen(self, view: View[Position], top: float) -> Iterator[Shape]:
        steps = view.steps
        number = next(
            (n for n in reversed(range(len(steps))) if steps[n].move.startswith(DICE)), -1
        )
        resting = "0" if self.game.dice == "d6" else "trotter,trotter"
        move = steps[number].move if number >= 0 else DICE + resting
        for shape in self._thrown(move, 0 <= number == len(steps) - 1, top):
            if isinstance(shape, Group) and shape.key:
                yield replace(shape, stamp=str(max(number, 0)))
            else:
                yield shape
        if not view.result:
            turn = _("This turn: {points}").format(points=view.position.turn)
            yield Text(_WIDTH / 2, top + 346, turn, 36, fill=palette.INK)

    @cached_drawing
    def _thrown(self, move: str, fresh: bool, top: float) -> Iterator[Shape]:
        """The pen with a throw in it. Its pieces have yet to be stamped."""
        middle = _WIDTH / 2
        yield Ellipse(middle, top + 150, 310, 142, fill=_MUD, stroke=palette.WOOD, width=7)
        for index, (drawing, x, name) in enumerate(self._landed(move)):
            *ground, thrown = drawing  # Only what is thrown tumbles.
            yield Group(ground, middle + x * 1.2, top + 120, scale=1.2)
            yield Group(
                [thrown],
                middle + x * 1.2,
                top + 120,
                scale=1.2,
                key=f"thrown{index}",
                motion="tumble",
            )
            if fresh and name:
                yield Text(middle + x * 1.2, top + 234, name, 26, fill=palette.INK)
        bust = fresh and not self.game.throws[move].points
        if fresh:
            verdict = self._throw_caption(move)
            tag = Rect(-170, -27, 340, 54, 27, fill=palette.INK if bust else palette.GOLD)
            words = Text(0, 0, verdict, 32, fill=palette.WHITE if bust else palette.INK)
            yield Group([tag, words], middle, top + 284, key="verdict", motion="pop")

    def _landed(self, move: str) -> list[tuple[list[Shape], float, str]]:
        """Each thing thrown: its drawing, its x from the middle, and the name of its pose."""
        shown = move.removeprefix(DICE)
        if self.game.dice == "d6":
            return [([Group(die(6, int(shown)), 0, 12, scale=1.45)], 0, "")]
        if shown == TOUCHING:
            facing: list[Shape] = [Group([part], mirror=True) for part in pig("trotter")]
            return [(pig("trotter"), -85, ""), (facing, 85, "")]
        poses = zip(shown.split(","), (-112, 112), strict=True)
        return [(pig(pose), x, _(POSES[pose])) for pose, x in poses]

    def _throw_caption(self, move: str) -> str:
        if points := self.game.throws[move].points:
            return ngettext("+{count} point", "+{count} points", points).format(count=points)
        if self.game.dice == "d6":
            return _("A one! Turn over")
        return _("Touching!") if move == DICE + TOUCHING else _("Oinker!")

    def cause(self, view: View[Position], result: Result) -> Cause:
        clauses = _("You got to {goal} first"), _("{name} got to {goal} first")
        return Cause(result.winner, *clauses, {"goal": self.game.goal})

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        before, move = step.before, step.move
        if move == ROLL:
            return ""
        points = 0 if move == HOLD else self.game.throws[move].points
        names = [name for _drawing, _x, name in self._landed(move)] if points else [""]
        if move == HOLD:
            message = _("{name} held {turn} and now has {total}.")
        elif points and self.game.dice == "d6":
            message = _("{name} threw a {points}. This turn: {turn}.")
        elif points:
            message = _("{name} threw {first} and {second}: +{points}. This turn: {turn}.")
        elif self.game.wipes_out(move):
            message = _("The pigs are touching! {name} goes back to zero.")
        elif move == DICE + TOUCHING:
            message = _("The pigs are touching! {name} loses this turn’s points.")
        elif self.game.dice == "d6":
            message = _("{name} threw a 1, and loses this turn’s points.")
        else:
            message = _("Oinker! {name} loses this turn’s points.")
        return message.format(
            name=badges[before.seat - 1].name,
            first=names[0],
            second=names[-1],
            points=points,
            turn=before.turn + points,
            total=step.after.banked[before.seat - 1],
        )

    def _picture(self, shown: str) -> Scene:
        landed = self._landed(DICE + shown)
        if len(landed) == 1:
            return scenery.vignette(landed[0][0], fill=_MUD)
        return scenery.vignette(
            [Group(drawing, x * 0.85, 0, scale=0.9) for drawing, x, _name in landed], 380, _MUD
        )

    def opening_throw(self, move: str) -> Tip:
        points = self.game.throws[move].points
        text = ngettext("{count} point", "{count} points", points).format(count=points)
        return Tip(text, self._picture(move.removeprefix(DICE)))

    def tips(self) -> list[Tip]:
        game = self.game
        race = _("Roll as often as you dare, then hold to keep the points. First to {goal} wins.")
        race = race.format(goal=game.goal)
        if game.dice == "d6":
            bust = _("Throw a 1 and you lose this turn’s points.")
            return [Tip(race, self._picture("5")), Tip(bust, self._picture("1"))]
        touching = (
            _("Touching pigs lose all your points!")
            if game.touching == "game"
            else _("Touching pigs lose this turn’s points.")
        )
        rare = _("Snouter 10 (two: 40). Leaning Jowler {points} (two: 60).")
        return [
            Tip(race, scenery.vignette([Group(pig("trotter"))], 380, _MUD)),
            Tip(_("Razorback 5, Trotter 5. Two the same: 20."), self._picture("razorback,trotter")),
            Tip(rare.format(points=game.jowler), self._picture("snouter,jowler")),
            Tip(_("Both on the same side: 1."), self._picture("dot,dot")),
            Tip(
                _("Opposite sides is an Oinker: lose this turn’s points."),
                self._picture("dot,plain"),
            ),
            Tip(touching, self._picture(TOUCHING)),
        ]

    def cover(self) -> Scene:
        pigs = [
            Group(pig("razorback"), 52, -44, scale=0.72),
            Group(pig("trotter"), -42, 34, scale=0.85),
        ]
        return scenery.vignette(pigs, 260, _MUD)

    def diagram(self, view: View[Position]) -> str:
        lines = [
            f"{view.badge(seat).name:<8}{points:>4} / {self.game.goal}"
            for seat, points in enumerate(view.position.banked, 1)
        ]
        return "\n".join([*lines, _("This turn: {points}").format(points=view.position.turn)])
