"""Teaching a take-away game. Its cards may have no simple idea, and then the search speaks."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from random import Random

from waterbug.core.errors import OptionError
from waterbug.core.i18n import _
from waterbug.core.tutor import Dial, HintContext, HintMark, Reason, Tutor
from waterbug.games.families.pile_marks import pile_dials, top_stones
from waterbug.games.families.take_away import pile_instruction

from .board import most_stones
from .effort import effort
from .ideas import idea
from .moves import parts
from .rules import STONES_ON_SCREEN, OwnTake, Position
from .search import essence

_PUZZLE_EFFORT = 100_000
_PUZZLE_PILES = (24, 11, 7, 5)
"""The tallest, by how many there are."""
_PUZZLE_GAMES = 400
_OBVIOUS_SHARE = 0.03
"""Of the positions that are won in one move, how many are offered."""


class OwnTakeTutor(Tutor[Position]):
    game: OwnTake

    def instruction(self, position: Position, move: str) -> str:
        piles, amount, kept = parts(move)
        first, last = piles[0] + 1, piles[-1] + 1
        if kept:
            said = _("Split pile {pile} into {kept} and {count}.")
            return said.format(pile=first, kept=kept, count=amount)
        if first == last:
            return pile_instruction(first, amount)
        said = _("Take {count} from pile {first} and {count} from pile {second}.")
        return said.format(count=amount, first=first, second=last)

    def pointer(self, position: Position, move: str) -> list[HintMark]:
        piles, amount, kept = parts(move)
        label = f"{kept} + {amount}" if kept else f"−{amount}"
        return [HintMark("band", top_stones(pile, amount), label, "good") for pile in piles]

    def region(self, position: Position, move: str) -> list[HintMark]:
        """Its whole piles."""
        piles = parts(move).piles
        return [HintMark("band", top_stones(pile, position.piles[pile])) for pile in piles]

    def question(self) -> str:
        if self.game.remembers:
            return _("After your move, how many could they take?")
        return _("Which piles would you hate to be handed?")

    def reason(self, advice: HintContext[Position]) -> Reason | None:
        return idea(self.game, advice)

    def scaled_for_puzzles(self) -> OwnTake:
        """Equal piles, as large as a child could think about. Small ones give few puzzles."""
        game, least = self.game, 3 * self.game.take[0] if self.game.take else 0
        for count in range(min(len(game.piles), len(_PUZZLE_PILES)), 0, -1):
            tallest = min(max(_PUZZLE_PILES[count - 1], least), most_stones(game) // count)
            for size in range(tallest, 2, -1):
                if effort(game, piles := (size,) * count) <= _PUZZLE_EFFORT:
                    with suppress(OptionError):
                        return game.changed({"piles": piles})
        return game

    def puzzle_positions(self, rng: Random) -> Iterator[Position]:
        """Games from smaller starts too, since one start may lead to few positions."""
        game = self.game
        for _game in range(_PUZZLE_GAMES):
            position = Position(tuple(rng.randint(size // 3 + 1, size) for size in game.piles))
            while moves := [*game.choices(position)]:
                endings = (game.result(game.left_by(position, move)) for move in moves)
                obvious = any(it and it.winner == position.seat for it in endings)
                if rng.random() < (_OBVIOUS_SHARE if obvious else 0.7):
                    yield position._replace(seat=1)
                position = game.left_by(position, rng.choice(moves))

    def essence(self, position: Position) -> Hashable:
        return essence(self.game, position)

    def converted(self, position: Position) -> Position:
        return position._replace(
            taken=position.taken * self.game.remembers,
            used=position.used if self.game.rule == "adjacent" else (),
        )

    def dials(self, position: Position) -> list[Dial]:
        game, count = self.game, len(position.piles)
        dials = pile_dials(position.piles, most_stones(game))
        if game.remembers:
            label = _("Last take (0 for none)")
            dials.append(Dial("taken", label, position.taken, STONES_ON_SCREEN))
        labels = _("Pile just used (0 for none)"), _("Other pile just used (0 for none)")
        used = [*(pile + 1 for pile in position.used), 0, 0]
        return dials + [
            Dial(f"used{place}", labels[place], used[place], count)
            for place in range(self._used_dials)
        ]

    def from_dials(self, values: Sequence[int], seat: int) -> Position:
        count = len(values) - self.game.remembers - self._used_dials
        taken = values[count] if self.game.remembers else 0
        used = {pile - 1 for pile in values[len(values) - self._used_dials :] if pile}
        return Position(tuple(values[:count]), taken, tuple(sorted(used)), seat)

    @property
    def _used_dials(self) -> int:
        game = self.game
        return 0 if game.rule != "adjacent" else 2 if game.pair or game.splits else 1
