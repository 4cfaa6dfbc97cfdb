"""The losing numbers of Nim in a Row."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.patterns import Pattern, Sheets, Variables
from waterbug.core.vocabulary import RuleTopic, Vocabulary, losing, the_number
from waterbug.games.families.pile_sheets import number_sheet, rounds_argument
from waterbug.games.families.take_away import MOST_ON_SCREEN

from .rules import Position, RowNim


class RowNimSheets(Sheets[Position]):
    game: RowNim

    def patterns(self) -> list[Pattern]:
        longer = _("Up to {size}").format(size=MOST_ON_SCREEN)
        return [
            self._numbers(_("Losing numbers"), 35, across=7)._replace(harder=1),
            self._numbers(longer, MOST_ON_SCREEN, across=10),
        ]

    def variables(self) -> Variables:
        game = self.game
        return Variables([range(1, game.counters + 1)], lambda n: (game, Position(n[0], 1)), "n")

    def board_for(self, position: Position) -> RowNim:
        return self.game.changed({"counters": max(position.left, 9)})

    def _numbers(self, title: str, most: int, across: int) -> Pattern:
        game = self.game.changed({"counters": most})
        # The losing numbers mostly repeat within twice the largest amount.
        longest = min(max(12, 2 * max(game.take, default=0)), MOST_ON_SCREEN)
        cards = Vocabulary("number", [the_number()], numbers=range(longest + 1))
        why = rounds_argument(game.take)
        topic = RuleTopic(cards, losing(), lambda _game, it: (it.left,), argument=why)
        return number_sheet(title, game, most, across, topic)
