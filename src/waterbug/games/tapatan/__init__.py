"""Tapatan."""

from waterbug.core.spec import GameSpec

from .board import TapatanBoard
from .lesson import TapatanLesson
from .rules import Tapatan
from .strategy import TapatanStrategy
from .tutor import TapatanTutor

SPEC = GameSpec(
    rules=Tapatan,
    board=TapatanBoard,
    strategy=TapatanStrategy,
    tutor=TapatanTutor,
    lesson=TapatanLesson,
)
