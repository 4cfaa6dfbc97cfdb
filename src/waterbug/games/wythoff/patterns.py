"""The map of Wythoff's safe pads."""

from __future__ import annotations

from waterbug.art.sketches import piles_sketch
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.patterns import Cell, Pattern, Sheets, Variables
from waterbug.core.vocabulary import Quantity, RuleTopic, Vocabulary, losing
from waterbug.games.families.pile_cards import all_equal, gap, pile_quantities

from .rules import Position, Wythoff
from .solver import safe_pair


class WythoffSheets(Sheets[Position]):
    game: Wythoff

    def patterns(self) -> list[Pattern]:
        return [self._map(10)._replace(harder=1), self._map(13)]

    def variables(self) -> Variables:
        ranges = [range(1, size + 1) for size in self.game.piles]
        return Variables(ranges, lambda piles: (self.game, Position((piles[0], piles[1]), 1)))

    def board_for(self, position: Position) -> Wythoff:
        size = max(*position.piles, 3)
        return self.game.changed({"piles": (size, size)})

    def _map(self, size: int) -> Pattern:
        """Laid out as the pond is, with the flower at the bottom left."""
        game, sizes = self.game.changed({"piles": (size, size)}), range(size + 1)

        def cell(x: int, y: int) -> Cell:
            return Cell("", Match(game, f"{x},{y}"), sketch=piles_sketch((x, y), size))

        return Pattern(
            _("Piles up to {size}").format(size=size),
            _("It is your turn. Can you win?"),
            [[cell(x, y) for x in sizes] for y in reversed(sizes)],
            [_("Pile {pile}").format(pile=2), *map(str, reversed(sizes))],
            [_("Pile {pile}").format(pile=1), *map(str, sizes)],
            upward=True,
            topic=pairs_topic(),
        )


def pairs_topic() -> RuleTopic:
    """The cards for two piles, with the golden ratio among them."""
    words = _("the gap times the golden ratio, rounded down")
    golden = Quantity("golden", words, lambda piles: safe_pair(gap(piles))[0])
    return RuleTopic(
        Vocabulary("pairs", [*pile_quantities(2), golden], [all_equal()], range(14)),
        losing(),
        lambda _game, position: position.piles,
        argument=[
            _("A move keeps one pile, or the gap. No two losing pairs share those."),
            _("Every number, and every gap, has its losing pair. One is always in reach."),
        ],
    )
