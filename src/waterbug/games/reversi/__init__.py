"""Reversi."""

from waterbug.core.spec import GameSpec

from .board import ReversiBoard
from .endings import ReversiEndings
from .lesson import ReversiLesson
from .records import ReversiRecordFormat
from .rules import Reversi
from .solver import ReversiSolver
from .strategy import ReversiStrategy
from .tutor import ReversiTutor

SPEC = GameSpec(
    rules=Reversi,
    board=ReversiBoard,
    strategy=ReversiStrategy,
    solver=ReversiSolver,
    tutor=ReversiTutor,
    lesson=ReversiLesson,
    endings=ReversiEndings,
    records=ReversiRecordFormat,
)
