"""Lady Luck's Dice: a tray of dice for each player."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from waterbug.art import markers, palette, scenery
from waterbug.art.caching import cached_drawing, cached_part
from waterbug.art.dice import die
from waterbug.art.pieces import counter
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, Tip, View
from waterbug.core.game import DICE
from waterbug.core.i18n import _, ngettext
from waterbug.core.notation import joined, listed, wholes
from waterbug.core.position import Result, Step
from waterbug.core.scene import Box, Group, Rect, Scene, Shape, Target, Text

from .rules import KEEP_ALL, LadyLuck, Position

_WIDTH, _TRAY, _GAP = 660, 290, 16
_DICE_Y = 170

_Mark = Literal["picked", "kept", "loose", ""]


@cached_drawing
def _felt(badge: Badge, fill: str) -> Iterator[Shape]:
    yield Rect(5, 5, _WIDTH - 10, _TRAY - 10, 32, fill=fill, stroke=badge.colour, width=10)
    yield Group(counter(badge), 56, 52, scale=0.62)


@cached_drawing
def _counts(throws: int | None, total: int | None, won: bool) -> Iterator[Shape]:
    if throws is not None:
        left = ngettext("{count} throw left", "{count} throws left", throws)
        yield Text(350, 52, left.format(count=throws), 26, fill=palette.SOFT_INK)
    if total:
        yield Rect(_WIDTH - 140, 22, 112, 62, 31, fill=palette.GOLD if won else palette.WHITE)
        yield Text(_WIDTH - 84, 53, str(total), 44, fill=palette.INK)


class LadyLuckBoard(Board[Position]):
    game: LadyLuck
    shows_scores = True

    def _goes(self, view: View[Position]) -> dict[int, Position]:
        """The dice to show for each seat. A finished go stays until its player throws again."""
        position = view.position
        latest = {step.before.seat: step for step in view.steps}
        goes = {seat: self.game.landed(step.before, step.move) for seat, step in latest.items()}
        if position.target is None and any(position.faces):
            return {position.seat: position}
        just_tied = position.target is None and position.throws == self.game.rolls and goes
        return goes if just_tied else goes | {position.seat: position}

    def scene(self, view: View[Position]) -> Scene:
        position, goes = view.position, self._goes(view)
        places = wholes(view.picked) if view.active else None
        picked = [index for index in position.loose if index + 1 in (places or ())]
        shapes: list[Shape] = []
        targets: list[Target] = []
        thrown = {
            (step.before.seat, index): number
            for number, step in enumerate(view.steps)
            if step.move.startswith(DICE)
            for index in step.before.loose
        }
        for seat in (1, 2):
            top = (view.badge(seat).number - 1) * (_TRAY + _GAP)
            mine = seat == position.seat and not view.result
            shapes.append(Group(list(self._tray(view, seat, goes.get(seat))), 0, top))
            for index in range(len(self.game.dice)):
                go, throw = goes.get(seat), thrown.get((seat, index))
                if mine and index in picked:
                    mark: _Mark = "picked"
                elif mine and go and go.kept[index]:
                    mark = "kept"
                else:
                    mark = "loose" if mine and view.active else ""
                face, fresh = go.faces[index] if go else 0, throw == len(view.steps) - 1
                under, over = self._round_die(index, top, mark, bool(face))
                shapes += under, self._die(seat, index, top, face, throw, fresh), over
                if seat in goes:
                    targets.append(self._target(view, goes[seat], index, picked, top))
        again = len(position.loose) - len(picked)
        label = ngettext("Throw {count} again", "Throw {count} again", again).format(count=again)
        why = "" if again else _("You have chosen to keep them all.")
        stop = _("Stop") if self.game.dice_due(position) else _("Stop at {total}")
        targets += [
            Target("throw", label, move=self.game.write_keep(position, picked), why=why),
            Target("stop", stop.format(total=sum(position.faces)), move=KEEP_ALL),
        ]
        if position.target is None:
            prompt = _("Tap the dice you want to keep.")
        else:
            prompt = _("Tap dice to keep. Beat {target}!").format(target=position.target)
        return Scene(_WIDTH, 2 * _TRAY + _GAP, shapes, targets, prompt)

    def _tray(self, view: View[Position], seat: int, go: Position | None) -> Iterator[Shape]:
        badge, position = view.badge(seat), view.position
        won = bool(view.result and view.result.winner == seat)
        playing = seat == position.seat and not view.result
        yield from _felt(
            badge.unnamed, "#fff3c4" if won else "#cdeab4" if playing else palette.SAND
        )
        yield Text(92, 52, badge.name, 32, "start", fill=palette.INK)
        total = sum(go.faces) if go else position.target if seat != position.seat else None
        yield from _counts(position.throws if playing else None, total, won)

    def _spot(self, index: int) -> tuple[float, float]:
        """The x of a die, and the room that it has."""
        count = len(self.game.dice)
        space = min(190, (_WIDTH - 40) / count)
        return _WIDTH / 2 + (index - (count - 1) / 2) * space, space

    def _at_die(self, index: int, top: float, shown: bool) -> Group:
        x, space = self._spot(index)
        scale = min(1.15, space / 134)
        return Group([], x, top + _DICE_Y, scale=scale, opacity=1 if shown else 0.4)

    @cached_part
    def _die(
        self, seat: int, index: int, top: float, face: int, throw: int | None, fresh: bool
    ) -> Group:
        """A die as it fell at the move numbered `throw`."""
        return replace(
            self._at_die(index, top, bool(face)),
            shapes=die(self.game.dice[index], face),
            key=f"die{seat}{index}",
            motion="tumble" if fresh else None,
            stamp="" if throw is None else str(throw),
        )

    @cached_part
    def _round_die(self, index: int, top: float, mark: _Mark, shown: bool) -> tuple[Group, Group]:
        """What lies under a die, and what over it."""
        caption = _("1 to {sides}").format(sides=self.game.dice[index])
        under: list[Shape] = []
        over: list[Shape] = []
        if mark == "picked":
            under, over = [markers.selection((0, 0), 62)], [markers.tick((44, -44))]
            caption = _("Keep")
        elif mark == "kept":
            over, caption = [markers.tick((44, -44), palette.REED)], _("Kept")
        elif mark == "loose":
            under = [markers.touchable((0, 0), 63)]
        place = self._at_die(index, top, shown)
        over.append(Text(0, 80, caption, 20 / min(1, place.scale), fill=palette.SOFT_INK))
        return replace(place, shapes=under), replace(place, shapes=over)

    def _target(
        self, view: View[Position], go: Position, index: int, picked: list[int], top: float
    ) -> Target:
        x, space = self._spot(index)
        label = (
            _("{name}, die {place} of {sides} sides: {face}, kept")
            if go.kept[index]
            else _("{name}, die {place} of {sides} sides: {face}")
        ).format(
            name=view.badge(go.seat).name,
            place=index + 1,
            sides=self.game.dice[index],
            face=go.faces[index] or "?",
        )
        key, box = f"{go.seat}-{index + 1}", Box.around((x, top + _DICE_Y), min(space, 150), 150)
        if go.seat != view.position.seat:
            return Target(key, label, box, why=_("Those are the other player’s dice."))
        if go.kept[index]:
            return Target(key, label, box, why=_("A kept die stays kept."))
        pick = joined(place + 1 for place in sorted({index}.symmetric_difference(picked)))
        return Target(key, label, box, pick=pick, selected=index in picked)

    def cause(self, view: View[Position], result: Result) -> Cause:
        lower, higher = sorted([view.position.total, view.position.target or 0])
        clauses = _("Your {higher} beats {lower}"), _("{name}’s {higher} beats {lower}")
        return Cause(result.winner, *clauses, {"higher": higher, "lower": lower})

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        go = self.game.landed(step.before, step.move)
        thrown = step.move.startswith(DICE)
        if go.throws:
            keeping = self.game.newly_kept(step.before, step.move) if not thrown else []
            shown = listed(go.faces[index] for index in (step.before.loose if thrown else keeping))
            message = _("{name} threw {dice}.") if thrown else _("{name} kept {dice}.")
            message = message if shown else _("{name} kept nothing.")
        else:
            shown = " + ".join(map(str, go.faces))
            message = _("{name} scored {dice} = {total}.")
            if go.total == go.target:
                message = _("{name} scored {dice} = {total}. A tie! Swap the order and play again.")
        return message.format(name=badges[go.seat - 1].name, dice=shown, total=go.total)

    def interlude(self, step: Step[Position]) -> str:
        go = self.game.landed(step.before, step.move)
        return _("A tie!") if not go.throws and go.total == go.target else ""

    def tips(self) -> list[Tip]:
        def pair(*extras: Shape) -> Scene:
            dice = [Group(die(6, 2), -58, 0, -8), Group(die(12, 11), 56, 0, 6)]
            return scenery.vignette([*dice, *extras], fill="#cdeab4")

        rolls = self.game.rolls
        throw = ngettext(
            "Throw the dice. You get {count} throw.",
            "Throw the dice. You get up to {count} throws.",
            rolls,
        )
        return [
            Tip(throw.format(count=rolls), pair()),
            Tip(
                _("Keep any you like and throw the rest again. A kept die stays kept."),
                pair(Group([markers.tick((0, 0))], 88, -52, scale=1.6)),
            ),
            Tip(
                _("Add up your dice. The higher total wins."),
                scenery.vignette([Text(0, 0, "21 > 17", 58, fill=palette.INK)], fill="#fff3c4"),
            ),
        ]

    def cover(self) -> Scene:
        dice = [
            Group(die(6, 5), -62, 30, -12, 0.85),
            Group(die(8, 7), 0, -40, 8, 0.85),
            Group(die(12, 12), 62, 34, 10, 0.9),
        ]
        return scenery.vignette(dice, 260, "#cdeab4")

    def diagram(self, view: View[Position]) -> str:
        position = view.position
        shown = self.game.write_position(position).split()[0].split(",")
        row = _("Die {place} ({sides} sides): {face}")
        lines = [
            row.format(place=place, sides=sides, face=face)
            for place, (sides, face) in enumerate(zip(self.game.dice, shown, strict=True), 1)
        ]
        lines.append(_("Throws left: {count}. A * marks a kept die.").format(count=position.throws))
        if position.target is not None:
            lines.append(_("Total to beat: {target}").format(target=position.target))
        return "\n".join(lines)
