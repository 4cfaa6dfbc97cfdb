"""A counting game of one's own."""

from waterbug.core.spec import GameSpec
from waterbug.games.families.counting_results import CountingResultLimits
from waterbug.games.families.counting_strategy import CountingStrategy
from waterbug.games.families.counting_tutor import CountingTutor

from .board import OwnCountBoard
from .lesson import OwnCountLesson
from .patterns import OwnCountSheets
from .rules import OwnCount
from .workshop import OwnCountWorkshop

SPEC = GameSpec(
    rules=OwnCount,
    board=OwnCountBoard,
    strategy=CountingStrategy,
    tutor=CountingTutor,
    patterns=OwnCountSheets,
    lesson=OwnCountLesson,
    result_limits=CountingResultLimits,
    workshop=OwnCountWorkshop,
)
