"""Who wins a take-away game from each size of one pile, and of two."""

from __future__ import annotations

from collections.abc import Callable

from waterbug.core.errors import OptionError
from waterbug.core.i18n import _
from waterbug.core.patterns import Pattern, Sheets, Variables
from waterbug.core.vocabulary import Numbers, RuleTopic, Statement, Vocabulary, losing, the_number
from waterbug.games.families.number_kinds import is_fibonacci, is_power_of_two
from waterbug.games.families.pile_sheets import number_sheet, pile_table, rounds_argument
from waterbug.games.wythoff.patterns import pairs_topic

from .board import most_stones
from .effort import effort
from .rules import OwnTake, Position

TWO_PILES = 2
_SHEET_EFFORT = 1_000_000
"""The same on every device, since guesses are stored by their place on a sheet."""


class OwnTakeSheets(Sheets[Position]):
    game: OwnTake

    @property
    def usual(self) -> int:
        return 0 if len(self.game.piles) == 1 else TWO_PILES

    def patterns(self) -> list[Pattern]:
        longer = self._largest(most_stones(self.game), piles=1)
        short = min(longer, 21 if self.game.splits else 35)
        wide = self._largest(10 if self.game.splits else 12, piles=2)
        narrow = min(wide, 6)
        return [
            self._one_pile(_("One pile"), short)._replace(harder=1 if longer > short else None),
            self._one_pile(_("Up to {size}").format(size=longer), longer),
            self._two_piles(_("Two piles"), narrow)._replace(harder=3 if wide > narrow else None),
            self._two_piles(_("Two bigger piles"), wide),
        ]

    def variables(self) -> Variables:
        game = self.game
        ranges = [range(1, size + 1) for size in game.piles]
        found = Variables(ranges, lambda piles: (game, Position(piles)))
        return found._replace(names="n") if len(ranges) == 1 else found

    def board_for(self, position: Position) -> OwnTake:
        if self.game.splits:
            return self.game
        return self._sized(tuple(max(size, 3) for size in position.piles))

    def _largest(self, most: int, piles: int) -> int:
        """The largest size up to `most` at which so many piles are soon solved."""
        sizes = range(most, 0, -1)
        return next(size for size in sizes if effort(self.game, (size,) * piles) <= _SHEET_EFFORT)

    def _sized(self, piles: Numbers) -> OwnTake:
        """These cards from other piles, unless those would have no move."""
        try:
            return self.game.changed({"piles": piles})
        except OptionError:
            return self.game

    def _one_pile(self, title: str, most: int) -> Pattern:
        game, cards = self.game, self.game.cards_in_use - {"pair", "rule"}
        argument = []
        if game.rule != "adjacent" and cards - {"last"} == {"take"}:
            argument = rounds_argument(game.take)
        elif game.rule != "adjacent" and cards == {"half"}:
            argument = [
                _("Each losing number is over double the one before. No move goes that far."),
                _("From any other number, the losing number below is at least half."),
            ]
        # Grundy's game has been searched for a pattern since 1939.
        known = game.split != "unequal" or game.takes
        topic = RuleTopic(
            _number_cards(game), losing(), _fresh(1), argument=argument, has_simple_rule=known
        )
        return number_sheet(title, self._sized((most,)), most, 10 if most > 35 else 7, topic)

    def _two_piles(self, title: str, most: int) -> Pattern:
        game, wythoff = self.game, pairs_topic()
        topic = wythoff._replace(
            numbers=_fresh(2),
            argument=wythoff.argument if game.cards_in_use == {"pair"} else (),
            has_simple_rule=game.split != "unequal" or game.takes,
        )
        return pile_table(title, self._sized((most, most)), most, topic)


def _fresh(count: int) -> Callable[[OwnTake, Position], Numbers | None]:
    """A sheet is of starts. After a move that is remembered, the same piles may play otherwise."""

    def numbers(_game: OwnTake, position: Position) -> Numbers | None:
        fresh = len(position.piles) == count and not (position.taken or position.used)
        return position.piles if fresh else None

    return numbers


def _number_cards(game: OwnTake) -> Vocabulary:
    """Every game has the same statements, so none is a giveaway."""
    statements = [
        Statement(
            "fibonacci",
            _("the number is a Fibonacci number"),
            _("the number is not a Fibonacci number"),
            lambda it: is_fibonacci(it[0]),
        ),
        Statement(
            "power",
            _("the number is a power of two"),
            _("the number is not a power of two"),
            lambda it: is_power_of_two(it[0]),
        ),
        Statement(
            "below-power",
            _("the number is one less than a power of two"),
            _("the number is not one less than a power of two"),
            lambda it: is_power_of_two(it[0] + 1),
        ),
    ]
    longest = min(max(24, 2 * max(game.take, default=0)), most_stones(game))
    return Vocabulary("pile", [the_number()], statements, range(longest + 1))
