"""Span."""

from waterbug.core.spec import GameSpec

from .board import SpanBoard
from .endings import SpanEndings
from .lesson import SpanLesson
from .rules import Span
from .solver import SpanSolver
from .strategy import SpanStrategy
from .tutor import SpanTutor

SPEC = GameSpec(
    rules=Span,
    board=SpanBoard,
    strategy=SpanStrategy,
    solver=SpanSolver,
    tutor=SpanTutor,
    lesson=SpanLesson,
    endings=SpanEndings,
)
