"""A take-away game that a child makes from cards."""

from waterbug.core.spec import GameSpec

from .board import OwnTakeBoard
from .lesson import OwnTakeLesson
from .patterns import OwnTakeSheets
from .result_limits import OwnTakeResultLimits
from .rules import OwnTake
from .solver import own_take_solver
from .strategy import OwnTakeStrategy
from .tutor import OwnTakeTutor
from .workshop import OwnTakeWorkshop

SPEC = GameSpec(
    rules=OwnTake,
    board=OwnTakeBoard,
    strategy=OwnTakeStrategy,
    solver=own_take_solver,
    tutor=OwnTakeTutor,
    patterns=OwnTakeSheets,
    lesson=OwnTakeLesson,
    result_limits=OwnTakeResultLimits,
    workshop=OwnTakeWorkshop,
)
