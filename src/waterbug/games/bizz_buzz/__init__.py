"""Bizz Buzz Bang."""

from waterbug.core.spec import GameSpec

from .board import BizzBuzzBoard
from .endings import BizzBuzzEndings
from .lesson import BizzBuzzLesson
from .rules import BizzBuzz
from .strategy import BizzBuzzStrategy
from .tutor import BizzBuzzTutor

SPEC = GameSpec(
    rules=BizzBuzz,
    board=BizzBuzzBoard,
    strategy=BizzBuzzStrategy,
    tutor=BizzBuzzTutor,
    lesson=BizzBuzzLesson,
    endings=BizzBuzzEndings,
)
