"""A board game that a child draws."""

from waterbug.core.spec import GameSpec
from waterbug.games.families.line_solver import LineSolver

from .board import OwnBoardBoard
from .lesson import OwnBoardLesson
from .patterns import OwnBoardSheets
from .rules import OwnBoard
from .strategy import OwnBoardStrategy
from .tutor import OwnBoardTutor
from .workshop import BoardWorkshop

SPEC = GameSpec(
    rules=OwnBoard,
    board=OwnBoardBoard,
    strategy=OwnBoardStrategy,
    solver=LineSolver,
    tutor=OwnBoardTutor,
    patterns=OwnBoardSheets,
    lesson=OwnBoardLesson,
    workshop=BoardWorkshop,
)
