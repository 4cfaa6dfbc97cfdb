"""Shisima."""

from waterbug.core.spec import GameSpec
from waterbug.games.families.line_solver import LineSolver
from waterbug.games.families.line_strategy import LineStrategy

from .board import ShisimaBoard
from .ladder import ShisimaLadder
from .lesson import ShisimaLesson
from .patterns import ShisimaSheets
from .rules import Shisima
from .tutor import ShisimaTutor

SPEC = GameSpec(
    rules=Shisima,
    board=ShisimaBoard,
    strategy=LineStrategy,
    solver=LineSolver,
    tutor=ShisimaTutor,
    patterns=ShisimaSheets,
    ladder=ShisimaLadder,
    lesson=ShisimaLesson,
)
