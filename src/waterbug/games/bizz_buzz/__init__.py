"""Bizz Buzz Bang."""

from waterbug.core.spec import GameSpec
from waterbug.games.families.counting_patterns import CountingSheets
from waterbug.games.families.counting_results import CountingResultLimits
from waterbug.games.families.counting_strategy import CountingStrategy

from .board import BizzBuzzBoard
from .ladder import BizzBuzzLadder
from .lesson import BizzBuzzLesson
from .rules import BizzBuzz
from .tutor import BizzBuzzTutor

SPEC = GameSpec(
    rules=BizzBuzz,
    board=BizzBuzzBoard,
    strategy=CountingStrategy,
    tutor=BizzBuzzTutor,
    patterns=CountingSheets,
    ladder=BizzBuzzLadder,
    lesson=BizzBuzzLesson,
    result_limits=CountingResultLimits,
)
