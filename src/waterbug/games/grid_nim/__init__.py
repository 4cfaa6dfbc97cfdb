"""Two-Dimensional Nim."""

from waterbug.core.spec import GameSpec

from .board import GridNimBoard
from .endings import GridNimEndings
from .lesson import GridNimLesson
from .rules import GridNim
from .solver import GridSolver
from .strategy import GridNimStrategy
from .tutor import GridNimTutor

SPEC = GameSpec(
    rules=GridNim,
    board=GridNimBoard,
    strategy=GridNimStrategy,
    solver=GridSolver,
    tutor=GridNimTutor,
    lesson=GridNimLesson,
    endings=GridNimEndings,
)
