"""Lady Luck's Dice."""

from waterbug.core.spec import GameSpec

from .board import LadyLuckBoard
from .endings import LadyLuckEndings
from .lesson import LadyLuckLesson
from .rules import LadyLuck
from .solver import LadyLuckSolver
from .strategy import LadyLuckStrategy
from .tutor import LadyLuckTutor

SPEC = GameSpec(
    rules=LadyLuck,
    board=LadyLuckBoard,
    strategy=LadyLuckStrategy,
    solver=LadyLuckSolver,
    tutor=LadyLuckTutor,
    lesson=LadyLuckLesson,
    endings=LadyLuckEndings,
)
