"""Tapatan."""

from waterbug.core.spec import GameSpec
from waterbug.games.families.line_solver import LineSolver
from waterbug.games.families.line_strategy import LineStrategy

from .board import TapatanBoard
from .ladder import TapatanLadder
from .lesson import TapatanLesson
from .patterns import TapatanSheets
from .rules import Tapatan
from .tutor import TapatanTutor

SPEC = GameSpec(
    rules=Tapatan,
    board=TapatanBoard,
    strategy=LineStrategy,
    solver=LineSolver,
    tutor=TapatanTutor,
    patterns=TapatanSheets,
    ladder=TapatanLadder,
    lesson=TapatanLesson,
)
