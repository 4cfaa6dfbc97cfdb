"""What is printed for a counting game. Its pattern is the hundred square."""

from __future__ import annotations

from random import Random

from waterbug.art import palette, paper, scenery
from waterbug.core.i18n import _, ngettext
from waterbug.core.lesson import GameLesson, Pieces, PrintedSheet
from waterbug.core.match import Match
from waterbug.core.scene import Scene, Text

from .counting import CountingGame, Position, said


class CountingLesson(GameLesson[Position]):
    game: CountingGame
    first_choice_is_blank = True

    def small_print(self) -> list[str]:
        seconds = self.game.seconds
        clock = ngettext(
            "You have {count} second to answer.", "You have {count} seconds to answer.", seconds
        )
        turns = _(
            "After a mistake, the next player tries the same number. The last player in wins."
        )
        return [clock.format(count=seconds)] * bool(seconds) + [turns] * (self.game.seats > 1)

    def puzzle_task(self) -> str:
        return _("What do you say?")

    def picture(self, match: Match[Position]) -> Scene:
        number = str(match.state.number)
        return scenery.vignette([Text(0, 0, number, min(96, 300 / len(number)), fill=palette.INK)])

    def sheets(self) -> list[PrintedSheet]:
        return []

    def pieces(self) -> Pieces:
        words = [said(move) for move in self.game.sayings() if "-" not in move]
        size = min(17, 76 / max(map(len, words)))
        cards = [paper.card([Text(0, 0, word, size, fill=palette.INK)], 58, 33) for word in words]
        note = _(
            "Give each child one card of each word. Call out a number, and everyone holds up the "
            "cards that fit."
        )
        return Pieces(note, cards * (18 // len(cards)))

    def puzzle_positions(self, rng: Random, count: int) -> list[str]:
        # One number for each kind of answer in turn, so that few are just themselves.
        kinds: dict[str, list[int]] = {}
        numbers = self.game.numbers
        numbers = numbers[:200] if self.game.runs_out else numbers[19:219]
        for number in rng.sample(numbers, len(numbers)):
            answer = self.game.answer(number)
            kinds.setdefault("" if answer.isdigit() else answer, []).append(number)
        ranked = sorted((rank, n) for kind in kinds.values() for rank, n in enumerate(kind))
        return [str(n) for n in sorted(n for _rank, n in ranked[:count])]
