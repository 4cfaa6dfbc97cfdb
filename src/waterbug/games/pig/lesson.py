"""Pig's lesson, its picture scoring chart, and cards for a class with no pigs."""

from __future__ import annotations

from random import Random

from waterbug.art import paper
from waterbug.art.dice import die
from waterbug.art.palette import INK, SAND
from waterbug.art.scenery import vignette
from waterbug.core.board import board_of
from waterbug.core.i18n import _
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
from waterbug.core.position import mover_first
from waterbug.core.scene import Group, Rect, Scene, Shape, Text
from waterbug.core.script import Script

from .art import pig
from .board import POSES
from .investigation import investigation
from .rules import Pig, Position
from .script import script
from .throws import POSE_COUNTS

_CARDS = 48


class PigLesson(GameLesson[Position]):
    game: Pig

    def investigation(self) -> Investigation:
        return investigation(self.game)

    def script(self) -> Script:
        return script(self)

    def lesson(self) -> Lesson:
        return Lesson(
            idea=_(
                "Weigh what you might win against what you might lose, and test a plan with many "
                "trials."
            ),
            materials=_(
                "For each pair: two toy pigs or the printed cards, the scoring chart, one "
                "ordinary die and a pencil."
            ),
            story=[
                _(
                    "John Scarne, a magician and an expert on games, described Pig in a book in "
                    "1945. His game used one ordinary die. Later versions throw two little pigs "
                    "instead, and pigs do not land every way equally often."
                ),
                _(
                    "The pigs on our screen fall as real ones did in 6,000 throws, counted in a "
                    "study by John Kern in 2006."
                ),
            ],
            plan=[
                self.step(
                    _(
                        "Everyone stands while you throw. Children sit down to keep the points so "
                        "far, and an Oinker catches those still up. Then pairs play to 50."
                    ),
                    "play",
                    self.at(goal=50),
                ),
                self.step(
                    _(
                        "Switch to one die, where a 1 loses the turn. Record where you stopped on "
                        "each turn. How often does the 1 come?"
                    ),
                    "play",
                    self.at(dice="d6", goal=50),
                ),
                self.step(
                    _(
                        "You have 15 points this turn, and nobody has any saved. Vote: roll or "
                        "hold? Then everyone writes a plan: “Hold at …”."
                    ),
                    "vote",
                    self.at("0,0,15", dice="d6"),
                ),
                self.step(
                    _(
                        "Turn two guesses into plans, and race them for many games. Without a "
                        "screen, each half of the class uses one plan. How many games would "
                        "convince you?"
                    ),
                    "experiments",
                    self.at(dice="d6"),
                ),
                self.step(
                    _(
                        "Imagine six throws, one of each number. What do you win, and what do you "
                        "lose? Then ask whether the other player’s score should matter."
                    ),
                    "patterns",
                    self.at(dice="d6"),
                ),
            ],
            questions=[
                _("After five good throws, is a bad one more likely?"),
                _("Can a good choice lose? Can a bad one win?"),
                _("Would you play differently if the other player had 90?"),
            ],
            nudges=[
                _("Would you roll with 2 points at stake? With 60? Where do you change your mind?"),
                _("How many faces help you? How many hurt?"),
                _("Add up what the five good faces would give you. What would the bad one take?"),
            ],
            easier=self.step(
                _("Play to 30 with one die, adding aloud. Keep a tally of the numbers thrown."),
                "play",
                self.at(dice="d6", goal=30),
            ),
            harder=self.step(
                _(
                    "Throw two pigs 50 times to estimate the chance of an Oinker and the average "
                    "score. Work out when to hold, and test it."
                ),
                "experiments",
            ),
            mathematics=[
                _(
                    "A die has no memory: a 1 comes one time in six, whatever came before. In six "
                    "typical throws you gain 2 + 3 + 4 + 5 + 6 = 20 points, and lose the turn’s "
                    "points once. So a throw pays on average while you have fewer than 20 at "
                    "stake. That gives the plan “Hold at 20”."
                ),
                _(
                    "Pigs are not equally likely to land each way, so we need data. A throw gains "
                    "about 4.6 points on average, and about 21 throws in 100 lose the turn. Gain "
                    "and loss balance at about 21 points."
                ),
                _(
                    "The most points is not the same as the best chance to win. Far behind, you "
                    "should risk more. With best play on both sides, the first player wins about "
                    "53 games in 100."
                ),
                self.figure(
                    _("With 25 at stake and the scores level, hold."),
                    self.at("0,0,25", dice="d6"),
                    best="hold",
                ),
                self.figure(
                    _("With the same 25 but the other player on 90, roll."),
                    self.at("0,90,25", dice="d6"),
                    best="roll",
                ),
            ],
            standards=["MP2", "MP4", "2.NBT.B.5", "7.SP.C.6", "7.SP.C.7"],
            on_screen=plan_on_screen(self.at(dice="d6")),
        )

    def small_print(self) -> list[str]:
        return [
            _(
                "Everyone throws once, and the highest starts. You win as soon as your saved "
                "points and this turn’s reach the goal."
            )
        ]

    def puzzle_task(self) -> str:
        goal = _("The first to {goal} wins.").format(goal=self.game.goal)
        return " ".join([goal, _("Roll again, or hold?")])

    def picture(self, match: Match[Position]) -> Scene:
        position = match.state
        mine, theirs = mover_first(position.banked, position.seat)[:2]
        facts = (
            (_("This turn’s points"), position.turn),
            (_("Your saved points"), mine),
            (_("Their saved points"), theirs),
        )
        shapes: list[Shape] = []
        for y, (label, points) in zip((-58, 0, 58), facts, strict=True):
            shapes += [
                Text(-165, y, label, 25, "start", fill=INK),
                Text(165, y, str(points), 44, "end", fill=INK),
            ]
        return vignette(shapes, 380, SAND)

    def sheets(self) -> list[PrintedSheet]:
        if self.game.dice == "d6":
            note = _("A 1 loses this turn’s points. Any other number adds to them.")
            return [PrintedSheet(_("Scoring chart"), note, self._die_chart())]
        note = _(
            "Find one pig at the top and the other at the side. An Oinker loses this turn’s points."
        )
        return [PrintedSheet(_("Scoring chart"), note, self._pig_chart())]

    def _points(self, throw: str) -> int:
        return next(it.points for move, it in self.game.throws.items() if move.endswith(throw))

    def _pig_chart(self) -> Scene:
        side, left, top = 25.5, 33, 24
        shapes: list[Shape] = []
        for row, pose in enumerate(POSE_COUNTS):
            along, y = (row + 0.5) * side, top + row * side
            shapes.append(Group(pig(pose), left + along, 12, scale=0.1))
            shapes.append(Group(pig(pose), left / 2, top + along - 3, scale=0.1))
            shapes.append(Text(left / 2, y + side - 3, _(POSES[pose]), 3.3, fill=INK))
            for col, other in enumerate(POSE_COUNTS):
                x, points = left + col * side, self._points(f"{pose},{other}")
                text, size = (str(points), 10) if points else (_("Oinker!"), 5)
                shapes.append(Rect(x, y, side, side, stroke=INK, width=0.4 if points else 1.4))
                shapes.append(Text(x + side / 2, y + side / 2, text, size, fill=INK))
        touching, y = board_of(self.game).tips()[-1], top + 6 * side + 6
        shapes.append(Group(touching.picture.shapes, 0, y, scale=0.13))
        shapes.append(Text(54, y + 13, touching.text, 4.4, "start", fill=INK))
        return Scene(186, y + 27, shapes)

    def _die_chart(self) -> Scene:
        shapes: list[Shape] = []
        for face in range(1, 7):
            y, points = 35 * face - 18, self._points(str(face))
            shapes.append(Group(die(6, face), 55, y, scale=0.3))
            text = f"+ {points}" if points else _("Oinker!")
            shapes.append(Text(90, y, text, 14, "start", fill=INK))
        return Scene(186, 210, shapes)

    def pieces(self) -> Pieces:
        if self.game.dice == "d6":
            faces = [paper.card([Group(die(6, n), scale=0.22)], 28, 28) for n in range(1, 7)]
            note = _(
                "No die? Put six different cards in a cup. Draw one without looking, then put it "
                "back."
            )
            return Pieces(note, faces * 6)
        share = _CARDS / sum(POSE_COUNTS.values())
        cards = [
            paper.card([Group(pig(pose), scale=0.105)], 28, 21)
            for pose, count in POSE_COUNTS.items()
            for _card in range(max(1, round(count * share)))
        ]
        note = _(
            "No pigs? Put these cards in a bag. For each throw, draw one, put it back, and draw "
            "again. They come up roughly as often as real pigs do."
        )
        return Pieces(note, cards)

    def chart(self) -> PrintedChart:
        columns = [
            _("Player"),
            _("How many throws?"),
            _("This turn’s points"),
            _("Held, or lost?"),
            _("Total saved"),
        ]
        return PrintedChart(
            _("Fill in a row after each turn. Where is a good place to stop?"), columns
        )

    def puzzle_positions(self, rng: Random, count: int) -> list[str]:
        # In real games a clear choice is nearly always "roll", so half of these have more at stake.
        goal, positions = self.game.goal, []
        for number in range(count):
            low, high = (goal // 4 + 2, goal * 9 // 20 + 1) if number % 2 else (2, goal // 6 + 2)
            mine, theirs = rng.randrange(goal // 4), rng.randrange(goal // 3)
            positions.append(f"{mine},{theirs},{rng.randint(low, high)}")
        return rng.sample(positions, count)
