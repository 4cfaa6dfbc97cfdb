"""Nim's sheets: tables of two piles, and lists of three."""

from __future__ import annotations

from itertools import combinations_with_replacement, product

from waterbug.core.i18n import _, ngettext
from waterbug.core.notation import joined
from waterbug.core.patterns import Pattern, Sheets, Variables, in_rows
from waterbug.core.vocabulary import Numbers, RuleTopic, losing
from waterbug.games.families.pile_sheets import pile_cell, pile_table

from .cards import argument, vocabulary
from .rules import Nim, Position

_TABLED = range(7)
THREE_PILES, _BIGGER_PILES = 6, 7


class NimSheets(Sheets[Position]):
    game: Nim

    @property
    def usual(self) -> int:
        # With two piles, End Nim and Large Nim are plain Nim.
        return 0 if self.game.rule == "basic" else THREE_PILES

    def patterns(self) -> list[Pattern]:
        few, more = (3, 5) if self._order_matters else (5, 7)
        return [
            self._table(_("Two piles"))._replace(harder=THREE_PILES),
            *map(self._with_third, _TABLED[1:6]),
            self._list(_("Three piles"), few)._replace(harder=_BIGGER_PILES),
            self._list(_("Three bigger piles"), more),
        ]

    def variables(self) -> Variables:
        game = self.game
        return Variables(
            [range(1, size + 1) for size in game.piles],
            lambda piles: (game, Position(piles, None, 1)),
            # Adjacent Nim's table has no entry for a free first move.
            moves_searched=sum(game.piles) if game.rule == "adjacent" else 1,
        )

    @property
    def _order_matters(self) -> bool:
        return self.game.rule in ("end", "adjacent")

    def _with_third(self, size: int) -> Pattern:
        given = ngettext("Pile 3 has {size} stone.", "Pile 3 has {size} stones.", size)
        table = self._table(_("Third pile: {size}").format(size=size), size)
        return table._replace(given=given.format(size=size), harder=_BIGGER_PILES)

    def _table(self, title: str, *third: int) -> Pattern:
        game = self.game.changed({"piles": (_TABLED[-1],) * (2 + len(third))})
        return pile_table(title, game, _TABLED[-1], self._topic(2 + len(third), True), third)

    def _list(self, title: str, most: int) -> Pattern:
        game, sizes = self.game.changed({"piles": (most,) * 3}), range(1, most + 1)
        in_order = self._order_matters
        lists = product(sizes, repeat=3) if in_order else combinations_with_replacement(sizes, 3)
        cells = [pile_cell(game, piles, joined(piles), most) for piles in lists]
        return Pattern(
            title,
            _("It is your turn. Can you win?"),
            in_rows(cells, 2 * most if in_order else 7),
            reflows=True,
            topic=self._topic(3, in_order),
        )

    def _topic(self, count: int, in_order: bool) -> RuleTopic:
        def numbers(_game: Nim, position: Position) -> Numbers | None:
            if position.previous is not None:
                return None
            return position.piles if in_order else tuple(sorted(position.piles))

        cards, why = vocabulary(self.game, count), argument(self.game, count)
        # If the last stone loses, a variation's theorem needs only another ending.
        known = bool(why) or (self.game.rule != "adjacent" and not self.game.take)
        return RuleTopic(cards, losing(), numbers, argument=why, has_simple_rule=known)
