"""What is known about playing on a child's own board."""

from __future__ import annotations

from waterbug.games.families.line_game import Position
from waterbug.games.families.line_strategy import LineStrategy

from .options import write_group
from .rules import OwnBoard


class OwnBoardStrategy(LineStrategy):
    game: OwnBoard

    def actions(self, position: Position) -> list[str]:
        pairs = ((start, end) for start, ends in enumerate(self.game.neighbours) for end in ends)
        return [*self.game.names, *map(write_group, pairs)]
