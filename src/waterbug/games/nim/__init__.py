"""Nim and its variations."""

from waterbug.core.spec import GameSpec

from .board import NimBoard
from .endings import NimEndings
from .lesson import NimLesson
from .rules import Nim
from .solver import nim_solver
from .strategy import NimStrategy
from .tutor import NimTutor

SPEC = GameSpec(
    rules=Nim,
    board=NimBoard,
    strategy=NimStrategy,
    solver=nim_solver,
    tutor=NimTutor,
    lesson=NimLesson,
    endings=NimEndings,
)
