"""An invented count: which way it goes, and its cards in pictures."""

from __future__ import annotations

from waterbug.art import palette, scenery
from waterbug.core.board import Tip, View
from waterbug.core.i18n import N_, _
from waterbug.core.notation import listed
from waterbug.core.scene import Group, Path, Rect, Scene, Shape, Text
from waterbug.games.families.counting import Position, said
from waterbug.games.families.counting_board import CountingBoard, bubble

from .pictures import card_picture, count_picture
from .rules import OwnCount

_MEANINGS = {
    "prime": N_("A prime has just two factors: 1 and itself."),
    "square": N_("That is a number times itself, like 3 × 3."),
    "cube": N_("That is one like 2 × 2 × 2."),
    "triangle": N_("That is one like 1 + 2 + 3 + 4."),
    "mirror": N_("Numbers with one digit count too."),
    "doubling": N_("Start at 1, and keep doubling."),
    "fibonacci": N_("Each one is the two before it, added together."),
}


class OwnCountBoard(CountingBoard):
    game: OwnCount

    def prompt(self, number: int) -> str:
        if not self.game.counted(number):
            return _("Start the count at {number}!").format(number=number)
        return super().prompt(number) if self.game.numbers.step == 1 else self._way()

    def before_the_count(self) -> list[Shape]:
        ink, way = palette.INK, self._way().rstrip(".")
        return [
            Path("M0 40L0 130", stroke=palette.BARK, width=16),
            Rect(-150, -80, 300, 144, 20, fill=palette.PAPER, stroke=palette.BARK, width=6),
            Text(0, -34, _("Start at {number}").format(number=self.game.first), 34, fill=ink),
            Text(0, 20, way, min(32, 540 / len(way)), fill=ink),
        ]

    def ending(self, number: int) -> list[Shape]:
        counted = _("Numbers counted: {count}").format(count=self.game.counted(number))
        return [*super().ending(number), Text(0, 142, counted, 34, fill=palette.INK)]

    def diagram(self, view: View[Position]) -> str:
        number = view.position.number
        if self.game.counted(number):
            return f"{self._way()} {super().diagram(view)}"
        return f"{self._way()} {self.prompt(number)}"

    def setting_in_words(self) -> list[str]:
        text, seconds = _("Answer before the clock counts to {seconds}."), self.game.seconds
        return [text.format(seconds=seconds)] if seconds else []

    def tips(self) -> list[Tip]:
        game = self.game
        count = [self._way(), _("Start at {number}").format(number=game.first) + "."]
        count += [_("Take turns, one number each.")] * (game.players > 1)
        tips = [Tip(" ".join([*count, _("Get one wrong and you are out.")]), count_picture(game))]
        for card in dict.fromkeys(game.cards):
            # Translators: {is_so} is a phrase such as “is prime” or “ends in 3”.
            rule = _("Say {word} when the number {is_so}.")
            words = [rule.format(word=said(card.word), is_so=card.when.in_words())]
            words += [_(_MEANINGS[card.when.kind])] if card.when.kind in _MEANINGS else []
            tips.append(Tip(" ".join(words), card_picture(game, card)))
        if len(words := [*game.words()]) > 1:
            text = _("If more than one word fits, say them all, in this order: {words}.")
            tips.append(self.tip(text.format(words=listed(map(said, words))), "-".join(words[:2])))
        if any(len(game.conditions(word)) > 1 for word in words):
            twice = max(words, key=lambda word: len(game.conditions(word)))
            tips.append(self.tip(_("If two cards give the same word, say it once."), twice))
        if game.runs_out:
            tips.append(Tip(self._goal(), self._last_number()))
        return tips

    def _way(self) -> str:
        game = self.game
        if game.step == 1:
            return _("Count down.") if game.runs_out else _("Count up.")
        if game.runs_out:
            return _("Count down in steps of {step}.").format(step=game.step)
        return _("Count up in steps of {step}.").format(step=game.step)

    def _goal(self) -> str:
        if self.game.players == 1:
            goal = _("The count ends at {last}. Get there, and you win.")
        else:
            goal = _("The count ends at {last}. Then everybody still in shares the game.")
        return goal.format(last=self.game.numbers[-1])

    def _last_number(self) -> Scene:
        last = bubble(self.game, self.game.answer(self.game.numbers[-1]), 200, 140)
        return scenery.vignette([Group(last, 0, -8)])
