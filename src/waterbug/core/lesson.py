"""What a teacher needs for a topic: its lesson, and what is printed with it.

Every hook of a `GameLesson` has a general default, so a game that writes none is still taught.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import chain, repeat
from random import Random
from typing import Any, Generic, Literal, NamedTuple

from .badges import Badge
from .board import Tip, board_of
from .game import About, Game
from .i18n import N_, _
from .invention import Invention
from .investigation import Investigation
from .match import Match
from .position import P
from .scene import Ellipse, Scene, Text
from .script import MAKING, Script, Task
from .strategy import GameKind, strategy_of
from .tutor import tutor_of
from .values import Outcome

STAGES = (
    (N_("Play"), 12),
    (N_("Notice"), 8),
    (N_("Guess"), 7),
    (N_("Test"), 10),
    (N_("Explain"), 8),
)
"""The steps of every plan, with their minutes."""
TEST_STEP = 3
"""The index of the step from which children may check their guesses."""

PRINT_AREA = (186, 216)
"""Millimetres, across and down, in which a `PrintedSheet` prints at its true size on any paper."""
PIECE_SIZE = 20
"""Millimetres across a piece to cut out. A penny is 19."""

StepActivity = Literal[
    "play", "vote", "patterns", "puzzles", "experiments", "explore", "tiles", "invent"
]


class LessonStep(NamedTuple):
    """Something to do, and the activity that its buttons start. Its text gives no answer away."""

    text: str
    activity: StepActivity
    match: Match[Any] | None = None
    place: str = ""
    """With `patterns`, the number of the sheet. With `tiles` or `invent`, as in a `Task`."""


class ScreenStep(NamedTuple):
    """What a class with screens can add to a step, to have its ideas tested."""

    text: str
    page: Literal["patterns", "claims"] = "patterns"
    match: Match[Any] | None = None
    """If the step is not under the lesson's usual rules."""


class Figure(NamedTuple):
    """A diagram in an argument. The tests hold what it claims to the solver's answer."""

    caption: str
    picture: Scene
    match: Match[Any] | None = None
    outcome: Outcome | None = None
    """For the player to move."""
    best: Sequence[str] = ()
    """Every move that keeps the value."""


class Lesson(NamedTuple):
    idea: str
    materials: str
    story: Sequence[str]
    """Empty where no history is known."""
    plan: Sequence[LessonStep]
    """One for each of `STAGES`."""
    questions: Sequence[str]
    nudges: Sequence[str]
    """What to say to a child who is stuck, the gentlest first."""
    easier: LessonStep
    harder: LessonStep
    mathematics: Sequence[str | Figure]
    standards: Sequence[str]
    """Common Core codes."""
    on_screen: Mapping[int, ScreenStep] = {}
    """By the index of a step in the plan."""


class PrintedSheet(NamedTuple):
    """A page to play on. Its drawing is in millimetres, and is shrunk only to fit `PRINT_AREA`."""

    title: str
    note: str
    drawing: Scene


class Pieces(NamedTuple):
    """Things to cut out, each in millimetres with its own outline."""

    note: str
    drawings: Sequence[Scene]


class PrintedChart(NamedTuple):
    """An empty table to fill in."""

    note: str
    columns: Sequence[str]


class PrintedPuzzle(NamedTuple):
    """A printed puzzle, with its part of the answer key."""

    task: str
    picture: Scene
    answer: str
    """The answer on its first line, and then the reason."""
    solved: Scene
    mover: Badge | None = None


class Topic(ABC):
    """Anything that has a lesson and a pack."""

    about: About

    @property
    def name(self) -> str:
        """In the reader's language."""
        return _(self.about.name)

    @property
    def usual(self) -> bool:
        """Whether its blurb and its story are true of these rules."""
        return not self.variation

    @property
    def variation(self) -> str:
        """The name of the rules, if they are not the usual ones."""
        return ""

    @property
    def own_options(self) -> Mapping[str, str]:
        """The options that make this a lesson apart from its game's usual one."""
        return {}

    def family(self) -> list[Topic]:
        """Its game's usual lesson, and then each variation that has a lesson of its own."""
        return [self]

    @abstractmethod
    def cover(self) -> Scene:
        """The picture by which it is known."""

    @abstractmethod
    def rules(self) -> list[Tip]:
        """All that a child must know to begin, in pictures."""

    def small_print(self) -> list[str]:
        """Rules that need no picture."""
        return []

    @abstractmethod
    def lesson(self) -> Lesson:
        """The lesson. Of the options, only `own_options` make a difference to it."""

    def script(self) -> Script:
        """The tasks that a class is taken through. By default, they are the plan's own words."""
        lesson = self.lesson()
        asks = chain(lesson.questions, repeat(_("What do you notice?")))
        steps = [
            [_task(step)._replace(ask=next(asks), checks=index >= TEST_STEP)]
            for index, step in enumerate(lesson.plan)
        ]
        return Script(steps, _task(lesson.easier), _task(lesson.harder))

    def investigation(self) -> Investigation | None:
        """The sheet that opens the pack. It must be true under any options."""
        return None

    @property
    def investigates(self) -> bool:
        """Whether it has an investigation. Making one needs the solver, and this does not."""
        return type(self).investigation is not Topic.investigation

    @abstractmethod
    def sheets(self) -> list[PrintedSheet]:
        """The boards, and other pages to keep on the table."""

    @abstractmethod
    def pieces(self) -> Pieces:
        """What to cut out."""

    @abstractmethod
    def chart(self) -> PrintedChart:
        """Where results are recorded."""

    def printed_puzzles(self, rng: Random, count: int) -> list[PrintedPuzzle]:
        """Puzzles that need no solver."""
        return []


class GameLesson(Topic, Generic[P]):
    """A game as a topic."""

    first_choice_is_blank = False
    """On the printed pattern, a cell whose answer is the first choice is left unmarked."""

    def __init__(self, game: Game[P]) -> None:
        self.game, self.about = game, game.about

    @property
    def name(self) -> str:
        return self.game.name if isinstance(self.game, Invention) else super().name

    @property
    def usual(self) -> bool:
        return super().usual and not isinstance(self.game, Invention)

    @property
    def variation(self) -> str:
        return "" if self.game == self.at().game else self.game.variation

    def cover(self) -> Scene:
        return board_of(self.game).cover()

    def rules(self) -> list[Tip]:
        game = self.game
        tips = board_of(game).tips()
        if strategy_of(game).kind not in (GameKind.DICE, GameKind.QUIZ):
            start = _("Start like this. Play rock, paper, scissors to see who goes first.")
            tips.insert(0, Tip(start, board_of(game).picture()))
        return tips

    def small_print(self) -> list[str]:
        again = _("If the same position comes up three times, it is a draw.")
        return [again] * self.game.can_repeat

    def lesson(self) -> Lesson:
        return Lesson(
            idea=_(self.about.blurb),
            materials=_("For each pair: the printed board and pieces, or one screen."),
            story=[],
            plan=[
                self.step(
                    _("Show the rules with a volunteer. Then pairs play, taking turns to start."),
                    "play",
                ),
                self.step(
                    _(
                        "Play again, and record who started and who won. When did you first know "
                        "who would win?"
                    ),
                    "play",
                ),
                self.step(
                    _("Guess how each opening turns out, and mark your guesses on the pattern."),
                    "patterns",
                ),
                self.step(_("Test your ideas in new games. Change any idea that fails."), "play"),
                self.step(
                    _("Ask a pair to show their plan while the class tries to beat it."), "explore"
                ),
            ],
            questions=[
                _("Would you rather go first or second? Why?"),
                _("Does your plan work whatever the other player does?"),
            ],
            nudges=[
                _("Set up a game that is nearly over. Who wins from there?"),
                _("If it were the other player’s turn, what would they do?"),
            ],
            easier=self.step(
                _("Play with a partner, and say each move aloud before you make it."), "play"
            ),
            harder=self.step(
                _("Find a plan that always works, and write it so that a friend can follow it."),
                "explore",
            ),
            mathematics=[working_backwards()],
            standards=["MP1", "MP3"],
        )

    def sheets(self) -> list[PrintedSheet]:
        return [
            PrintedSheet(
                _("Board"),
                _("Put your pieces on top of the picture."),
                board_of(self.game).picture(),
            )
        ]

    def pieces(self) -> Pieces:
        def disc(badge: Badge) -> Scene:
            middle = PIECE_SIZE / 2
            face = Ellipse(middle, middle, middle, fill=badge.colour, stroke=badge.dark, width=0.6)
            number = Text(middle, middle, str(badge.number), middle, fill=badge.ink)
            return Scene(PIECE_SIZE, PIECE_SIZE, [face, number])

        seats = range(1, self.game.seats + 1)
        discs = [disc(Badge(seat, len(seats))) for seat in seats for _each in range(16)]
        return Pieces(_("Cut these out, or use coins, buttons or bottle caps."), discs)

    def chart(self) -> PrintedChart:
        columns = [_("Who started?"), _("Who won: first or second?")]
        own = [_(statistic.label) for statistic in self.game.statistics]
        return PrintedChart(
            _("Fill in a row after each game. What do you notice?"),
            [*columns, *(own or [_("First move")])],
        )

    def puzzle_game(self) -> Game[P]:
        """The rules under which puzzles are printed."""
        return self.game.for_two()

    def puzzle_positions(self, rng: Random, count: int) -> list[str]:
        """Positions to print as puzzles, where those that the coach finds would not do."""
        return []

    def puzzle_task(self) -> str:
        """What every printed puzzle asks, if the game can say it better than the coach."""
        return ""

    def move_in_words(self, position: P, move: str) -> str:
        """A move in a poll or an answer key, where its words alone must tell it from the others."""
        return tutor_of(self.game).instruction(position, move)

    def picture(self, match: Match[P]) -> Scene:
        """A position as a diagram."""
        return board_of(match.game).picture(match.game.text(match.state, full=True))

    # For writing lessons.

    def at(self, position: str | None = None, moves: str = "", **options: object) -> Match[P]:
        """A match under the lesson's rules, but for some options."""
        match = Match(type(self.game)({**self.own_options, **options}), position)
        match.play_all(moves)
        return match

    def step(
        self, text: str, activity: StepActivity, match: Match[P] | None = None, sheet: int = 0
    ) -> LessonStep:
        """A step whose activity begins where a match stands, or else at the usual start."""
        return LessonStep(text, activity, match or self.at(), str(sheet) if sheet else "")

    def figure(
        self, caption: str, match: Match[P], outcome: Outcome | None = None, best: str = ""
    ) -> Figure:
        """A diagram of where a match stands, with what is claimed of it."""
        return Figure(caption, self.picture(match), match, outcome, best.split())


def _task(step: LessonStep) -> Task:
    if step.activity in MAKING:
        return Task(step.activity, step.text, place=step.place)
    return Task(step.activity, step.text, step.match, sheet=int(step.place) if step.place else None)


def working_backwards() -> str:
    """The argument behind every solved game without dice."""
    return _(
        "Work backwards from the end. A position is winning if some move leaves the other player "
        "a losing one. It is losing if every move leaves them a winning one. If a position never "
        "gets either label, each player can always move to another like it, so it is a draw."
    )


def rule_on_screen(guess: str = "", test: str = "", explain: str = "") -> dict[int, ScreenStep]:
    """The Guess, Test and Explain steps of a game whose rule can be built from word cards.

    Where a step asks one thing and the sheet another, its argument says what the sheet asks.
    """
    steps = (
        (guess, _("Build the rule from word cards. The sheet colours itself to match.")),
        (
            test,
            _(
                "Press “Test it” for a case that breaks the rule. Then press “Let my rule play "
                "Heron”."
            ),
        ),
        (explain, _("Press “Prove it”, and make the moves of both halves of the argument.")),
    )
    return {index: ScreenStep(" ".join(words).strip()) for index, words in enumerate(steps, 2)}


def plan_on_screen(match: Match[Any] | None = None) -> dict[int, ScreenStep]:
    """The Guess and Test steps of a dice game, in which the rule is a plan."""
    build = _("Build the plan from word cards. The sheet colours itself to match.")
    test = _("Press “Test it” to try the plan in many games against Heron.")
    return {2: ScreenStep(build, match=match), 3: ScreenStep(test, match=match)}


def claims_on_screen() -> dict[int, ScreenStep]:
    """The Test step of a game that has claims in place of word cards."""
    text = _("Choose a claim, and try to break it on the board. Then press “Test it”.")
    return {3: ScreenStep(text, "claims")}


def lesson_of(game: Game[P]) -> GameLesson[P]:
    """How a game is taught to a class."""
    return game.part(GameLesson)
