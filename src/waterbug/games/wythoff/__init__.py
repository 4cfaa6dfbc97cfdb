"""Wythoff’s Nim."""

from waterbug.core.spec import GameSpec

from .board import WythoffBoard
from .endings import WythoffEndings
from .lesson import WythoffLesson
from .rules import Wythoff
from .solver import WythoffSolver
from .strategy import WythoffStrategy
from .tutor import WythoffTutor

SPEC = GameSpec(
    rules=Wythoff,
    board=WythoffBoard,
    strategy=WythoffStrategy,
    solver=WythoffSolver,
    tutor=WythoffTutor,
    lesson=WythoffLesson,
    endings=WythoffEndings,
)
