"""Making a take-away game from cards."""

from __future__ import annotations

from waterbug.core.board import board_of
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import N_, _, pgettext
from waterbug.core.notation import joined, listed, quoted, whole
from waterbug.core.options import Preset
from waterbug.core.workshop import (
    Answer,
    Blank,
    Challenge,
    Changes,
    Drawing,
    Question,
    Remark,
    RuleCard,
    Workshop,
)
from waterbug.games.families.critic import solved_answer, solved_questions
from waterbug.solvers.exact import checked_solver

from . import tips
from .board import most_stones
from .challenges import challenges, loses
from .remarks import can_solve, remarks
from .rules import PILES_ON_SCREEN, OwnTake, Position
from .workshop_art import card_sign, piles_to_edit

_AMOUNTS = range(1, 11)
_NEW_PILE = 3
_LISTED = range(1, 21)
_ADDED: dict[str, Changes] = {
    "take": {"take": "any"},
    "amounts": {"take": "1,2,3"},
    "half": {"half": "yes"},
    "double": {"double": "yes"},
    "repeat": {"repeat": "no"},
    "pair": {"pair": "yes"},
    "split": {"split": "any"},
    "rule": {"rule": "end"},
}
_REMOVED: dict[str, Changes] = {"take": {"take": "none"}, "amounts": {"take": "any"}}


class OwnTakeWorkshop(Workshop[Position]):
    game: OwnTake
    starts = (
        Preset(N_("Nim")),
        Preset(N_("Nim in a Row"), {"piles": (15,), "take": (1, 2), "last": "loses"}),
        Preset(N_("Take up to half"), {"piles": (20,), "half": True}),
        Preset(N_("Fibonacci Nim"), {"piles": (20,), "double": True}),
        Preset(N_("Wythoff’s Nim"), {"piles": (6, 4), "pair": True}),
        Preset(N_("Grundy’s splitting game"), {"piles": (13,), "take": "none", "split": "unequal"}),
    )

    def cards(self) -> list[RuleCard]:
        # The piles come last, since the drawing shows them too.
        rules = [_card(self.game, key) for key in (*self._keys(), "last")]
        return rules + [self._pile_card(pile + 1) for pile in range(len(self.game.piles))]

    def spare_cards(self) -> list[RuleCard]:
        game = self.game
        have = {*self._keys(), *["take"] * game.takes}
        rules = [_card(self._with(_ADDED[key]), key) for key in _ADDED if key not in have]
        pile = RuleCard("pile", _("Add another pile."), picture=card_sign(game, "pile"))
        return [*rules, pile] if len(game.piles) < PILES_ON_SCREEN else rules

    def _keys(self) -> list[str]:
        game = self.game
        taking = ["amounts" if game.take else "take"] * game.takes
        return taking + [key for key in _ADDED if key in game.cards_in_use - {"take"}]

    def _pile_card(self, pile: int) -> RuleCard:
        piles = self.game.piles
        size, label = piles[pile - 1], _("Stones in pile {pile}").format(pile=pile)
        blank = Blank(label, str(size), numbers=range(1, size + self._room + 1))
        sentence = _("Pile {pile} starts with {size}.").format(pile=pile, size="{size}")
        return RuleCard(f"pile{pile}", sentence, {"size": blank}, removable=len(piles) > 1)

    @property
    def _room(self) -> int:
        return max(most_stones(self.game) - sum(self.game.piles), 0)

    def fill(self, card: str, blank: str, value: str) -> Changes:
        gap = next((it.blanks.get(blank) for it in self.cards() if it.key == card), None)
        if gap is None:
            raise _no_such_card(card)
        if gap.numbers:
            size = whole(value)
            if size is None or size not in gap.numbers:
                message = _("Give a whole number from {least} to {most:,}.")
                raise WaterbugError(message.format(least=1, most=gap.numbers[-1]))
            return self._resized(int(card.removeprefix("pile")), size)
        if gap.several and not value:
            raise WaterbugError(_("Keep at least one number, or take the card away."))
        if not {*(value.split(",") if gap.several else [value])} <= {*gap.choices}:
            raise WaterbugError(_("Choose from: {values}.").format(values=listed(gap.choices)))
        return {blank: value}

    def _resized(self, pile: int, size: int) -> Changes:
        """A pile with no stones goes."""
        piles = self.game.piles
        return {"piles": (*piles[: pile - 1], *[size] * bool(size), *piles[pile:])}

    def _fitting(self, changes: Changes) -> Changes:
        try:
            board_of(self._with(changes)).check_fits()
        except WaterbugError as error:
            raise WaterbugError(" ".join([str(error), _("Make a pile smaller first.")])) from None
        return changes

    def add(self, card: str) -> Changes:
        if card not in (it.key for it in self.spare_cards()):
            raise _no_such_card(card)
        if card == "pile":
            return self._fitting({"piles": (*self.game.piles, min(self._room or 1, _NEW_PILE))})
        return self._fitting(_ADDED[card]) if card == "split" else _ADDED[card]

    def remove(self, card: str) -> Changes:
        if card not in (it.key for it in self.cards() if it.removable):
            raise _no_such_card(card)
        if card not in _ADDED:
            return self._resized(int(card.removeprefix("pile")), 0)
        return _REMOVED.get(card) or {card: OwnTake.option_table()[card].default}

    def _with(self, changes: Changes) -> OwnTake:
        return OwnTake.draft({**self.game.options, **changes})

    def drawing(self, picked: str, tall: bool) -> Drawing:
        return Drawing(piles_to_edit(self.game.piles))

    def touch(self, pick: str) -> tuple[Changes, str]:
        piles, pile, step = self.game.piles, whole(pick[:-1]), {"+": 1, "-": -1}.get(pick[-1:])
        if not (step and pile and pile <= len(piles)):
            raise WaterbugError(_("Tap + or − to change a pile."))
        if sum(piles) + step == 0:
            raise WaterbugError(_("At least one pile must have stones in it."))
        changes = self._resized(pile, piles[pile - 1] + step)
        if step > 0:
            board_of(self._with(changes)).check_fits()
        return changes, ""

    def remarks(self) -> list[Remark]:
        return [*remarks(self.game)]

    def questions(self) -> list[Question]:
        game, asked = self.game, list[Question]()
        if can_solve(game, game.start()):
            solver = checked_solver(game, game.start())
            told = "remoteness" in solver.fields
            asked = [it for it in solved_questions(game) if told or it.key != "length"]
        if len(game.piles) == 1 and can_solve(game, Position((_LISTED[-1],))):
            text = _("From 1 to {most} stones, how many are losing numbers?")
            asked.append(Question("losing", text.format(most=_LISTED[-1]), takes_number=True))
        return asked

    def answer(self, question: str) -> Answer:
        if question != "losing":
            return solved_answer(self.game, question)
        losing = [size for size in _LISTED if loses(self.game, size)]
        if not losing:
            return Answer("0", _("The first player wins from all of them."))
        said = _("The first player loses from: {sizes}.").format(sizes=listed(losing))
        return Answer(str(len(losing)), said)

    def challenges(self) -> list[Challenge]:
        return challenges()


def _card(game: OwnTake, key: str) -> RuleCard:
    """The card for a rule that a game has. Each blank is named for the option that it sets."""
    option = "take" if key == "amounts" else key
    sentence, blank = tips.sentence(game, option), None
    if key == "amounts":
        choices = {str(it): str(it) for it in sorted({*_AMOUNTS, *game.take})}
        sentence = _("Take {take} from a pile.")
        blank = Blank(_("Amounts"), joined(game.take), choices, several=True)
    elif key == "split":
        sentence = _("You may split a pile into {split}.")
        choices = {"any": _("any two piles"), "unequal": _("two unequal piles")}
        blank = Blank(_("Kind of split"), game.split, choices)
    elif key == "rule":
        sentence = _("Use only {rule}.")
        choices = {
            "end": _("the first or the last pile"),
            "adjacent": _("a pile next to one just used"),
            "large": _("a largest pile"),
            "small": _("a smallest pile"),
        }
        blank = Blank(_("Which piles"), game.rule, choices)
    elif key == "last":
        sentence = _("Whoever moves last {last}.")
        choices = {"wins": pgettext("last move", "wins"), "loses": pgettext("last move", "loses")}
        blank = Blank(_("Whoever moves last"), game.last, choices)
    blanks = {option: blank} if blank else {}
    picture = None if key == "last" else card_sign(game, key)
    return RuleCard(key, sentence, blanks, picture, removable=key != "last")


def _no_such_card(card: str) -> WaterbugError:
    return WaterbugError(_("The card {text} cannot be used like that.").format(text=quoted(card)))
