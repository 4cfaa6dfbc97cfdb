"""The lesson of Lady Luck's Dice, a mat to keep dice on, and cards for dice that a class lacks."""

from __future__ import annotations

from waterbug.art import paper
from waterbug.art.dice import die
from waterbug.art.palette import GRASS, INK
from waterbug.art.scenery import vignette
from waterbug.core.i18n import _, ngettext
from waterbug.core.investigation import Investigation
from waterbug.core.lesson import (
    GameLesson,
    Lesson,
    Pieces,
    PrintedChart,
    PrintedSheet,
    plan_on_screen,
)
from waterbug.core.match import Match
from waterbug.core.notation import listed
from waterbug.core.scene import Box, Group, Rect, Scene, Shape, Text
from waterbug.core.script import Script

from .investigation import investigation
from .rules import KEEP_ALL, KEEP_NONE, LadyLuck, Position
from .script import script


class LadyLuckLesson(GameLesson[Position]):
    game: LadyLuck

    def investigation(self) -> Investigation:
        return investigation(self.game)

    def script(self) -> Script:
        return script(self)

    def lesson(self) -> Lesson:
        return Lesson(
            idea=_("Decide when to keep and when to try again, using averages and chances."),
            materials=_(
                "For each pair: dice with 6, 8 and 12 sides, or the printed cards in three cups."
            ),
            story=[
                _(
                    "People say that Lady Luck smiles on them when the dice fall well. In this "
                    "game she gives you three throws, and what you keep is up to you. Can good "
                    "choices beat good luck?"
                ),
            ],
            plan=[
                self.step(
                    _(
                        "Take one go with the class calling out what to keep. Then pairs play, "
                        "taking turns to start."
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Record both totals in each game. Is a 5 as good on the big die as on the "
                        "small one? Does it help to go second?"
                    ),
                    "play",
                ),
                self.step(
                    _(
                        "Think about just the die with 6 sides. For each number, guess whether to "
                        "keep it, with one throw left and with two."
                    ),
                    "patterns",
                ),
                self.step(
                    _(
                        "Turn two guesses into plans, and race them for many games. Without a "
                        "screen, each half of the class uses one plan. How many games would "
                        "convince you?"
                    ),
                    "experiments",
                ),
                self.step(
                    _(
                        "Ask what a new throw is worth, and why. Then vote here: there is one "
                        "throw left, and 22 to beat."
                    ),
                    "vote",
                    self.at("4,5,7 1 22"),
                ),
            ],
            questions=[
                _("How many faces are better than the one you have? How many are worse?"),
                _("Should you be fussier when you have more throws left?"),
                _("Can a good choice lose? Can a bad one win?"),
            ],
            nudges=[
                _("Write out every number on that die, and circle the ones that beat yours."),
                _("If you threw it many times, what would a middling throw be?"),
                _("Add up what you have. Is it enough to win?"),
            ],
            easier=self.step(
                _(
                    "Use two ordinary dice and two throws. Before each choice, say whether a "
                    "better number is likely or unlikely."
                ),
                "play",
                self.at(dice=(6, 6), rolls=2),
            ),
            harder=self.step(
                _(
                    "Work out what each die is worth with two throws left. Then find a position "
                    "where playing for the best average is wrong."
                ),
                "patterns",
                sheet=2,
            ),
            mathematics=[
                _(
                    "Pair the lowest face with the highest, and so on inwards: dice with 6, 8 and "
                    "12 sides average 3.5, 4.5 and 6.5. With one throw left, keep a die that "
                    "beats its average: at least 4, 5 and 7."
                ),
                _(
                    "With two throws left, a new throw is worth more, because you can refuse it. "
                    "On the small die you would keep 4, 5 or 6, and swap the other three faces "
                    "for 3.5. That averages (4 + 5 + 6 + 3 × 3.5) ÷ 6 = 4.25. The other dice give "
                    "5.5 and 8. So after the first throw keep at least 5, 6 and 8. A go played "
                    "like this averages about 19.6."
                ),
                _(
                    "But the aim is to win, not to average well. The second player knows the "
                    "total to beat, and so knows when to take a risk. With best play on both "
                    "sides, the second player wins about 53 games in 100."
                ),
                self.figure(
                    _(
                        "Every die beats its average, but 16 loses to 22. The best chance is to "
                        "throw all three."
                    ),
                    self.at("4,5,7 1 22"),
                    best="keep:none",
                ),
            ],
            standards=["MP2", "MP4", "6.SP.B.5", "7.SP.C.6", "7.SP.C.7"],
            on_screen=plan_on_screen(),
        )

    def small_print(self) -> list[str]:
        return [
            _(
                "One player takes a whole go, then the other. After a tie, swap who starts and "
                "play again."
            )
        ]

    def move_in_words(self, position: Position, move: str) -> str:
        if move in (KEEP_ALL, KEEP_NONE):
            return super().move_in_words(position, move)
        loose = [position.faces[index] for index in position.loose]

        def named(index: int) -> str:
            face = position.faces[index]
            if loose.count(face) == 1:
                return str(face)
            return _("{face} (die {place})").format(face=face, place=index + 1)

        kept = listed(map(named, self.game.newly_kept(position, move)))
        return _("Keep {dice}, and throw the rest again.").format(dice=kept)

    def puzzle_task(self) -> str:
        return _("Which dice do you keep?")

    def picture(self, match: Match[Position]) -> Scene:
        position, dice = match.state, LadyLuck(match.game.options).dice
        throws = ngettext("{count} throw left", "{count} throws left", position.throws)
        aim = _("You go first") if position.target is None else _("To beat: {total}")
        width = max(400, 110 * len(dice) + 30)
        shapes: list[Shape] = [
            Text(18 - width / 2, -74, throws.format(count=position.throws), 22, "start", fill=INK),
            Text(width / 2 - 18, -74, aim.format(total=position.target), 22, "end", fill=INK),
        ]
        for place, (sides, face, kept) in enumerate(
            zip(dice, position.faces, position.kept, strict=True)
        ):
            x = 110 * (place - (len(dice) - 1) / 2)
            label = _("Kept") if kept else f"1–{sides}"
            shapes += [Group(die(sides, face), x, 0, scale=0.88), Text(x, 72, label, 19, fill=INK)]
        return vignette(shapes, width, GRASS)

    def sheets(self) -> list[PrintedSheet]:
        dice = self.game.dice
        wide = min(56, 180 / len(dice))
        shapes: list[Shape] = [
            paper.tray(Box(0, 0, 186, 124), _("Throw here")),
            paper.tray(Box(0, 130, 186, 80), _("Kept dice stay here")),
        ]
        for place, sides in enumerate(dice):
            x = 93 + (place - (len(dice) - 1) / 2) * wide
            shapes.append(Rect(x - wide / 2 + 2, 146, wide - 4, 44, 4, stroke=INK, width=0.4))
            shapes.append(Group(die(sides, sides), x, 168, scale=0.17))
            shapes.append(Text(x, 198, f"1–{sides}", 5.5, fill=INK))
        note = _("Move a die down when you keep it. Add them up at the end of your go.")
        return [PrintedSheet(_("Board"), note, Scene(186, 210, shapes))]

    def pieces(self) -> Pieces:
        cards = [
            paper.card(
                [
                    Group(die(sides, face), 0, -2.5, scale=0.19),
                    Text(0, 11.5, f"1–{sides}", 3.2, fill=INK),
                ],
                28,
                30,
            )
            for sides in self.game.dice
            for face in range(1, sides + 1)
        ]
        note = _(
            "No dice? Put each die’s cards in a cup. To throw, draw one without looking. Put it "
            "back before you draw again."
        )
        return Pieces(note, cards)

    def chart(self) -> PrintedChart:
        usual = super().chart()
        totals = [_("First player’s total"), _("Second player’s total")]
        return usual._replace(columns=[*totals, usual.columns[1]])
