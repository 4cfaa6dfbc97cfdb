"""Nim: piles of pebbles on the bank."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from waterbug.art.caching import cached_drawing
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, Tip, View, board_of
from waterbug.core.errors import OptionError
from waterbug.core.i18n import _
from waterbug.core.position import Ending, Result, Step
from waterbug.core.scene import Scene, Target
from waterbug.games.families.last_move_causes import moved_last, took_last_stone
from waterbug.games.families.pile_board import (
    PileLayout,
    bank,
    in_a_row,
    just_taken,
    pile_label,
    pile_stones,
    take_label,
)
from waterbug.games.families.take_away import MOST_ON_SCREEN, amounts, pile_announcement, pile_rows
from waterbug.games.families.taking_board import amounts_tip, fewer, take_buttons

from .rules import MOST_PILES, RULE_SAYS, Nim, Position


class NimBoard(Board[Position]):
    game: Nim

    def check_fits(self) -> None:
        if len(self.game.piles) > MOST_PILES or max(self.game.piles) > MOST_ON_SCREEN:
            raise OptionError(
                _("A board has room for {piles} piles of up to {stones} stones.").format(
                    piles=MOST_PILES, stones=MOST_ON_SCREEN
                )
            )

    def scene(self, view: View[Position]) -> Scene:
        position, layout = view.position, in_a_row(self.game.piles, view.tall)
        chosen, amount = 0, 0
        if view.active and view.picked and not self.refusal(position, view.picked):
            chosen, amount = _parts(self.game.check(position, view.picked))
        shapes = bank(layout)
        usable = self.game.open_piles(position)
        targets: list[Target] = []
        for pile, size in enumerate(position.piles):
            allowed = amounts(self.game.take, size) if pile in usable else ()
            taking = amount if pile == chosen else 0
            shapes += pile_label(layout, pile, size, bool(allowed) and view.active)
            shapes += pile_stones(
                layout, pile, size, taking, bool(allowed or view.result), (pile, 0)
            )
            rule = _("A turn takes from one pile only.") if amount and not taking else ""
            stones = _stone_targets(layout, pile, size, taking, tuple(allowed), rule)
            targets += (
                stone if depth in allowed else stone._replace(why=self.refusal(position, stone.key))
                for depth, stone in enumerate(stones, 1)
            )
        if view.last:
            pile, taken = _parts(view.last.move)
            colour = view.badge(view.last.before.seat).dark
            shapes += just_taken(layout, pile, position.piles[pile], taken, colour)
        allowed = amounts(self.game.take, position.piles[chosen]) if amount else ()
        targets += take_buttons(f"{chosen + 1}:", amount, allowed, stepper=layout.zoom > 1)
        prompt = _("Press Take when you are sure.") if amount else _("Choose stones from one pile.")
        return Scene(layout.width, layout.height, shapes, targets, prompt)

    def cause(self, view: View[Position], result: Result) -> Cause:
        if result.ending is Ending.NOTHING_LEFT:
            return took_last_stone(self.game, view, result)
        if self.game.open_piles(view.position):
            return moved_last(view, _("Too few stones are left for a turn."))
        return moved_last(view, _("No stones are next to that pile."))

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        pile, count = _parts(step.move)
        return pile_announcement(badges[step.before.seat - 1].name, pile + 1, count)

    def tips(self) -> list[Tip]:
        game = self.game
        least = min(min(game.take, default=1), MOST_ON_SCREEN)
        side = max(2, least)
        small = board_of(Nim({"piles": (side, side + 1, side), "rule": game.rule}))
        which = _(RULE_SAYS[game.rule])
        if game.rule == "adjacent" and game.gaps == "close":
            which = _("Take from a pile next to the one just taken from, skipping empty piles.")
        if game.rule == "adjacent" or game.take:
            endings = (
                _("If nobody can move, whoever moved last wins."),
                _("If nobody can move, whoever moved last loses."),
            )
        else:
            endings = (
                _("Whoever takes the last stone wins."),
                _("Whoever takes the last stone loses."),
            )
        opening = f"1:{least}" * (game.rule == "adjacent")
        pile = 1 if game.rule in ("end", "small") else 2
        some = f"{pile}:{least if game.take else 2}"
        last = f"{least},0,0" if pile == 1 else f"0,{least},0"
        return [
            Tip(which, small.picture(moves=opening, picked="")),
            Tip(amounts_tip(game.take), small.picture(moves=opening, picked=some)),
            Tip(endings[game.last == "loses"], small.picture(last, picked=f"{pile}:{least}")),
        ]

    def diagram(self, view: View[Position]) -> str:
        return pile_rows(view.position.piles)


@cached_drawing
def _stone_targets(
    layout: PileLayout, pile: int, size: int, taking: int, allowed: tuple[int, ...], rule: str
) -> Iterator[Target]:
    for depth in range(1, size + 1):
        # Touching the deepest selected stone again puts it back.
        amount = fewer(allowed, depth) if depth == taking else depth
        yield Target(
            f"{pile + 1}:{depth}",
            take_label(pile, depth, size),
            layout.box(pile, size - depth),
            pick=f"{pile + 1}:{amount}" if amount else "",
            rule=rule if depth in allowed else "",
            selected=depth <= taking,
        )


def _parts(move: str) -> tuple[int, int]:
    """The index of a move's pile, and its amount."""
    pile, amount = move.split(":")
    return int(pile) - 1, int(amount)
