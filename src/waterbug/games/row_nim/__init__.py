"""Nim in a row."""

from waterbug.core.spec import GameSpec

from .board import RowNimBoard
from .endings import RowNimEndings
from .lesson import RowNimLesson
from .rules import RowNim
from .solver import RowSolver
from .strategy import RowNimStrategy
from .tutor import RowNimTutor

SPEC = GameSpec(
    rules=RowNim,
    board=RowNimBoard,
    strategy=RowNimStrategy,
    solver=RowSolver,
    tutor=RowNimTutor,
    lesson=RowNimLesson,
    endings=RowNimEndings,
)
