"""A toy game that the product has never heard of."""

from waterbug.core.spec import GameSpec

from .board import HopBoard
from .rules import Hop
from .strategy import HopStrategy

SPEC = GameSpec(
    rules=Hop,
    board=HopBoard,
    strategy=HopStrategy,
)
