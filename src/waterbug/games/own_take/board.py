"""A take-away game: piles of pebbles, under a sign that says what the last move left behind."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from waterbug.art import markers, palette
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, Tip, View
from waterbug.core.errors import OptionError
from waterbug.core.i18n import _
from waterbug.core.notation import listed
from waterbug.core.position import Ending, Result, Step
from waterbug.core.scene import Box, Group, Rect, Scene, Shape, Target, Text
from waterbug.games.families import pile_board
from waterbug.games.families.last_move_causes import moved_last, took_last_stone
from waterbug.games.families.pile_board import PileLayout
from waterbug.games.families.take_away import pile_announcement, pile_rows

from .moves import parts
from .rules import PILES_ON_SCREEN, SPLIT_ON_SCREEN, STONES_ON_SCREEN, OwnTake, Position
from .selection import Selection
from .tips import tips

_SIGN, _SIGN_WIDE, _SIGN_EDGE = 68, 400, 16
_ROOMY, _FEW = 570, 5


def most_stones(game: OwnTake) -> int:
    """How many a board has room for."""
    return SPLIT_ON_SCREEN if game.splits else STONES_ON_SCREEN


class OwnTakeBoard(Board[Position]):
    game: OwnTake

    def check_fits(self) -> None:
        if len(self.game.piles) > PILES_ON_SCREEN:
            message = _("A game can start with {most} piles at most.")
            raise OptionError(message.format(most=PILES_ON_SCREEN))
        if sum(self.game.piles) > (most := most_stones(self.game)):
            if self.game.splits:
                message = _("Splitting makes many piles, so the board has room for {most} stones.")
            else:
                message = _("The board has room for {most} stones in all.")
            raise OptionError(message.format(most=most))

    def scene(self, view: View[Position]) -> Scene:
        position, layout = view.position, self._layout(view)
        chosen = Selection(self.game, position, view.picked if view.active else "")
        shapes, targets = pile_board.bank(layout), list[Target]()
        # Where stones may be smaller than a finger, a pile and two buttons choose them too.
        stepper = self.game.splits or max(layout.width, layout.height) > _ROOMY
        if said := " ".join(lines := self._sign_lines(position)):
            box = self._sign_box(layout)
            shapes.append(_sign(box, lines))
            targets.append(Target("sign", said, box, why=said))
        for pile, (size, began) in enumerate(zip(position.piles, _origins(view), strict=True)):
            usable, lifted = bool(chosen.amounts_in(pile)), chosen.lifted(pile)
            shapes += pile_board.pile_label(layout, pile, size, usable and view.active)
            shapes += pile_board.pile_stones(
                layout, pile, size, lifted, usable or bool(view.result), began
            )
            targets += chosen.stones(layout, pile)
            targets += [chosen.whole_pile(layout, pile)] if stepper and size else []
        for pile in chosen.partners():
            at = layout.stone(pile, position.piles[pile] - chosen.amount)
            shapes.append(markers.touchable(at, 40 * layout.scale))
        shapes += self._last_move(view, layout)
        targets += chosen.buttons(stepper)
        return Scene(layout.width, layout.height, shapes, targets, chosen.prompt())

    def _layout(self, view: View[Position]) -> PileLayout:
        game, piles = self.game, [*view.position.piles]
        if view.last and (move := parts(view.last.move)).kept is None:
            for pile in move.piles:
                piles[pile] += move.amount
        sign = _SIGN if self._has_sign else 0
        if game.splits:
            # The picture keeps its size, so that stones glide to their new pile.
            width, height = (630, 600) if view.tall else (760, 580)
            near = 0.7 if sum(game.piles) <= _FEW else 1
            return pile_board.on_terraces((*piles,), width * near, height * near, 24 + sign)
        if len(piles) == len(game.piles):
            piles = [*map(max, piles, game.piles)]
        return pile_board.in_a_row((*(max(size, 1) for size in piles),), view.tall, sign * 0.85)

    @property
    def _has_sign(self) -> bool:
        return self.game.remembers or self.game.rule == "adjacent"

    def _sign_lines(self, position: Position) -> list[str]:
        lines = []
        if position.taken:
            lines.append(_("Last take: {count}").format(count=position.taken))
        elif self.game.remembers:
            lines.append(_("Nothing taken yet"))
        if used := [pile + 1 for pile in position.used]:
            said = _("Just used: piles {piles}") if used[1:] else _("Just used: pile {piles}")
            lines.append(said.format(piles=listed(used)))
        elif self.game.rule == "adjacent":
            lines.append(_("No pile used yet"))
        return lines

    def _sign_box(self, layout: PileLayout) -> Box:
        zoom = 1 if self.game.splits else min(layout.zoom, layout.width / 480)
        wide = _SIGN_WIDE * zoom
        return Box((layout.width - wide) / 2, _SIGN_EDGE, wide, _SIGN * zoom)

    def _last_move(self, view: View[Position], layout: PileLayout) -> Iterator[Shape]:
        if not view.last:
            return
        move, colour = parts(view.last.move), view.badge(view.last.before.seat).dark
        if move.kept is None:
            for pile in move.piles:
                left = view.position.piles[pile]
                yield from pile_board.just_taken(layout, pile, left, move.amount, colour)
        else:
            for x, ground in layout.feet[move.piles[0] :][:2]:
                yield markers.last_place((x, ground + 44 * layout.zoom), 40 * layout.zoom, colour)

    def cause(self, view: View[Position], result: Result) -> Cause:
        if result.ending is Ending.NOTHING_LEFT:
            return took_last_stone(self.game, view, result)
        if not self.game.open_piles(view.position):
            return moved_last(view, _("No stones are next to that pile."))
        if not self.game.takes and self.game.rule == "basic":
            return moved_last(view, _("No pile can be split."))
        return moved_last(view, _("The rules allow no more moves."))

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        (piles, amount, kept), name = parts(step.move), badges[step.before.seat - 1].name
        first, last = piles[0] + 1, piles[-1] + 1
        if kept:
            said = _("{name} split pile {pile} into {kept} and {count}.")
            return said.format(name=name, pile=first, kept=kept, count=amount)
        if first == last:
            return pile_announcement(name, first, amount)
        said = _("{name} took {count} from pile {first} and {count} from pile {second}.")
        return said.format(name=name, count=amount, first=first, second=last)

    def setting_in_words(self) -> list[str]:
        text = _("Pile {pile} starts with {size}.")
        return [text.format(pile=pile, size=size) for pile, size in enumerate(self.game.piles, 1)]

    def tips(self) -> list[Tip]:
        return tips(self.game)

    def diagram(self, view: View[Position]) -> str:
        return "\n".join([pile_rows(view.position.piles), *self._sign_lines(view.position)])


def _sign(box: Box, lines: Sequence[str]) -> Group:
    largest, step = (40, 0) if len(lines) == 1 else (27, 29)
    board = Rect(0, 0, _SIGN_WIDE, _SIGN, 20, fill=palette.PAPER, stroke=palette.BARK, width=4)
    size = min(largest, 1.75 * _SIGN_WIDE / max(map(len, lines)))
    words = [
        Text(_SIGN_WIDE / 2, (_SIGN - step) / 2 + step * row, line, size, fill=palette.INK)
        for row, line in enumerate(lines)
    ]
    return Group([board, *words], box.x, box.y, scale=box.w / _SIGN_WIDE)


def _origins(view: View[Position]) -> list[tuple[int, int]]:
    """For each pile, the one that its stones began in, and how many lay under them there."""
    first = view.steps[0].before if view.steps else view.position
    origins = [(pile, 0) for pile in range(len(first.piles))]
    for step in view.steps:
        (pile, *_other), _amount, kept = parts(step.move)
        if kept:
            home, below = origins[pile]
            origins.insert(pile + 1, (home, below + kept))
    return origins
